"""Cardinals, decimals, ordinals and fractions."""

from dataclasses import replace
from functools import lru_cache

from saywhat.normalization.engine.spoken.rules import Found, Pass, rule
from saywhat.normalization.engine.spoken.words import NUMERAL, Stretch, Words
from saywhat.normalization.languages.en.spoken import parser, units
from saywhat.normalization.languages.en.spoken.vocabulary import (
    GROUPS,
    MULTIPLIERS,
    NUMBER_WORDS,
    ORDINALS,
    PARTS,
    SCALES,
    SMALL,
    ZEROS,
    is_bare,
    is_not_bare,
)
from saywhat.normalization.values import Fraction, Number, Ordinal, Value, Year

_PARTS_OF_ONE = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4}
_AS_DECIMALS = {Fraction("1", "2"): "5", Fraction("1", "4"): "25", Fraction("3", "4"): "75"}
STARTS = (
    *SMALL,
    *ZEROS,
    NUMERAL,
    "hundred",
    "thousand",
    "point",
    *(f"a {one}" for one in MULTIPLIERS),
)
_OPEN_ORDINALS = [
    f"{one} {other}" for one in (*SMALL, "hundred") for other in (*NUMBER_WORDS, *ORDINALS, "and")
]
_AFTER_A_NUMERATOR = (*NUMBER_WORDS, *_PARTS_OF_ONE, *ORDINALS, *(f"{one}s" for one in ORDINALS))


@PARTS.define(STARTS)
@lru_cache(maxsize=1)  # `amount` asks for the same next.
def number(words: Words, at: int) -> Found:
    """Any quantity. `four point two billion` keeps its scale, and thousands are multiplied out."""
    keys = words.keys
    if not (whole := _whole(words, at)):
        return ()
    end, value = whole
    if keys[end] == "point" and not value.decimals:
        after, decimals = parser.decimals(keys, end + 1)
        if keys[end + 1] == NUMERAL and words.written[end + 1].isdecimal():
            after, decimals = end + 2, words.written[end + 1]
        if decimals:
            found = [_scaled(keys, after, Number(value.whole, decimals))]
            return [*found, whole] if value.whole and keys[at] in SMALL else found
    if not value.whole or keys[at] in ("oh", "o", "nought"):
        return ()
    plain = _scaled(keys, end, value)
    if keys[end] == "and" and (part := _fraction(keys, end + 1)) and not value.decimals:
        return [_mixed(keys, plain[1], *part), plain]
    return (plain,)


def _whole(words: Words, at: int) -> tuple[int, Number] | None:
    keys, first = words.keys, words.keys[at]
    if first == NUMERAL:
        whole, _, decimals = words.written[at].replace(",", "").partition(".")
        if keys[at + 1] == "hundred" and not decimals and len(whole) < 3:
            found = parser.cardinal(keys, at, (at + 1, int(whole)))
            return (found[0], Number(str(found[1]))) if found else None
        return at + 1, Number(whole, decimals)
    if first == "point":
        is_noun = keys[at - 1] in GROUPS["determiner"] or keys[at - 1] in NUMBER_WORDS
        return None if is_noun else (at, Number())
    if first in ZEROS:
        return at + 1, Number("0")
    if first in SMALL:
        found = parser.cardinal(keys, at)
        end, digits = _dictated(keys, at) if "point" in keys[at + 2 : at + 4] else (at, "")
        if digits:
            return end, Number(digits)
    else:
        found = _without_one(keys, at)
    return (found[0], Number(str(found[1]))) if found else None


def _dictated(keys: parser.Keys, at: int) -> tuple[int, str]:
    """The `one oh three` or `one twenty` before `point`."""
    if SMALL[keys[at]] < 10 and (rest := parser.two_digits(keys, at + 1)):
        is_listed = keys[at - 1] == "point" or keys[at - 1] in GROUPS["naming"]
        if keys[rest[0]] == "point" and parser.decimals(keys, rest[0] + 1)[1] and not is_listed:
            return rest[0], f"{SMALL[keys[at]]}{rest[1]:02}"
    return at, ""


