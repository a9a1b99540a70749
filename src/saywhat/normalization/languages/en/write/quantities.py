"""Numbers, money and measures."""

from dataclasses import replace

from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.say import Voice, numbers
from saywhat.normalization.languages.en.write.pen import Pen, write
from saywhat.normalization.values import Height, Measure, Money, Number, Ordinal, Range, Unit

_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}
_POWERS = {1: "", 2: "²", 3: "³"}


def suffix(rank: int) -> str:
    return "th" if 11 <= rank % 100 <= 13 else _SUFFIXES.get(rank % 10, "th")


@write.register
def write_number(number: Number, pen: Pen) -> str:
    written = f"{int(number.whole or 0):,}" + (f".{number.decimals}" if number.decimals else "")
    if part := number.fraction:
        written = f"{written} " * bool(number.whole) + f"{part.numerator}/{part.denominator}"
    if number.scale:
        name = tables.SCALE_NAMES.get(number.scale)
        written += f" {pen.word(name or numbers.cardinal(10**number.scale, Voice()).split()[1])}"
    return number.sign + written


@write.register
def write_ordinal(rank: Ordinal, pen: Pen) -> str:
    return f"{int(rank.digits):,}{pen.word(suffix(int(rank.digits)))}"


@write.register
def write_range(ends: Range, pen: Pen) -> str:
    return f"{pen.write(ends.low)} {pen.word(ends.joint)} {pen.write(ends.high)}"


@write.register
def write_money(money: Money, pen: Pen) -> str:
    amount = replace(money.amount, sign="") if money.amount.sign else money.amount
    if money.currency == "p":
        return f"{pen.write(money.amount)}p"
    if amount.decimals and not amount.scale and tables.CURRENCIES[money.currency].minor_singular:
        amount = replace(amount, decimals=amount.decimals.ljust(2, "0"))
    return money.amount.sign + money.currency + pen.write(amount)


@write.register
def write_unit(unit: Unit, pen: Pen) -> str:
    symbol = unit.symbol + _POWERS[unit.power]
    if unit.power > 1 and unit.symbol in ("in", "ft", "yd", "mi"):
        symbol = f"{'sq' if unit.power == 2 else 'cu'} {unit.symbol}"
    return "/".join([symbol, *map(pen.write, unit.per)])


@write.register
def write_measure(measure: Measure, pen: Pen) -> str:
    unit = pen.write(measure.unit)
    return pen.write(measure.number) + ("" if unit[0] in "%°/" else " ") + unit


@write.register
def write_height(height: Height, pen: Pen) -> str:
    return f"{height.feet}'{height.inches}\""
