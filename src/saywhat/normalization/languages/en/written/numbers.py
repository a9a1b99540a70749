"""Numbers on their own. The last rules take any digit, so none is ever left unread."""

import unicodedata
from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import CUES, GRAMMAR, tables
from saywhat.normalization.languages.en.written import codes, dates, times
from saywhat.normalization.languages.en.written.parts import GROUPED, PARTS, number
from saywhat.normalization.values import (
    Digits,
    Fraction,
    Label,
    Number,
    Operator,
    Plural,
    Portion,
    Power,
    Series,
    Term,
    Time,
    Year,
    series,
)

_METER = late(r"\d\d?/[248] (?:time|meter)\b")
_ODDS = late(r"\bodds (?:of |are |were )?¦|¦ (?:odds|favou?rite|outsider)\b")
_EYESIGHT = late(r"(?i)vision|sight|acuity|\beye")
_LABELS = CUES["room"] | CUES["month"] | CUES["section"] | {"day", "week", "page"}


def portion(token: Token, fraction: Fraction, whole: str = "", sign: str = "") -> Number | Portion:
    amount, noun = Number(whole, fraction=fraction, sign=sign), token.next_word
    if whole:
        return amount
    after_article, before_article = (
        token.last_word.lower() in ("a", "each", "every"),
        noun in ("a", "an"),
    )
    return Portion(amount, after_article, before_article, noun * (noun in GRAMMAR["portion"]))


def _slashed_fraction(token: Token, first: str, second: str) -> Number | Portion:
    return portion(token, Fraction(first, second))


def _pair(first: str, link: Term | None, second: str) -> Series | None:
    ends = [Number(*end.partition(".")[::2]) for end in (first, second)]
    return None if any(end.is_padded for end in ends) else series(ends[0], link, ends[1])


def _score(first: str, second: str) -> Series | None:
    return _pair(first, Term.OUT_OF, second)


def _ratio(token: Token, first: str, second: str) -> Series | None:
    link = None if is_split(token) else Term.TO if are_odds(token) else Term.OVER
    return _pair(first, link, second)


def are_odds(token: Token) -> bool:
    return _ODDS.search(f"{token.before}¦{token.after}") is not None


def is_split(token: Token) -> bool:
    """Shares of a hundred, as in `80/20`, eyesight and `6/8` time have no linking word."""
    first, _, second = token.text.partition("/")
    if len(first) != 2 or len(second) not in (2, 3):
        return _METER.match(token.text + token.after) is not None
    is_eyesight = first == "20" and _EYESIGHT.search(token.before + token.after) is not None
    return is_eyesight or (int(first) + int(second) == 100 and int(first) % 5 == 0)


def _scientific(mantissa: Number, exponent: Number) -> Series:
    unsigned = replace(exponent, sign=exponent.sign.strip("+"))
    return series(mantissa, Term.TIMES, Number("10"), Power(unsigned))


def _size(width: str, height: str) -> Series:
    return series(Label(width), Term.BY, Label(height))


def _dotted_time(token: Token, whole: str, decimals: str) -> Time | None:
    return times.time(token, whole, decimals)


def _superscript(text: str) -> Power:
    plain = unicodedata.normalize("NFKC", text).lstrip("+")
    return Power(Number(plain.lstrip("−"), sign="-" * (plain[0] == "−")))


def _numeric_character(text: str) -> Number | None:
    value = unicodedata.numeric(text, -1)
    return Number(str(int(value))) if value >= 0 and value == int(value) else None


def _count(digits: str) -> Number | None:
    number = Number(digits)
    return None if number.is_padded else number


def _one_by_one(digits: str) -> Digits | None:
    return Digits(digits) if len(digits) > 2 or Number(digits).is_padded else None


def _label(digits: str) -> Label | None:
    return Label(digits) if len(digits) in (3, 4) and digits[0] != "0" else None


def _year(digits: str) -> Year | None:
    return Year(digits) if _label(digits) else None


