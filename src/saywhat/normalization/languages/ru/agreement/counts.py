"""The forms of a cardinal. Its noun says which are possible, and its lead which is meant."""

from collections.abc import Iterator, Sequence

from saywhat.normalization.languages.ru import numerals
from saywhat.normalization.languages.ru.agreement.government import expected_cases
from saywhat.normalization.languages.ru.context import Setting
from saywhat.normalization.languages.ru.declension import FEW, MANY, ONE, PART, count_of
from saywhat.normalization.languages.ru.form import (
    ANIMATE,
    CASES,
    COLLECTIVE,
    DIRECT,
    HALF,
    PLURAL,
    Form,
)
from saywhat.normalization.languages.ru.morphology import Reading, Word, look_up
from saywhat.normalization.values import Number

_OBLIQUE = ("gen", "dat", "ins", "loc")
_HOURS = ("в", "до", "с", "к", "после", "около", "на")


def _cases(count: str, noun: Reading) -> Sequence[str]:
    """Those of a number that leave its noun in that form."""
    if count == ONE:
        return () if noun.plural else (noun.case,)
    if noun.case != "gen":
        return (noun.case,) if noun.plural and noun.case not in DIRECT else ()
    if count == FEW:
        return ("gen",) if noun.plural else DIRECT
    if count == PART or noun.plural:
        return (*DIRECT, "gen") if count == MANY else CASES
    return ()


def _fitting(count: str, word: Word) -> Iterator[Form]:
    if count == ONE and word.is_a("collective") and word.lemma != "ребенок":  # Одни сутки.
        yield from (Form(one.case, PLURAL) for one in word.nouns)
    for reading in word.nouns:
        variant = ANIMATE if count == ONE and reading.animate and reading.case == "acc" else ""
        yield from (Form(case, reading.gender, variant) for case in _cases(count, reading))
    if count == FEW and word.adjectives:  # Два рабочих, две столовые.
        for reading in word.adjectives:
            if reading.plural and reading.case in ("nom", "gen"):
                yield from (Form(case, "m" if reading.case == "gen" else "f") for case in DIRECT)
    if not word.nouns:
        for reading in word.adjectives:
            yield from (Form(case, reading.gender) for case in _cases(count, reading))


def fitting(setting: Setting) -> dict[str, Form]:
    """By case, the forms in which the number can count the noun after it."""
    head = setting.head
    if head.abbreviation:
        return {case: Form(case, head.unit_gender) for case in CASES}
    if tells_the_hour(setting):
        return {}
    count = (head.partner or setting.numeral).plurality
    for word in reversed(head.words):
        if word is not head.noun and word.part == "adjective" and _agreeing(word, head.noun):
            continue
        if count == ONE and word is head.noun and head.words[1:]:  # Стрелкового полка is no shelf.
            word = word._replace(nouns=_agreeing(head.words[-2], word) or word.nouns)
        if found := list(_fitting(count, word)):
            if head.preposition:
                return {case: Form(case, found[0].gender) for case in CASES}
            return {form.case: form for form in reversed(found)}
    return {}


def _agreeing(adjective: Word, noun: Word) -> tuple[Reading, ...]:
    forms = {one[:3] for one in adjective.adjectives}
    return tuple(one for one in noun.nouns if one[:3] in forms)


def tells_the_hour(setting: Setting) -> bool:
    """В два ночи, unlike на две ночи."""
    noun = setting.head.noun
    if not noun.is_a("time of day"):
        return False
    lead = setting.lead.word.text
    is_count = lead == "на" and noun.text in ("ночи", "дня")
    is_count |= noun.text == "дня" and (setting.head.partner or setting.numeral).plurality == ONE
    return lead in _HOURS and not is_count


def is_label(setting: Setting) -> bool:
    """Whether it names the thing before it, as in рейс 21 and Windows 10."""
    lead, head = setting.lead, setting.head
    if lead.is_attached or lead.word.text in ("№", "#", "§"):
        return True
    if setting.token.after[:1] == ")" and "(" not in setting.token.before:  # An item of a list.
        return True
    if lead.modifier or (lead.partner and head.noun.is_a("always ranked")):
        return False
    if not (lead.is_foreign or lead.word.is_a("labelled")):
        return False
    is_counted = head.abbreviation or head.noun.is_a("measure") or setting.numeral.plurality != ONE
    return bool(head.partner and not head.abbreviation) or not (is_counted and fitting(setting))


