"""Ranges. The first number is part of the price or the measure too, and so takes digits."""

from dataclasses import replace

from saywhat.normalization.engine.spoken.rules import Pass, rule
from saywhat.normalization.engine.spoken.words import NUMERAL, Stretch
from saywhat.normalization.languages.en.spoken import numbers, quantities, units
from saywhat.normalization.languages.en.spoken.units import Currency
from saywhat.normalization.languages.en.spoken.vocabulary import GROUPS, PARTS
from saywhat.normalization.values import Money, Number, Range, Unit, Value

PARTS.table("joint", {word: word for word in ("to", "or", "and", "by", "through")})


def _ends(
    low: Number, joint: str, amount: Number, stretch: Stretch
) -> tuple[Number, Number] | None:
    if stretch.before in GROUPS["naming"] or (joint == "and" and stretch.before != "between"):
        return None
    if len(low.whole) == 4 and low.whole[:2] in ("19", "20") and len(amount.whole) != 4:
        return None  # A year, and then what something rose to.
    if joint == "by":
        return low, amount
    thousands = numbers.size(amount) / 1000
    if stretch.keys.count("thousand") == 1 and thousands / 10 < numbers.size(low) < thousands:
        if not low.is_integer or not amount.whole.endswith("000"):
            return None
        low = Number(low.whole + "000")  # Ten to twenty thousand.
    is_rising = numbers.size(replace(low, scale=low.scale or amount.scale)) < numbers.size(amount)
    return (low, amount) if is_rising else None


def _is_elliptical(low: Number, amount: Number, stretch: Stretch) -> bool:
    """`two or three hundred` may start at two or at two hundred."""
    is_hundreds = len(amount.whole) == 3 and amount.whole.endswith("00") and not amount.scale
    return (
        is_hundreds and "hundred" in stretch.keys and 0 < numbers.size(low) < int(amount.whole[0])
    )


def _range(
    low: Number,
    joint: str,
    amount: Number,
    stretch: Stretch,
    unit: Unit | None = None,
    currency: Currency | None = None,
) -> Value | None:
    if not (ends := _ends(low, joint, amount, stretch)):
        return None
    if _is_elliptical(low, amount, stretch):
        return Pass.KEEP
    first: Value = ends[0]
    last: Value | None = ends[1]
    if currency:
        first = Money(ends[0], currency.sign) if currency.sign else first
        last = quantities.money(ends[1], currency, stretch)
    elif unit:
        last = quantities.measure(ends[1], unit, stretch)
    elif numbers.is_small(amount, stretch) or stretch.keys[-1] == NUMERAL:
        return None
    elif ends[0] == low and not amount.scale and not numbers.is_small(low, stretch):
        return None  # Each end is a token, and may be a year.
    return Range(first, last, joint) if last else None


def _range_in_pounds(low: Number, joint: str, amount: Number, stretch: Stretch) -> Value | None:
    return _range(low, joint, amount, stretch, currency=units.CURRENCIES["pounds"])


def _range_by_weight(low: Number, joint: str, amount: Number, stretch: Stretch) -> Value | None:
    return _range(low, joint, amount, stretch, unit=Unit("lb"))


def _range_by_name(low: Number, joint: str, amount: Number, stretch: Stretch) -> Value | None:
    return _range(low, joint, amount, stretch, unit=Unit())


def _has_no_pronoun(stretch: Stretch) -> bool:
    """`we sold one to twenty stores`"""
    return (
        stretch.keys[0] != "one" or stretch.before in ("from", "between", "of") or stretch.is_bare
    )


_RANGE = "{low:number} {joint} {amount}"
RULES = (
    rule(
        "range of pounds",
        f"{_RANGE} pound|pounds",
        MEASURE=_range_by_weight,
        MONEY=_range_in_pounds,
        CARDINAL_unsure=_range_by_name,
    ),
    rule("range of money", f"{_RANGE} {{currency}}", MONEY=_range),
    rule("range of measures", f"{_RANGE} {{unit}}", MEASURE=_range),
    rule("range", _RANGE, when=_has_no_pronoun, RANGE=_range),
)