def _without_one(keys: parser.Keys, at: int) -> parser.Parsed:
    """`a hundred and five`, and `hundred and five`. In `a hundred dollar bill` the `a` stays."""
    before = keys[at - 1]
    if keys[at] == "a":
        is_share = before == "of" and (keys[at - 2] in _PARTS_OF_ONE or keys[at - 2] in ORDINALS)
        if keys[at + 1] not in MULTIPLIERS or before in GROUPS["no article"] or is_share:
            return None
        found = parser.cardinal(keys, at, (at + 1, 1))
        is_article = found and keys[found[0]] in units.SINGULARS and keys[at + 1] not in SCALES
        return None if is_article else found
    if before in GROUPS["vague before"] or before in NUMBER_WORDS or before[-1:].isdecimal():
        return None
    found = parser.cardinal(keys, at, (at, 1))
    if not found or before in ("of", "per"):
        return None
    if before == "a":
        return found if keys[found[0]] in units.SINGULARS and keys[at - 2] != "half" else None
    return found if keys[found[0] - 1] not in MULTIPLIERS else None


def _scaled(keys: parser.Keys, end: int, value: Number) -> tuple[int, Number]:
    if power := SCALES.get(keys[end]):
        if power == 3 and value.is_integer:
            return end + 1, Number(value.whole + "000")
        return end + 1, Number(value.whole, value.decimals, value.fraction, scale=power)
    if (power := SCALES.get(keys[end - 1], 0)) > 3 and value.is_integer:
        count, rest = value.whole[:-power], value.whole[-power:]
        if 0 < len(count) <= 3 and not rest.strip("0"):
            return end, Number(count, scale=power)
    return end, value


def _mixed(keys: parser.Keys, whole: Number, end: int, part: Fraction) -> tuple[int, Number]:
    """`five and a half million` and `a million and a half` are decimals."""
    is_scaled = whole.scale or keys[end] in SCALES
    if part in _AS_DECIMALS and (is_scaled or part.denominator == "2"):
        return _scaled(keys, end, replace(whole, decimals=_AS_DECIMALS[part]))
    return _scaled(keys, end, replace(whole, fraction=part))


def _fraction(keys: parser.Keys, at: int) -> tuple[int, Fraction] | None:
    """A proper one, as follows `and`."""
    found = _any_fraction(keys, at, (at + 1, 1) if keys[at] in ("a", "an") else None)
    return found if found and int(found[1].numerator) < int(found[1].denominator) else None


def _any_fraction(
    keys: parser.Keys, at: int, top: parser.Parsed = None
) -> tuple[int, Fraction] | None:
    if not (top := top or parser.below_hundred(keys, at)):
        return None
    end, word = top[0] + 1, keys[top[0]]
    if word in _PARTS_OF_ONE:
        bottom = (end, _PARTS_OF_ONE[word]) if word.endswith("s") == (top[1] != 1) else None
    else:
        bottom = parser.ordinal(keys, top[0], "s" * (top[1] != 1))
        if bottom and keys[bottom[0] - 1] in ("first", "firsts", "second", "seconds"):
            is_of_an_inch = bottom[1] == 32 and "inch" in keys[bottom[0] : bottom[0] + 3]
            bottom = bottom if is_of_an_inch else None
    return (bottom[0], Fraction(str(top[1]), str(bottom[1]))) if bottom else None


@PARTS.define(SMALL, then=_AFTER_A_NUMERATOR)
def fraction(words: Words, at: int) -> Found:
    found = _any_fraction(words.keys, at)
    return [(found[0], Number(fraction=found[1]))] if found else ()


@PARTS.define(ORDINALS, _OPEN_ORDINALS)
def ordinal(words: Words, at: int) -> Found:
    found = parser.ordinal(words.keys, at)
    return (found,) if found and words.keys[at].removesuffix("th") not in MULTIPLIERS else ()


PARTS.table("sign", {"minus": "-", "negative": "-"})


def signed(number: Number, stretch: Stretch, sign: str = "") -> Number | None:
    """None where `minus` is no sign, as in `the price minus ten dollars`."""
    if not sign:
        return number
    is_open = stretch.before in GROUPS["before sign"] or not stretch.before[:1].isalnum()
    return replace(number, sign=sign) if is_open and stretch.earlier(2)[1] != "plus" else None


def size(number: Number) -> float:
    return float(f"{number.whole or 0}.{number.decimals}e{number.scale}")