def _hours(digits: str) -> Time | None:
    return times.military_time(digits) if len(digits) == 4 else None


def _spaced_count(token: Token, whole: str) -> Number | None:
    """One space may as well part two numbers: take 2 500 mg tablets."""
    noun = token.next_word
    is_counted = noun in CUES["counted"] | GRAMMAR["counted"]
    is_bare = not (token.before + token.after).strip(" .")
    return (
        Number(whole)
        if is_bare or (is_counted and token.last_word.lower() not in _LABELS)
        else None
    )


rule = PARTS.extended(
    scale_word=Part(
        "(?i:thousand|[mb]illion|trillion)", lambda one: tables.SCALES.get(one.lower())
    ),
    short_scale=Part("bn|mn|tn|[mb]ln", tables.SCALES.get),
    digit=Part(r"\d"),
    mantissa=Phrase("{signed}{whole:digit}[.{decimals:digits}]", number),
    exponent=Phrase("[{sign:plus_or_minus}]{whole:up_to_three}", number),
    side=Part(r"\d{3,4}"),
    common_fraction=Part(
        r"(?:1/[2-8]|2/[35]|3/[458]|[57]/8|\d\d?/(?:16|32|64))(?![\d/])",
        lambda written: Fraction(*written.split("/")),
    ),
    typeset_fraction=Phrase("{numerator:digits}⁄{denominator:digits}", Fraction),
    short_fraction=Phrase("{numerator:up_to_four}/{denominator:up_to_four}", Fraction),
    padded=Part(r"0\d"),
    modern_year=Part(r"(?:19|20)\d\d"),
    long=Part(r"\d{1,9}"),
    very_long=Part(r"\d{5,9}"),
    rating=Part(r"\d\d?\.\d\d?"),
    best=Part(r"(?:[45]|10|100)(?:\.0)?"),
    factor=Part(r"[1-9]\d{0,3}"),
    spaced=Part(r"[1-9]\d? \d{3}", lambda digits: digits.replace(" ", "")),
    subscript=Part("[₀-₉]++"),
    after_a_variable=Condition(r"(?<=\b\p{Ll})"),
    after_no_digit=Condition(r"(?<!\d)"),
    superscript=Part("[⁺⁻]?[⁰¹²³⁴-⁹]++(?![⁺⁻])"),
    numeric_character=Part(r"\p{No}|[Ⅰ-Ⅻⅰ-ⅻ]"),
    no_word_joined=Condition(r"(?!-\w)"),
    no_length_next=Condition(r"(?! ?[cm]?m\b)"),
    first_of_slashes=Condition(r"(?<!\d/)"),
    no_division=Condition(r"(?! ?=(?<![+*×] [\d/]+ =))"),
    before_a_cross=Condition(r"(?=[xX]\b)"),
    ungrouped=Condition(rf"(?!{GROUPED})"),
    no_word_before=Condition(r"""(?<![\p{L}\d.)\]"])"""),
    first_group=Condition(r"(?<!\d[ .,])"),
    unpadded=Condition(r"(?!0\d)"),
    after_a_base=Condition(r"(?<=[\d)]|\b\p{L}\p{L}?)"),
    after_a_digit=Condition(r"(?<=\d)"),
).rule

