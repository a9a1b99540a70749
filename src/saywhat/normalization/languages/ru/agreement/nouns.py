"""The case of an abbreviated noun: на ул. Мира, по ст. 105, Тверской обл."""

import re
from collections.abc import Sequence

from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.ru import declension
from saywhat.normalization.languages.ru.context import Setting, setting_of
from saywhat.normalization.languages.ru.form import PLURAL, Form
from saywhat.normalization.languages.ru.lexicon import NOUNS, WEEKDAYS
from saywhat.normalization.languages.ru.morphology import look_up
from saywhat.normalization.languages.ru.values import Noun

_OF_A_LAW = ("п.", "пп.", "подп.", "ч.", "абз.", "ст.")
_OF_AN_ADDRESS = ("дом", "корпус", "квартира", "офис")
# The one before it in a list, whose case it shares: кроме д. Юильск и д. Нумто.
_LISTED = re.compile(
    rf"\b(?:(?:{any_of(NOUNS)}) ?[А-ЯЁ\d][\w.-]*(?: [А-ЯЁ]\w+)?|{any_of(WEEKDAYS)}\.?)"
    r"(,| и| или) $"
)


def of_noun(token: Token, noun: Noun) -> list[Form]:
    # A comma also parts the lines of an address, which are no list.
    while (last := _LISTED.search(token.before)) and (
        last[1] != "," or last[0].startswith(token.text) or noun.lemma in WEEKDAYS.values()
    ):
        token = token._replace(before=token.before[: last.start()])
    setting = setting_of(token)
    if noun.lemma in WEEKDAYS.values():
        return _of_a_weekday(setting)
    if noun.lemma in _OF_AN_ADDRESS and _goes_on_an_address(setting):
        return [Form()]
    expected, shown = _expected_cases(setting), _shown_cases(setting, noun)
    cases = [case for case in expected if case in shown] or shown[:1] or expected
    said = {declension.noun(noun.lemma, case, noun.plural): case for case in reversed(cases)}
    return [Form(case) for case in cases if case in said.values()]


def _goes_on_an_address(setting: Setting) -> bool:
    """With no comma: ул. Ленина д. 5."""
    lead = setting.lead
    return lead.word.is_a("labelled") or (setting.token.last_word.istitle() and bool(lead.earlier))


def _of_a_weekday(setting: Setting) -> list[Form]:
    """По средам, unlike с понедельника по среду."""
    lead = setting.lead
    if lead.word.text == "по" and {"с", "со"}.isdisjoint(map(str.lower, lead.earlier[-2:])):
        return [Form("dat", PLURAL)]
    return [Form(case) for case in lead.cases[:1]]


def _shown_cases(setting: Setting, noun: Noun) -> list[str]:
    """By an adjective before it, or by the name of a town or a person that is declined."""
    lead = setting.lead
    adjective, gender = lead.modifier or lead.word, declension.gender_of(noun.lemma)
    if adjective.adjectives:
        return [one.case for one in adjective.adjectives if one.gender == gender and not one.plural]
    if noun.lemma in ("город", "река", "профессор", "академик") and lead.cases:
        name = look_up(setting.token.next_word)
        is_declined = not name.text.endswith(("и", "о", "к"))  # Unlike Сочи and Омск.
        return [one.case for one in name.nouns if is_declined and one.case in lead.cases]
    return []


def _expected_cases(setting: Setting) -> Sequence[str]:
    lead = setting.lead
    if lead.word.text in ("в", "во", "на"):
        return ("acc", "loc") if lead.follows("motion", 2) else ("loc", "acc")
    if lead.word.text in ("по", "за", "под"):
        return lead.cases[::-1][:1]
    if lead.word.text in ("с", "со"):
        return ("ins", "gen") if lead.follows("with", 2) else lead.cases
    if lead.cases:
        return lead.cases[:1]
    if lead.word.text[-1:].isdecimal():
        return ("gen",) if lead.earlier[-1:] and lead.earlier[-1] in _OF_A_LAW else ("nom",)
    if lead.word.text == "см." or (lead.word.part == "verb" and lead.word.is_transitive):
        return "acc", "nom"
    if lead.word.lemma == "предусмотреть":
        return ("ins",)
    is_governed = lead.word.part == "noun" and lead.word.lemma != "адрес" and not lead.word.is_name
    return ("gen", "nom") if is_governed else ("nom", "gen")
