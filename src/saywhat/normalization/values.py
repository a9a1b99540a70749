"""What a token means, apart from how any language writes or says it.

Digits stay strings, so that no value is ever rounded and no leading zero is lost.
"""

from dataclasses import dataclass
from enum import Enum, auto

Value = object
"""An instance of a class below, or of any other that a voice has a `say` function for."""

_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)

# Numbers


@dataclass(frozen=True)
class Fraction:
    numerator: str
    denominator: str


@dataclass(frozen=True)
class Number:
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


@dataclass(frozen=True)
class Portion:
    """A fraction of something, and how it joins the words around it."""

    number: Number
    after_article: bool = False
    before_article: bool = False
    of: str = ""
    """The singular noun that follows with no article: `2/3 cup`."""


@dataclass(frozen=True)
class Ordinal:
    digits: str
    regnal: bool = False


@dataclass(frozen=True)
class Digits:
    """Said one by one."""

    digits: str


@dataclass(frozen=True)
class Label:
    """A number that names a room, a flight or a model."""

    digits: str


@dataclass(frozen=True)
class Range:
    low: Value
    high: Value
    joint: str = ""
    """The word that was said between them."""


@dataclass(frozen=True)
class Power:
    exponent: Value


# Quantities. One that is `attributive` describes the noun after it: a 12m bridge.


@dataclass(frozen=True)
class Unit:
    symbol: str = ""
    """Empty in a bare rate: `/month`."""
    power: int = 1
    times: str = ""
    """The symbol of a unit that multiplies this one."""
    per: tuple["Unit", ...] = ()


@dataclass(frozen=True)
class Measure:
    number: Number | None
    unit: Unit
    attributive: bool = False
    after_article: bool = False


@dataclass(frozen=True)
class Height:
    feet: str
    inches: str


@dataclass(frozen=True)
class Money:
    amount: Number
    currency: str
    """Its sign or code."""
    up_to: Number | None = None
    attributive: bool = False


# Dates and times


@dataclass(frozen=True)
class Year:
    digits: str
    era: str = ""
    era_first: bool = False


@dataclass(frozen=True)
class Decade:
    digits: str


@dataclass(frozen=True)
class Quarter:
    number: int
    year: str = ""


@dataclass(frozen=True)
class Date:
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


@dataclass(frozen=True)
class Zone:
    name: str = ""
    sign: str = ""
    hours: str = ""
    minutes: str = ""


@dataclass(frozen=True)
class Time:
    hour: str
    minute: str = ""
    second: Number | None = None
    half: str = ""
    """`a`, `p`, or empty on the 24-hour clock."""
    zone: Zone | None = None
    military: bool = False
    is_named: bool = False
    """A word such as `noon` follows."""


@dataclass(frozen=True)
class Duration:
    minutes: str
    seconds: Number
    hours: str = ""


# Names made of digits and letters


@dataclass(frozen=True)
class Telephone:
    groups: tuple[str, ...]
    extension: str = ""
    international: bool = False


@dataclass(frozen=True)
class Version:
    parts: tuple[str, ...]
    announced: bool = False
    """It has a `v` that stands for the word."""


@dataclass(frozen=True)
class NetworkAddress:
    octets: tuple[str, ...]
    mask: str = ""
    port: str = ""


@dataclass(frozen=True)
class Code:
    groups: tuple[tuple[str, ...], ...]
    """What stands between its hyphens, each cut into runs of digits or letters."""
    is_serial: bool = False
    """Nothing in it is a word or a quantity."""


@dataclass(frozen=True)
class Locator:
    """A URL, an e-mail address, a handle or a path."""

    text: str
    site: str = ""
    """Of a URL, without `www.`"""


# Words and marks


@dataclass(frozen=True)
class Word:
    """Said as it is written."""

    text: str


@dataclass(frozen=True)
class Letters:
    text: str


@dataclass(frozen=True)
class Expansion:
    """The words that an abbreviation stands for."""

    words: str
    capitalized: bool = False


@dataclass(frozen=True)
class Punctuation:
    text: str
    joins_words: bool = False


@dataclass(frozen=True)
class Symbols:
    """Each character by its name."""

    text: str


@dataclass(frozen=True)
class Operator:
    sign: str


@dataclass(frozen=True)
class Root:
    degree: str


@dataclass(frozen=True)
class Limits:
    """A sum, a product or an integral, and what it runs over."""

    operator: Operator
    low: Value
    high: Value | None = None


@dataclass(frozen=True)
class CodeBlock:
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


@dataclass(frozen=True)
class Series:
    """One after another. A part that is None is left out, so an empty series is silence."""

    parts: tuple[Value | None, ...] = ()


@dataclass(frozen=True)
class Inflected:
    of: Value
    form: str
    """Tags that its language knows, parted by periods: `gen.f`."""


@dataclass(frozen=True)
class Plural:
    of: Value


@dataclass(frozen=True)
class Possessive:
    of: Value


@dataclass(frozen=True)
class Roughly:
    of: Value


@dataclass(frozen=True)
class Members:
    """The people who are named after a number: `49ers`."""

    of: Value


def series(*parts: Value | None) -> Series:
    return Series(parts)
