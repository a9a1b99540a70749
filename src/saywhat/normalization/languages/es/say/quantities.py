"""Measures and money. Here the noun is known, so the number's form is no guess."""

from dataclasses import replace

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.es import GROUPS, RATES
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.values import Measure, Money, Number


def _counted(number: Number, voice: Voice, one: str, several: str, gender: str = "m") -> str:
    is_part = bool(number.fraction and not number.whole)
    noun = one if (number.is_one or is_part) and not number.scale else several
    if one.startswith("por "):
        return f"{voice.say(number)} {noun}"
    return f"{voice.say(number, _form_before_a_noun(number, gender))} {noun}"


def _form_before_a_noun(number: Number, gender: str) -> Form:
    if number.fraction and not number.whole and number.fraction.denominator != "2":
        return Form.OF
    digits = number.whole.lstrip("0") + "0" * number.scale
    if number.scale > 3 or (number.is_integer and digits.endswith("000000")):
        return Form.OF
    return Form.FEMININE if gender == "f" else Form.SHORT


def say_measure(measure: Measure, voice: Voice, form: str) -> str:
    units = voice.tables.units
    words = [RATES.get(one.symbol) or f"por {units[one.symbol][0]}" for one in measure.unit.per]
    if measure.number:
        words.insert(0, _counted(measure.number, voice, *units[measure.unit.symbol]))
    return " ".join(words)


def say_money(money: Money, voice: Voice, form: str) -> str:
    is_peso = money.currency == "$" and voice.manner.region in GROUPS["pesos"]
    one, several, gender, *minor = voice.tables.currencies["$MN" if is_peso else money.currency]
    amount = money.amount
    if money.up_to:
        low = voice.say(amount, Form.FEMININE if gender == "f" else Form.ALONE)
        return f"{low} a {voice.say(Money(money.up_to, money.currency))}"
    has_cents = minor and len(amount.decimals) == 2 and not amount.scale
    if not has_cents or voice.manner.verbatim:
        return _counted(amount, voice, one, several, gender)
    major = _counted(replace(amount, decimals=""), voice, one, several, gender)
    if not int(amount.decimals):
        return major
    is_all = not amount.whole.strip("0")
    cents = Number(amount.decimals, sign=amount.sign * is_all)
    spoken = _counted(cents, voice, minor[0], f"{minor[0]}s")
    return spoken if is_all else f"{major} con {spoken}"
