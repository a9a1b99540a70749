"""Measures and money."""

from dataclasses import replace

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.ru import TABLES, declension, numerals
from saywhat.normalization.languages.ru.form import Form, form_of
from saywhat.normalization.languages.ru.lexicon import RATES
from saywhat.normalization.languages.ru.say.numbers import with_noun
from saywhat.normalization.languages.ru.say.voice import say
from saywhat.normalization.values import Measure, Money, Number


def rate(symbol: str, *, of_money: bool) -> str:
    """В час, за штуку, на квадратный метр."""
    if symbol in RATES:
        noun, preposition = [*RATES[symbol], "в"][:2]
        return f"{preposition} {declension.noun(noun, 'acc')}"
    phrase = TABLES.units[symbol][0]
    case = "gen" if phrase == "человек" else "acc"  # The one unit that is animate.
    return f"{'за' if of_money else 'на'} {declension.noun(phrase, case)}"


@say.register
def say_measure(measure: Measure, voice: Voice, form: str) -> str:
    symbol = measure.unit.symbol
    rates = [rate(one.symbol, of_money=not symbol) for one in measure.unit.per]
    if measure.number is None:
        return " ".join(rates)
    phrase = (TABLES.units.get(symbol) or RATES[symbol])[0]
    return " ".join([with_noun(measure.number, phrase, voice, form_of(form).case), *rates])


@say.register
def say_money(money: Money, voice: Voice, form: str) -> str:
    amount, case = money.amount, form_of(form).case
    currency, *hundredth = TABLES.currencies[money.currency]
    if money.up_to:
        gender = declension.gender_of(numerals.SCALES.get(money.up_to.scale, currency))
        low = voice.say(amount, Form(case, gender).tags)
        return f"{low} — {with_noun(money.up_to, currency, voice, case)}"
    if not hundredth or len(amount.decimals) != 2 or amount.scale:
        return with_noun(amount, currency, voice, case)
    whole, cents = replace(amount, decimals=""), amount.decimals.lstrip("0")
    if cents and not amount.whole.strip("0"):
        return with_noun(replace(whole, whole=cents), hundredth[0], voice, case)
    spoken = with_noun(whole, currency, voice, case)
    return f"{spoken} {with_noun(Number(cents), hundredth[0], voice, case)}" if cents else spoken
