"""Money, measures and percentages."""

from dataclasses import replace

from saywhat.normalization.engine.spoken.rules import Found, rule
from saywhat.normalization.engine.spoken.words import NUMERAL, Stretch, Words
from saywhat.normalization.languages.en.spoken import numbers, parser, units
from saywhat.normalization.languages.en.spoken.units import Currency
from saywhat.normalization.languages.en.spoken.vocabulary import (
    GROUPS,
    LETTERS,
    MULTIPLIERS,
    NUMBER_WORDS,
    PARTS,
    SCALES,
    SMALL,
    is_british,
)
from saywhat.normalization.values import (
    Code,
    Height,
    Measure,
    Money,
    Number,
    Unit,
    Value,
    Word,
    series,
)

_POUNDS = ("pound", "pounds")


@PARTS.define(numbers.STARTS)
def amount(words: Words, at: int) -> Found:
    """A number, or `two fifty` where a scale or a plural unit shows it to be one."""
    keys, found = words.keys, numbers.number(words, at)
    head = SMALL.get(keys[at], 10)
    rest = parser.two_digits(keys, at + 1) if head < 10 else None
    if not rest or 10 <= rest[1] <= 20 or keys[at - 1] in GROUPS["naming"]:
        return found
    end, whole = rest[0], f"{head}{rest[1]:02}"
    if (power := SCALES.get(keys[end], 0)) and keys[end + 1] not in units.SINGULARS:
        return [(end + 1, Number(whole, scale=power) if power > 3 else Number(whole + "000"))]
    is_plural = keys[end] in units.COUNTED and keys[end] not in units.SINGULARS
    return [(end, Number(whole)), *found] if is_plural and keys[end] != "hundred" else found


@PARTS.define(SMALL, [NUMERAL, "zero", "oh"])
def cents(words: Words, at: int) -> Found:
    if words.keys[at] == NUMERAL:
        written = words.written[at]
        return [(at + 1, int(written))] if len(written) < 3 else ()
    found = parser.below_hundred(words.keys, at) or parser.two_digits(words.keys, at)
    return [found] if found else [(at + 1, 0)] * (words.keys[at] == "zero")


def _name(stretch: Stretch) -> Word:
    """The unit or the currency that ends a stretch, as it was typed."""
    keys, names = stretch.keys, (units.UNITS, units.CURRENCIES, units.MINOR)
    starts = (at for at in range(len(keys)) if any(" ".join(keys[at:]) in one for one in names))
    return Word(stretch._replace(start=stretch.start + next(starts, len(keys) - 1)).text)


def money(amount: Number, currency: Currency, stretch: Stretch, sign: str = "") -> Value | None:
    last = stretch.keys[-1]
    if last == "won" and numbers.size(amount) < 1000 and not stretch.is_bare:
        return None
    if not (value := numbers.signed(amount, stretch, sign)):
        return None
    if currency.sign:
        return Money(value, currency.sign)
    return series(value, _name(stretch))


def _with_cents(
    currency: Currency,
    cents: int,
    stretch: Stretch,
    amount: Number | None = None,
    minor: str = "",
    sign: str = "",
) -> Value | None:
    whole = amount or Number("1")
    if not whole.is_integer or whole.scale or not currency.sign or not currency.minor[0]:
        return None
    if minor and minor not in currency.minor:
        return None
    if not minor:  # Five dollars fifty, but not five dollars ten times.
        is_other = stretch.after in NUMBER_WORDS or stretch.after == "ounces"
        is_clear = cents >= 10 or stretch.keys[-2] in ("oh", "zero")
        if is_other or not is_clear or not units.lasts_no_time(stretch):
            return None
    return money(replace(whole, decimals=f"{cents:02}"), currency, stretch, sign)


def _price_in_pairs(whole: int, cents: int, currency: Currency, stretch: Stretch) -> Value | None:
    """`nineteen ninety nine dollars`, but not `fifty sixty dollars`."""
    is_price = whole >= 10 and cents in (49, 95, 99) and stretch.keys[-1] not in units.SINGULARS
    return money(Number(str(whole), str(cents)), currency, stretch) if is_price else None


def _hundredths(amount: Number, minor: str, stretch: Stretch) -> Value | None:
    if amount.scale or amount.fraction or (minor == "penny" and not stretch.is_bare):
        return None
    if minor in ("penny", "pence"):
        is_letter = stretch.keys[-1] == "p" and (not is_british(stretch) or len(stretch.after) == 1)
        return None if is_letter and stretch.after != "." else Money(amount, "p")
    is_dollars = minor.startswith("cent") and not is_british(stretch)
    if is_dollars and amount.is_integer and len(amount.whole) < 3:
        return Money(Number("0", amount.whole.zfill(2)), "$")
    return series(amount, _name(stretch))