def is_small(number: Number, stretch: Stretch) -> bool:
    """An editor leaves `two and a half years` in words, as she does `two years`."""
    if number.sign or size(number) >= stretch.habits.min_number:
        return False
    return "point" not in stretch.keys and (number.is_integer or not stretch.is_bare)


def _plain(number: Number, stretch: Stretch, sign: str = "") -> Value | None:
    if not (value := signed(number, stretch, sign)) or (sign and not units.counts_nothing(stretch)):
        return None
    keys = stretch.keys
    is_vague = stretch.after in GROUPS["vague after"] or stretch.after in MULTIPLIERS
    is_written = keys[0] == NUMERAL and len(keys) == 1 + bool(number.scale)
    is_round = keys[0] == "a" and len(keys) == 2 and number.scale and not stretch.is_bare
    return Pass.KEEP if is_vague or is_written or is_round or is_small(value, stretch) else value


def _cardinal(number: Number, stretch: Stretch, sign: str = "") -> Value | None:
    return _plain(number, stretch, sign) if number.is_integer else None


def _decimal(number: Number, stretch: Stretch, sign: str = "") -> Value | None:
    return None if number.is_integer else _plain(number, stretch, sign)


def _year(number: Number, stretch: Stretch, sign: str = "") -> Year | None:
    if sign or len(number.whole) != 4 or not number.is_integer or number.scale:
        return None
    is_said_so = stretch.keys[0] not in ("a", NUMERAL) and 1000 < int(number.whole) <= 2100
    return Year(number.whole) if is_said_so else None


def _ordinal(ordinal: int, stretch: Stretch) -> Value | None:
    if ordinal > 20 and ordinal % 10 in (1, 2, 3, 4) and stretch.after in ("quarter", "half"):
        return None
    is_share = stretch.before in ("a", "an") and stretch.after in ("of", "", ".", ",")
    return Pass.KEEP if is_share or ordinal < stretch.habits.min_number else Ordinal(str(ordinal))


def _lone_fraction(fraction: Number, stretch: Stretch, sign: str = "") -> Value | None:
    assert fraction.fraction
    top, bottom = int(fraction.fraction.numerator), int(fraction.fraction.denominator)
    is_everyday = (top == 1 or bottom <= 4) and top < stretch.habits.min_number
    is_worked = not GROUPS["arithmetic"].isdisjoint((*stretch.earlier(2), stretch.after))
    is_prose = stretch.after == "of" or (top == 1 and bottom <= 4 and not is_worked)
    if (is_everyday and is_prose) or (top >= bottom and bottom <= 4):
        return fraction if stretch.is_bare else None
    return signed(fraction, stretch, sign)


def _over(top: Number, bottom: Number) -> Number | None:
    is_plain = top.is_integer and bottom.is_integer and not top.scale and not bottom.scale
    return Number(fraction=Fraction(top.whole, bottom.whole)) if is_plain else None


def _may_be_no_number(stretch: Stretch) -> bool:
    return stretch.keys in (["one"], ["a", "hundred"], ["a", "thousand"]) and not stretch.is_bare


def _may_hold_a_noun(stretch: Stretch) -> bool:
    """`at one point two men came`"""
    keys = stretch.keys
    is_doubtful = keys[0] == "point" or (keys[:2] == ["one", "point"] and stretch.before == "at")
    return (
        is_doubtful
        and len(keys) - keys.index("point") <= 3
        and keys[-1] not in SCALES
        and not stretch.is_bare
    )


def _may_be_no_rank(stretch: Stretch) -> bool:
    return stretch.keys in (["first"], ["second"], ["third"]) and not stretch.is_bare


def _may_be_seconds(stretch: Stretch) -> bool:
    """`a thirty second clip`"""
    return len(stretch.keys) > 1 and stretch.keys[-1] == "second" and stretch.after.isalpha()


RULES = (
    rule(
        "number",
        "[{sign}] {number}",
        keep=_may_be_no_number,
        apart=_may_hold_a_noun,
        CARDINAL=_cardinal,
        DECIMAL=_decimal,
        DATE=_year,
    ),
    rule("ordinal", "{ordinal}", keep=_may_be_no_rank, apart=_may_be_seconds, ORDINAL=_ordinal),
    rule("fraction", "[{sign}] {fraction}", apart=is_not_bare, FRACTION=_lone_fraction),
    rule("over", "{top:number} over {bottom:number}", when=is_bare, FRACTION=_over),
)
