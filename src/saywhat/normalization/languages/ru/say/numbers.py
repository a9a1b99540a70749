"""Cardinals, decimals, fractions, ordinals, and the words that start with a number."""

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.ru import declension, numerals
from saywhat.normalization.languages.ru.declension import ONE, PART, ROUND, count_of
from saywhat.normalization.languages.ru.form import DIRECT, HALF, PLURAL, Form, form_of
from saywhat.normalization.languages.ru.say.voice import say
from saywhat.normalization.languages.ru.values import Compound, Fixed, Ranked
from saywhat.normalization.values import Digits, Number, Ordinal

_SIGNS = {"-": "минус", "+": "плюс", "±": "плюс-минус"}
_MOST_DECIMALS = 6
"""More are said one by one."""


def with_noun(number: Number, phrase: str, voice: Voice, case: str) -> str:
    """The number and what it counts, each in the form that the other asks for."""
    is_half = numerals.is_one_and_a_half(number) and not number.scale
    if number.scale or (number.whole == "0" and number.is_integer):
        count = ROUND
    elif is_half:
        count = declension.FEW
    else:
        count = count_of(number.whole) if number.is_integer else PART
    form = Form(case, declension.gender_of(phrase), HALF if is_half else "")
    return f"{voice.say(number, form.tags)} {declension.counted(phrase, count, case)}"


@say.register
def say_number(number: Number, voice: Voice, form: str) -> str:
    if number.scale:
        unscaled = Number(number.whole, number.decimals, number.fraction, number.sign)
        return with_noun(unscaled, numerals.SCALES[number.scale], voice, form_of(form).case)
    spoken = _unsigned(number, voice, form_of(form))
    return f"{_SIGNS[number.sign]} {spoken}" if number.sign else spoken


def _unsigned(number: Number, voice: Voice, form: Form) -> str:
    if form.variant == HALF:
        direct = "полторы" if form.gender == "f" else "полтора"
        return direct if form.case in DIRECT else "полутора"
    if len(number.whole) > numerals.LONGEST or len(number.decimals) > _MOST_DECIMALS:
        runs = filter(None, (number.whole, number.decimals))
        return " запятая ".join(_whole_or_digits(run, voice) for run in runs)
    if number.is_integer:
        return numerals.cardinal(int(number.whole), form)
    if number.fraction:
        numerator, denominator = int(number.fraction.numerator), int(number.fraction.denominator)
    else:
        numerator, denominator = int(number.decimals), 10 ** len(number.decimals)
    part = _shares(numerator, form.case)
    if denominator == 3:
        spoken = f"{part[0]} {declension.counted('треть', count_of(str(numerator)), form.case)}"
    else:
        spoken = f"{part[0]} {numerals.ordinal(denominator, part[1])}"
    if not number.whole:
        return spoken
    whole, agreeing = _shares(int(number.whole), form.case)
    return f"{whole} {declension.adjective('целый', agreeing.case, agreeing.gender)} {spoken}"


def _whole_or_digits(run: str, voice: Voice) -> str:
    is_short = len(run) <= _MOST_DECIMALS and not Number(run).is_padded
    return voice.say(Number(run) if is_short else Digits(run))


def _shares(count: int, case: str) -> tuple[str, Form]:
    """How many there are, and the form of the word for them: две пятых, одной пятой."""
    spoken = numerals.cardinal(count, Form(case, "f"))
    if count_of(str(count)) == ONE:
        return spoken, Form(case, "f")
    return spoken, Form("gen" if case in DIRECT or not count else case, PLURAL)


@say.register
def say_fixed(fixed: Fixed, voice: Voice, form: str) -> str:
    return voice.say(fixed.number, fixed.tags)


@say.register
def say_ordinal(ordinal: Ordinal, voice: Voice, form: str) -> str:
    spoken = numerals.ordinal(int(ordinal.digits), form_of(form))
    return spoken.title() if ordinal.regnal else spoken


@say.register
def say_ranked(ranked: Ranked, voice: Voice, form: str) -> str:
    spoken = numerals.ordinal(int(ranked.digits), form_of(form))
    if ranked.implies_year and not voice.manner.verbatim:
        return f"{spoken} года"
    return f"{spoken} {voice.say(ranked.noun, form)}" if ranked.noun else spoken


@say.register
def say_compound(compound: Compound, voice: Voice, form: str) -> str:
    number, rest = compound.number, compound.rest
    if compound.declines:
        rest = declension.adjective(rest, *form_of(form)[:2])
    if number.is_integer:
        return numerals.stem(int(number.whole)) + rest
    if numerals.is_one_and_a_half(number):
        return f"полутора{rest}"
    if number.decimals == "5" and int(number.whole):
        return f"{numerals.cardinal(int(number.whole), Form('gen'))} с половиной {rest}"
    return f"{voice.say(number)} {rest}"
