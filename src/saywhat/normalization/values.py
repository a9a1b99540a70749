"""What a token means, apart from how any language writes or says it.

Digits stay strings, so that no value is ever rounded and no leading zero is lost.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import dataclass_transform

Value = object
"""An instance of a class below, or of any other that a voice has a `say` function for."""

_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


@dataclass_transform(frozen_default=True)
class Record:
    """A dataclass that the type checker holds frozen.

    `frozen=True` would compile six methods for each class, which is an eighth of start-up.
    """

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Else `dataclass` works out a signature for it.
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(self.__dict__.values())}"


# Numbers


class Fraction(Record):
    numerator: str
    denominator: str


class Number(Record):
    whole: str = ""
    decimals: str = ""
    fraction: Fraction | None = None
    sign: str = ""
    """`-`, `+` or `±`."""
    scale: int = 0
    """The power of ten that a word such as `million` stands for."""

    @property
    def is_integer(self) -> bool:
        return not self.decimals and not self.fraction

    @property
    def is_one(self) -> bool:
        return self.whole.lstrip("0") == "1" and self.is_integer and not self.scale

    @property
    def is_padded(self) -> bool:
        """Said as a quantity, it would lose a zero."""
        return len(self.whole) > 1 and self.whole[0] == "0"


class Portion(Record):
    """A fraction of something, and how it joins the words around it."""

    number: Number
    after_article: bool = False
    before_article: bool = False
    of: str = ""
    """The singular noun that follows with no article: `2/3 cup`."""


class Ordinal(Record):
    digits: str
    regnal: bool = False


class Digits(Record):
    """Said one by one."""

    digits: str


class Label(Record):
    """A number that names a room, a flight or a model."""

    digits: str


class Range(Record):
    low: Value
    high: Value
    joint: str = ""
    """The word that was said between them."""


class Power(Record):
    exponent: Value


# Quantities. One that is `attributive` describes the noun after it: a 12m bridge.


class Unit(Record):
    symbol: str = ""
    """Empty in a bare rate: `/month`."""
    power: int = 1
    times: str = ""
    """The symbol of a unit that multiplies this one."""
    per: tuple["Unit", ...] = ()


class Measure(Record):
    number: Number | None
    unit: Unit
    attributive: bool = False
    after_article: bool = False


class Height(Record):
    feet: str
    inches: str


class Money(Record):
    amount: Number
    currency: str
    """Its sign or code."""
    up_to: Number | None = None
    attributive: bool = False


# Dates and times


class Year(Record):
    digits: str
    era: str = ""
    era_first: bool = False


class Decade(Record):
    digits: str


class Quarter(Record):
    number: int
    year: str = ""


class Date(Record):
    month: int
    days: tuple[int, ...] = ()
    """One day, the two ends of a range, or none."""
    year: str = ""
    weekday: int = 0
    """From 1 for Monday."""
    order: str = "mdy"
    """As it was written: `mdy`, `dmy` or `ymd`."""
    in_digits: bool = False
    after_article: bool = False
    pause_after_weekday: bool = False
    pause_before_year: bool = False
    is_linked: bool = False
    """A word was written between its day and its month."""
    of_year: bool = False
    """And one before its year."""
    is_ranked: bool = False
    """Its day was said as an ordinal."""

    @property
    def exists(self) -> bool:
        """In some year."""
        is_month = 1 <= self.month <= 12
        return is_month and all(1 <= day <= _DAYS_IN_MONTH[self.month - 1] for day in self.days)


class Zone(Record):
    name: str = ""
    sign: str = ""
    hours: str = ""
    minutes: str = ""


class Time(Record):
    hour: str
    minute: str = ""
    second: Number | None = None
    half: str = ""
    """`a`, `p`, or empty on the 24-hour clock."""
    zone: Zone | None = None
    military: bool = False
    is_named: bool = False
    """A word such as `noon` follows."""


class Duration(Record):
    minutes: str
    seconds: Number
    hours: str = ""


# Names made of digits and letters


class Telephone(Record):
    groups: tuple[str, ...]
    extension: str = ""
    international: bool = False


class Version(Record):
    parts: tuple[str, ...]
    announced: bool = False
    """It has a `v` that stands for the word."""


class NetworkAddress(Record):
    octets: tuple[str, ...]
    mask: str = ""
    port: str = ""


class Code(Record):
    groups: tuple[tuple[str, ...], ...]
    """What stands between its hyphens, each cut into runs of digits or letters."""
    is_serial: bool = False
    """Nothing in it is a word or a quantity."""


class Locator(Record):
    """A URL, an e-mail address, a handle or a path."""

    text: str
    site: str = ""
    """Of a URL, without `www.`"""


# Words and marks


class Word(Record):
    """Said as it is written."""

    text: str


class Letters(Record):
    text: str


class Expansion(Record):
    """The words that an abbreviation stands for."""

    words: str
    capitalized: bool = False


class Punctuation(Record):
    text: str
    joins_words: bool = False


class Symbols(Record):
    """Each character by its name."""

    text: str


class Operator(Record):
    sign: str


class Root(Record):
    degree: str


class Limits(Record):
    """A sum, a product or an integral, and what it runs over."""

    operator: Operator
    low: Value
    high: Value | None = None


class CodeBlock(Record):
    language: str


class Term(Enum):
    """What a mark or a letter stands for, where its company decides."""

    TO = auto()
    WINS_TO_LOSSES = auto()
    OVER = auto()
    OUT_OF = auto()
    BY = auto()
    TIMES = auto()
    IS_ABOUT = auto()
    AT = auto()
    AND = auto()
    OF = auto()
    PER = auto()
    REPEATING = auto()
    ENDING_IN = auto()
    EVERY = auto()
    POSITIVE = auto()
    NEGATIVE = auto()
    SHARP = auto()
    FLAT = auto()
    NUMBER = auto()
    HASH = auto()
    NORTH = auto()
    SOUTH = auto()
    EAST = auto()
    WEST = auto()


# Values made of others


class Series(Record):
    """One after another. A part that is None is left out, so an empty series is silence."""

    parts: tuple[Value | None, ...] = ()


class Inflected(Record):
    of: Value
    form: str
    """Tags that its language knows, parted by periods: `gen.f`."""


class Plural(Record):
    of: Value


class Possessive(Record):
    of: Value


class Roughly(Record):
    of: Value


class Members(Record):
    """The people who are named after a number: `49ers`."""

    of: Value


def series(*parts: Value | None) -> Series:
    return Series(parts)
