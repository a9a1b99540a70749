"""The cases that the words before a cardinal make likely, the likeliest first."""

from collections.abc import Sequence

from saywhat.normalization.languages.ru.context import Setting
from saywhat.normalization.languages.ru.declension import ONE
from saywhat.normalization.languages.ru.form import DIRECT
from saywhat.normalization.languages.ru.morphology import Word, look_up

_DEVERBAL = ("ние", "тие", "ция", "ство")
_OF_A_PLACE = ("в", "во", "на", "у")
_OF_A_PURPOSE = ("на", "для", "за", "из", "от")


def expected_cases(setting: Setting) -> Sequence[str]:
    lead = setting.lead
    if setting.head.preposition in ("x", "х", "×") and not lead.cases:
        return ("nom",)
    if lead.word.part == "preposition":
        cases = _after_a_preposition(setting)
    elif lead.cases:
        is_subject = lead.word.is_a("adverbial") and verb_follows(setting)
        is_subject &= any(one.animate for one in setting.head.noun.nouns)
        cases = ("nom", *lead.cases) if is_subject else (*lead.cases, *DIRECT)
    elif lead.word.part == "noun":
        cases = ("gen", *DIRECT) if _noun_governs(setting) else ("nom", "gen", "acc")
    else:
        cases = ("acc", "nom") if _is_an_object(setting) else DIRECT
    if lead.modifier:
        agreeing = [one.case for one in lead.modifier.adjectives if one.plural and not one.animate]
        return [case for case in cases if case in agreeing] or agreeing or cases
    return cases


def _is_an_object(setting: Setting) -> bool:
    verb, head = setting.lead.word, setting.head
    if verb.is_a("costs"):
        return bool(head.abbreviation) or not head.words or head.noun.is_a("measure")
    if verb.is_a("subject follows") and verb.text.endswith(("ли", "ют", "ят")):
        counted = look_up(head.next_word) if head.noun.is_a("share") else head.noun
        return not any(one.animate for one in counted.nouns)
    return verb.is_transitive


def _after_a_preposition(setting: Setting) -> Sequence[str]:
    lead, head, numeral = setting.lead, setting.head, setting.numeral
    match lead.word.text:
        case "в" | "во" if head.preposition == "из" or _says_where(setting):
            return "loc", "acc"
        case "по" if numeral.plurality == ONE or numeral.figures in ("1000", "1 000"):
            return "dat", "acc"
        case "с" | "со" if (
            head.preposition or head.next_word == "по" or "до" in setting.token.after.split()
        ):
            return ("gen",)
        case "с" | "со" if head.noun.text and not (
            lead.follows("change", 6) or head.noun.is_a("of time")
        ):
            return "ins", "gen"
    return lead.cases


def _says_where(setting: Setting) -> bool:
    """В 5 км от города, в 80% случаев, из 90 семей в 30% есть дети."""
    head = setting.head
    is_round = head.noun.text == "финала" and not setting.lead.follows("motion", 2)
    if head.abbreviation == "%" and "из" in map(str.lower, setting.lead.earlier):
        return verb_follows(setting) or Word(head.next_word).is_a("distance")
    if head.abbreviation in ("км", "м") and setting.lead.follows("located", 4):
        return True
    return is_round or head.noun.is_a("distance") or Word(head.next_word).is_a("distance")


def verb_follows(setting: Setting) -> bool:
    return look_up(setting.head.next_word).part == "verb"


def role_of_lead(setting: Setting) -> tuple[str, Word]:
    """What stands before the noun before the number, past its adjectives, and the word before that.

    A preposition is given as itself, and any other word as its part of speech.
    """
    others = (one for one in setting.lead.words_before() if one.part not in ("adjective", "adverb"))
    first = next(others, Word())
    return (
        (first.text, next(others, Word())) if first.part == "preposition" else (first.part, Word())
    )


def _noun_governs(setting: Setting) -> bool:
    """Гибель пяти человек, unlike высотой пять метров and живёт в селе пять человек."""
    noun, head = setting.lead.word, setting.head
    if not head.noun.text or noun.is_name or setting.lead.is_month or noun.is_a("of time"):
        return False
    if noun.is_a("person") and head.noun.lemma == "год":  # Девочка двенадцати лет.
        return noun.nouns[0].case != "dat" or noun.nouns[0].plural
    role, earlier = role_of_lead(setting)
    is_measured = head.noun.is_a("measure") or bool(head.abbreviation)
    if head.noun.is_a("share") and (counted := look_up(head.next_word)).part == "noun":
        is_measured = counted.is_a("measure")
    if noun.text == "участие" and role == "verb":  # The subject of принять участие comes after.
        return False
    is_relational = noun.is_a("governor", "period")
    is_deverbal = noun.lemma.endswith(_DEVERBAL) and not noun.is_a("concrete")
    if noun.is_a("parameter") or (is_measured and role in ("", "noun")):
        return False
    if role in ("", "verb", "function", "other"):
        is_direct = any(one.case in DIRECT for one in noun.nouns[:2])
        return is_relational or (is_deverbal if is_measured else is_direct)
    if role == "noun" and verb_follows(setting) and not is_relational:
        return False
    if (
        role in _OF_A_PURPOSE
        and is_measured
        and (earlier.part == "verb" or earlier.is_a("parameter"))
    ):
        return False
    is_place = role in _OF_A_PLACE and earlier.part != "verb"
    return is_relational or (is_deverbal and not is_place)
