"""Measures and sums of money."""

from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.en.say import numbers
from saywhat.normalization.languages.en.say.voice import Voice, say
from saywhat.normalization.languages.en.tables import Currency
from saywhat.normalization.values import Measure, Money, Number

_BRITISH = late(r"(?<=met|lit)er")


def spelled_for(voice: Voice, unit: str) -> str:
    return _BRITISH.sub("re", unit) if voice.british else unit


@say.register
def say_measure(measure: Measure, voice: Voice) -> str:
    number, names = measure.number, voice.units.name(measure.unit)
    is_part = bool(number and number.fraction and not number.whole)
    is_singular = measure.attributive or is_part or (number and number.is_one)
    unit = spelled_for(voice, names.singular if is_singular else names.plural)
    if number is None:
        return unit
    spoken = voice.say(number)
    if is_part and measure.after_article:
        spoken = spoken.removeprefix("one ")
    elif is_part and not measure.attributive:
        spoken = numbers.of_a(spoken, unit)
    return f"{spoken} {unit}"


@say.register
def say_money(money: Money, voice: Voice) -> str:
    currency, low, high = voice.currencies[money.currency], money.amount, money.up_to
    if money.attributive:
        # It is a five cent coin, but a fifty pence piece.
        minor = "pence" if currency.minor_plural == "pence" else currency.minor_singular
        currency = currency._replace(plural=currency.singular, minor_plural=minor)
    if high is None:
        return _say_sum(low, currency, voice)
    if not high.scale and (_has_minor(low, currency) or _has_minor(high, currency)):
        first = _say_sum(low, currency, voice)
    else:
        first = voice.say(replace(low, scale=0) if low.scale == high.scale else low)
    return f"{first} to {_say_sum(high, currency, voice)}"


def _has_minor(amount: Number, currency: Currency) -> bool:
    return bool(currency.minor_singular) and 1 <= len(amount.decimals) <= 2 and not amount.scale


def _say_sum(amount: Number, currency: Currency, voice: Voice) -> str:
    if not _has_minor(amount, currency):
        return f"{voice.say(amount)} {currency.singular if amount.is_one else currency.plural}"
    minor = int(amount.decimals.ljust(2, "0"))
    parts = []
    if amount.whole.strip("0") or not minor:
        parts.append(_say_sum(Number(amount.whole or "0"), currency, voice))
    if minor:
        name = currency.minor_singular if minor == 1 else currency.minor_plural
        parts.append(f"{numbers.cardinal(minor, voice)} {name}")
    return numbers.SIGNS[amount.sign] + " and ".join(parts)
