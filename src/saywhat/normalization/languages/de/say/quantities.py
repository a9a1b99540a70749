"""Money and measures."""

from dataclasses import replace

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.de.say.dispatch import say
from saywhat.normalization.languages.de.values import case_of
from saywhat.normalization.values import Measure, Money, Number


def _counted(number: Number, noun: list[str], voice: Voice, case: str) -> str:
    """`noun` is its gender, its singular and perhaps its plural."""
    gender, singular, plural = noun[0], noun[1], noun[:3][-1]
    is_singular = number.is_one or not (number.whole or number.scale)
    first, space, rest = (singular if is_singular else plural).partition(" ")
    if is_singular and case == "gen" and gender != "f" and not first.endswith(("s", "S", "z", "ß")):
        first += "s" * number.is_one
    if not is_singular and case == "dat" and first.endswith(("e", "er")) and _is_native(noun):
        first += "n"
    return f"{voice.say(number, f'{gender}.{case}')} {first}{space}{rest}"


def _is_native(noun: list[str]) -> bool:
    """A neuter with no plural of its own, such as `Byte` or `Ampere`, takes no ending."""
    return noun[0] != "n" or len(noun) > 2


@say.register
def say_measure(measure: Measure, voice: Voice, form: str) -> str:
    units, unit = voice.tables.units, measure.unit
    words = [f"pro {units[rate.symbol][1]}" for rate in unit.per]
    if measure.number:
        words.insert(0, _counted(measure.number, units[unit.symbol], voice, case_of(form)))
    elif unit.symbol:
        words.insert(0, units[unit.symbol][1])
    return " ".join(words)


@say.register
def say_money(money: Money, voice: Voice, form: str) -> str:
    amount, noun, case = money.amount, voice.tables.currencies[money.currency], case_of(form)
    if len(amount.decimals) != 2 or amount.scale or len(noun) < 4:
        return _counted(amount, noun, voice, case)
    whole, cents = replace(amount, decimals=""), amount.decimals.lstrip("0")
    if not cents:
        return _counted(whole, noun, voice, case)
    if whole.whole.strip("0"):
        return f"{_counted(whole, noun, voice, case)} {voice.say(Number(cents))}"
    if voice.manner.verbatim:
        return _counted(amount, noun, voice, case)
    return _counted(Number(cents, sign=amount.sign), ["m", noun[3]], voice, case)