def measure(
    amount: Number, unit: Unit, stretch: Stretch, divisor: Unit | None = None, sign: str = ""
) -> Value | None:
    is_degrees = unit.symbol.startswith("°") and stretch.before not in (*NUMBER_WORDS, "or")
    value = replace(amount, sign=sign) if is_degrees else numbers.signed(amount, stretch, sign)
    # People write `minus 8%` of a change, and a hyphen makes an adjective: a 12-inch pan.
    if not value or (sign and unit.symbol == "%" and not stretch.is_bare):
        return None
    if stretch.words.is_hyphenated(stretch.end - 1) and unit.symbol != "%":
        return None
    if divisor:
        return Measure(value, replace(unit, per=(divisor,))) if unit.symbol.isalpha() else None
    if unit.symbol and not (amount.scale and stretch.keys[-1] in _POUNDS):
        return Measure(value, unit)
    return series(value, _name(stretch))


def _weight(amount: Number, stretch: Stretch, sign: str = "") -> Value | None:
    return measure(amount, Unit("lb"), stretch, sign=sign)


def _sterling(amount: Number, stretch: Stretch, sign: str = "") -> Value | None:
    return money(amount, units.CURRENCIES["pounds"], stretch, sign)


def _in_pounds(amount: Number, stretch: Stretch, sign: str = "") -> Value | None:
    return measure(amount, Unit(), stretch, sign=sign)


def _part_of_unit(fraction: Number, unit: Unit, stretch: Stretch) -> Value | None:
    if stretch.keys[-1] in _POUNDS and is_british(stretch):
        return None
    return Measure(fraction, unit) if unit.symbol else series(fraction, _name(stretch))


def _density(amount: Number, divisor: Unit) -> Measure | None:
    return (
        Measure(amount, Unit(per=(divisor,)))
        if divisor.power > 1 and divisor.symbol.endswith("m")
        else None
    )


def _height(amount: Number, cents: int, stretch: Stretch) -> Height | None:
    is_tall = amount.is_integer and not amount.scale and amount.whole in ("4", "5", "6", "7")
    return Height(amount.whole, str(cents)) if is_tall and cents < 12 else None


def _scaled_pair(amount: Number, stretch: Stretch) -> Number | None:
    return amount if stretch.keys[-1] in MULTIPLIERS else None


def _multiple(amount: Number, stretch: Stretch) -> Code | None:
    digits = f"{amount.whole}.{amount.decimals}".rstrip(".")
    is_plain = amount.whole and not amount.scale and not amount.fraction
    return Code(((digits, stretch.text[-1]),)) if is_plain and stretch.keys[0] != NUMERAL else None


def _multiplies_nothing(stretch: Stretch) -> bool:
    """`two x growth`, but not `two x rays` or `two x four`."""
    after = stretch.after
    return (
        after not in NUMBER_WORDS and after not in GROUPS["after a letter"] and after not in LETTERS
    )


def _may_be_no_measure(stretch: Stretch) -> bool:
    keys = stretch.keys
    if len(keys) != 2 or keys[1] not in GROUPS["doubtful"] or stretch.is_bare:
        return False
    return keys[0] == "one" or (
        keys[0] in ("two", "three", "four") and keys[1].endswith(("s", "t"))
    )


RULES = (
    rule(
        "pounds",
        "[{sign}] {amount} pound|pounds",
        keep=_may_be_no_measure,
        MEASURE=_weight,
        MONEY=_sterling,
        CARDINAL_unsure=_in_pounds,
    ),
    rule("money", "[{sign}] {amount} {currency}", MONEY=money),
    rule(
        "money and cents", "[{sign}] {amount} {currency} [and|,] {cents} {minor}", MONEY=_with_cents
    ),
    rule("price", "[{sign}] {amount} {currency} {cents}", MONEY=_with_cents),
    rule("price after a", "a {currency} [and] {cents} [{minor}]", MONEY=_with_cents),
    rule("price in pairs", "{whole:small} {cents} {currency}", MONEY=_price_in_pairs),
    rule("cents", "{amount} {minor}", MONEY=_hundredths),
    rule(
        "measure",
        "[{sign}] {amount} {unit} [per {divisor}]",
        keep=_may_be_no_measure,
        MEASURE=measure,
    ),
    rule("part of a unit", "{fraction} [of] [a|an] {unit}", MEASURE=_part_of_unit),
    rule("density", "{amount} per {divisor}", MEASURE=_density),
    rule("height", "{amount} foot|feet {cents}", when=units.lasts_no_time, MEASURE=_height),
)
LOOSE_RULES = (
    rule("multiple", "{amount} x", when=_multiplies_nothing, CODE=_multiple),
    rule("pair with a scale", "{amount}", CARDINAL=_scaled_pair),
)