def _expected(setting: Setting) -> Sequence[str]:
    """An earlier number of its list may have a noun that shows the case of both."""
    expected = expected_cases(setting)
    if not (sibling := setting.lead.sibling):
        return expected
    shown = {form.case for form in _fitting(sibling[0].plurality, look_up(sibling[1]))}
    return [case for case in expected if case in shown] or expected


def of_quantity(setting: Setting, number: Number) -> list[Form]:
    """With a unit, which then gives the gender."""
    fits = fitting(setting) if setting.head.noun.is_a("measure") and not number.fraction else {}
    expected = _expected(setting)
    cases = [case for case in expected if case in fits] or list(fits) or expected
    return [Form(_heard_case(case, number, "f")) for case in cases]


def of_number(setting: Setting, number: Number) -> list[Form]:
    if number.scale or number.fraction:
        return of_quantity(setting, number)
    if setting.numeral.ending:
        return with_ending(setting)
    if is_label(setting):
        return [Form()]
    fits, expected = fitting(setting), _expected(setting)
    found = [fits[case] for case in expected if case in fits] or _in_order(fits)
    if list(fits) == ["gen"] and "gen" not in expected and len(number.whole) > 1:
        is_animate = any(one.animate for one in setting.head.noun.nouns)
        is_object = (setting.numeral.plurality == ONE or is_animate) and expected[0] == "acc"
        # Writers often leave the plural after a long number: составил 172 рублей.
        found = found if is_object else [found[0]._replace(case=expected[0])]
    if not found:
        gender = _gender_without_a_noun(setting)
        found = [Form(case, gender) for case in expected]
    return [_as_heard(_with_variant(form, number, setting, expected[0]), number) for form in found]


def _in_order(fits: dict[str, Form]) -> list[Form]:
    return [fits[case] for case in CASES if case in fits]


def _gender_without_a_noun(setting: Setting) -> str:
    """That of the noun after из, in одна из книг."""
    head = setting.head
    if head.next_word == "из" and not head.words:
        of = Setting(setting.token._replace(after=head.rest.removeprefix(" из"))).head.noun
        return of.nouns[0].gender if of.nouns and of.nouns[0].plural else "m"
    return "m"


def _with_variant(form: Form, number: Number, setting: Setting, expected: str) -> Form:
    noun = setting.head.noun
    if numerals.is_one_and_a_half(number):
        agrees = any(form.case in _cases(FEW, reading) for reading in noun.nouns)
        return form._replace(variant=HALF) if agrees or setting.head.abbreviation else form
    if number.whole not in ("2", "3", "4") or not number.is_integer or expected not in DIRECT:
        return form
    plurals = [one for one in noun.nouns if one.plural and one.case == "gen"]
    is_animate = plurals[0].animate if plurals else noun.part == "participle"
    if is_animate and expected == "acc":  # Задержали трёх подозреваемых.
        return Form("gen")
    return Form("nom", variant=COLLECTIVE) if plurals and noun.is_a("collective") else form


def _as_heard(form: Form, number: Number) -> Form:
    """Forms that sound alike become one, so that the trees are asked less often."""
    if form.variant:
        return form
    gender = form.gender if number.is_integer and count_of(number.whole) in (ONE, FEW) else "m"
    return Form(_heard_case(form.case, number, gender if number.is_integer else "f"), gender)


def _heard_case(case: str, number: Number, gender: str) -> str:
    """The accusative differs only in одну and тысячу."""
    fraction = number.fraction.numerator if number.fraction else number.decimals
    runs = (number.whole[:-3], fraction, number.whole if gender == "f" else "")
    differs = any(count_of(run) == ONE for run in runs)
    return "nom" if case == "acc" and not differs else case


def with_ending(setting: Setting) -> list[Form]:
    """The cardinal's forms that end as written: 2-х, 5-ти."""
    figures, ending = setting.numeral
    if not figures.isdecimal() or count_of(figures) == ONE:
        return []
    ending = ending.replace("ё", "е")
    said = {
        case: numerals.cardinal(int(figures), Form(case)).replace("ё", "е") for case in _OBLIQUE
    }
    # The ending of 5-ти is often put on any number.
    cases = [case for case in _OBLIQUE if said[case].endswith(ending)] or ["gen"] * (ending == "ти")
    return [Form(case) for case in cases[:1]]


def of_time(setting: Setting) -> list[Form]:
    lead = setting.lead
    case = lead.cases[0] if lead.word.part == "preposition" else "nom"
    return [Form(case)]