RULES = (
    rule(
        "number and scale",
        "⟨2.5 million⟩ people",
        "{signed}{numeral}( {scale:scale_word}|[ ]{scale:short_scale})<boundary>",
        DECIMAL=number,
    ),
    rule(
        "scientific", "⟨1e-3⟩", "{mantissa}(e|E){exponent}<end><no_word_joined>", MATH=_scientific
    ),
    rule(
        "resolution",
        "⟨1920x1080⟩",
        "{width:side}(x|×){height:side}<end><no_length_next>",
        MATH=_size,
    ),
    rule(
        "timbers",
        "two ⟨2x4s⟩",
        "{width:small}(x|×){height:small}[']s<end>",
        MATH=lambda width, height: Plural(_size(width, height)),
    ),
    rule(
        "mixed number",
        "add ⟨1 1/2⟩ cups",
        "{signed}([{whole:up_to_four}[ ]]{fraction:vulgar}"
        "|{whole:up_to_three}( |-){fraction:common_fraction}|{fraction:typeset_fraction})",
        FRACTION=portion,
    ),
    rule(
        "fraction with an ending",
        "⟨1/100th⟩ of it",
        "{first:up_to_three}/{second:up_to_four}{nth}[s]<boundary>",
        FRACTION=_slashed_fraction,
    ),
    rule(
        "month and year",
        "expires ⟨08/27⟩",
        "<first_of_slashes>({first:padded}/{second:two_digits}"
        "|{first:small}/({second:padded}|{second:modern_year}))<end>",
        DATE=dates.slashed_date,
    ),
    rule(
        "pair with a slash",
        "rated ⟨4/5⟩",
        "<first_of_slashes>{first:up_to_four}/({second:grouped}|{second:up_to_four})<end>"
        "<no_division>",
        FRACTION=_slashed_fraction,
        DATE=dates.slashed_date,
        SCORE=_score,
        RATIO=_ratio,
        yields=True,
    ),
    rule(
        "long fraction",
        "⟨12639/12640⟩",
        "<first_of_slashes>{first:long}/{second:very_long}<end>",
        FRACTION=_slashed_fraction,
    ),
    rule("rating", "rated ⟨4.5/5⟩", "{first:rating}/{second:best}<end>", SCORE=_score),
    rule(
        "signed fraction",
        "⟨-1/2⟩",
        "<no_operand>{sign:plus_or_minus}{fraction:short_fraction}<end>",
        FRACTION=portion,
    ),
    rule(
        "factor",
        "⟨100⟩x faster",
        "{whole:factor}[.{decimals:digits}]<before_a_cross>",
        DECIMAL=number,
    ),
    *codes.SERIAL_RULES,
    rule(
        "two places",
        "Python ⟨3.11⟩",
        "{whole:small}.{decimals:two_digits}<end>",
        DECIMAL=number,
        VERSION=codes.version,
        TIME=_dotted_time,
    ),
    rule(
        "decimal",
        "moved by ⟨-0.3⟩.",
        "{signed}({whole:grouped}|<ungrouped>{whole:digits}|<no_word_before>).{decimals:digits}",
        DECIMAL=number,
    ),
    rule(
        "spaced thousands",
        "⟨12 500⟩ residents",
        "<first_group>{whole:spaced}<end>",
        CARDINAL=_spaced_count,
    ),
    rule(
        "grouped or signed",
        "⟨-1,862⟩",
        "({signed}{whole:grouped}|<no_operand>{sign:plus_or_minus}<unpadded>{whole:digits})",
        CARDINAL=number,
    ),
    rule(
        "digits",
        "in ⟨1972⟩",
        "<after_no_digit>{digits}",
        CARDINAL=_count,
        DATE=_year,
        DIGIT=_one_by_one,
        ADDRESS=_label,
        TIME=_hours,
        yields=True,
    ),
    rule(
        "raised point",
        "⟨64·5⟩",
        "{signed}{whole:digits}·{decimals:digits}",
        DECIMAL=number,
    ),
    rule(
        "subscript",
        "p⟨₀⟩",
        "<after_a_variable>{subscript}",
        MATH=lambda text: series(Operator("_"), Number(unicodedata.normalize("NFKC", text))),
    ),
    rule("superscript", "10⟨²⟩", "<after_a_base>{superscript}", MATH=_superscript),
    rule(
        "numeric character",
        "step ⟨③⟩",
        "{numeric_character}",
        CARDINAL=_numeric_character,
        yields=True,
    ),
)

# A number longer than a token may be is cut, and its rest must not be taken for a quantity.
REST_OF_NUMBER = rule("rest of a number", "9999⟨99⟩", "<after_a_digit>{digits}", DIGIT=Digits)
