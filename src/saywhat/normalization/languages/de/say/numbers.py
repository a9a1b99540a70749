"""Numbers, fractions and ordinals, and the words that start with one."""

from dataclasses import replace

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.de.say import numerals
from saywhat.normalization.languages.de.say.dispatch import say
from saywhat.normalization.languages.de.values import CASES, PRONOUN, Compound, case_of, gender_of
from saywhat.normalization.values import Digits, Fraction, Measure, Money, Number, Ordinal, Year

_ARTICLES = {"m": ("der", "den", "dem", "des"), "f": ("die", "die", "der", "der")}
_HALF = {"m": "halber", "f": "halbe", "n": "halbes"}


@say.register
def say_number(number: Number, voice: Voice, form: str) -> str:
    """The form is that of the noun that it counts, or that it stands for."""
    words = _scaled(number, voice, form) if number.scale else _unscaled(number, voice, form)
    return f"{voice.tables.operators[number.sign]} {words}" if number.sign else words


def _scaled(number: Number, voice: Voice, form: str) -> str:
    count, case = replace(number, scale=0), case_of(form)
    is_whole = count.is_integer and len(count.whole) <= numerals.LONGEST
    if number.scale not in numerals.LARGE:
        is_word = is_whole and len(count.whole) < 4
        thousands = int(count.whole) * 10**number.scale if is_word else 0
        return numerals.cardinal(thousands) if is_word else f"{_unscaled(count, voice, '')} tausend"
    if is_whole:
        return numerals.large(int(count.whole), number.scale, case)
    singular, plural = numerals.LARGE[number.scale]
    return f"{_unscaled(count, voice, f'f.{case}')} {plural if count.whole else singular}"


def _unscaled(number: Number, voice: Voice, form: str) -> str:
    gender, case = gender_of(form), case_of(form)
    if number.fraction:
        return _with_fraction(number.whole, number.fraction, voice, gender, case)
    if number.decimals:
        return f"{_whole(number.whole, voice)} Komma {voice.say(Digits(number.decimals))}"
    if number.is_one and gender:
        return (numerals.pronoun if form.endswith(PRONOUN) else numerals.one)(gender, case)
    words = _whole(number.whole, voice, case)
    return words[:-1] if gender and words.endswith(("hunderteins", "tausendeins")) else words


def _whole(digits: str, voice: Voice, case: str = "nom") -> str:
    if len(digits) > numerals.LONGEST:
        return voice.say(Digits(digits))
    return numerals.cardinal(int(digits or 0), case)


def _with_fraction(whole: str, fraction: Fraction, voice: Voice, gender: str, case: str) -> str:
    count, parts = int(fraction.numerator), int(fraction.denominator)
    if (count, parts) == (1, 2):
        if whole:
            return f"{_stem(whole, voice)}einhalb"
        if not gender:
            return "ein halb"
        article = numerals.one(gender, case)
        return f"{article} {_HALF[gender] if article in ('ein', 'eine') else 'halben'}"
    name = _part(parts).capitalize()
    if whole:
        return f"{_whole(whole, voice)} {numerals.stem(count)} {name}"
    if count == 1:
        return f"{numerals.one('n', case)} {name}{'s' * (case == 'gen')}"
    return f"{numerals.cardinal(count)} {name}"


def _part(parts: int) -> str:
    return "halbe" if parts == 2 else f"{_short(numerals.ordinal(parts))}el"


def _stem(digits: str, voice: Voice) -> str:
    return numerals.stem(int(digits)) if len(digits) < 7 else _whole(digits, voice)


def _short(words: str) -> str:
    """In a compound, `hundert` and `tausend` go without `ein`."""
    return words[3:] if words.startswith(("einhundert", "eintausend")) else words


@say.register
def say_ordinal(ordinal: Ordinal, voice: Voice, form: str) -> str:
    stem = numerals.ordinal(int(ordinal.digits))
    if not ordinal.regnal:
        return stem + (form or "e")
    article = _ARTICLES[gender_of(form) or "m"][CASES.index(case := case_of(form))]
    return f"{article} {stem.capitalize()}{'e' if case == 'nom' or article == 'die' else 'en'}"


@say.register
def say_compound(compound: Compound, voice: Voice, form: str) -> str:
    head, ending = compound.head, compound.ending
    match head:
        case Number(whole) if ending in ("tel", "stel") and head.is_integer and len(whole) < 7:
            return _part(int(whole))
        case Number() if ending.startswith("er"):  # `ein Einser`
            words = voice.say(head)
        case Number() | Year():
            words = voice.say(head, "n.nom")
        case Measure(Number() as number, unit):
            name = voice.tables.units[unit.symbol][1 if number.is_one or ending else -1]
            words = f"{voice.say(number, 'n.nom')}{'' if ending else ' '}{name}"
            words = words.replace(name, name.lower()) if ending else words
        case Money(amount, currency):
            words = f"{voice.say(amount, 'n.nom')} {voice.tables.currencies[currency][2]}"
    words = _short(words) + ending.lower() if ending else _short(words).replace(" ", "-")
    return words if ending[:1].islower() else words[0].upper() + words[1:]
