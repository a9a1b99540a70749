"""The case and gender of an ordinal: a rank, a year, a day, or a monarch's number."""

import re
from collections.abc import Iterator, Sequence

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.ru import TABLES, declension, numerals
from saywhat.normalization.languages.ru.context import Setting, setting_of
from saywhat.normalization.languages.ru.context.leads import Lead
from saywhat.normalization.languages.ru.form import CASES, PLURAL, Form
from saywhat.normalization.languages.ru.lexicon import RANKED
from saywhat.normalization.languages.ru.morphology import Reading, Word, look_up, plain
from saywhat.normalization.languages.ru.values import Noun

_QUEENS = tuple(TABLES.groups["queen"])
_KING_CASES = {"а": "gen", "я": "gen", "ы": "gen", "у": "dat", "ю": "dat", "е": "loc"}
_QUEEN_CASES = {"а": "nom", "я": "nom", "у": "acc", "ю": "acc"}
_PREDICATE = re.compile(r"( [—–-])? (\w+)")
_FULL_ENDINGS = ("го", "му", "ми")


def expected_cases(setting: Setting) -> Sequence[str]:
    """Of a year or a rank, by what comes before it."""
    lead = setting.lead
    if lead.word.part == "preposition":
        match lead.word.text:
            case "в" | "во":
                return "loc", "acc"
            case "с" | "со" if setting.head.preposition:
                return ("gen",)
        return lead.cases
    if lead.word.is_a("born or died"):
        return ("loc",)
    if lead.is_month or lead.word.is_a("period"):
        return ("gen",)
    if lead.word.part in ("verb", "participle"):
        return ("acc", "ins", "gen") if lead.word.is_transitive else ("ins", "nom", "gen")
    is_governed = lead.word.part == "noun" and lead.word.lemma != "год"
    is_governed &= (
        bool(setting.head.abbreviation) or lead.word.is_a("event") or not lead.word.is_name
    )
    is_title = lead.word.text == "»" and setting.head.abbreviation
    return ("gen", "nom") if is_governed or is_title else ("nom", "gen")


def agreeing(setting: Setting) -> list[Form]:
    """The forms in which an ordinal agrees with the words after it."""
    head = setting.head
    if head.abbreviation in RANKED:
        gender = declension.gender_of(RANKED[head.abbreviation].lemma)
        cases = ("gen",) if head.abbreviation.endswith("р.") else CASES
        readings = [
            Reading(case, gender, plural, False) for case in cases for plural in (False, True)
        ]
    elif head.words:
        readings = _shared([(*word.adjectives, *word.nouns) for word in head.words])
    else:
        return []
    if head.preposition:
        readings = [one._replace(case=case) for one in readings for case in CASES]
    return list(dict.fromkeys(_forms_for(readings, setting)))


def _shared(words: list[tuple[Reading, ...]]) -> list[Reading]:
    """The first word's readings, narrowed by each word after it that agrees with some."""
    readings = list(words[0])
    for others in words[1:]:
        readings = [
            other._replace(plural=one.plural)
            for one in readings
            for other in others
            if one.case == other.case and (one.plural or one.gender == other.gender)
        ] or readings
    return readings


def _forms_for(readings: list[Reading], setting: Setting) -> Iterator[Form]:
    is_plural = all(one.plural for one in readings)
    for case, gender, plural, animate in readings:
        if case == "acc" and animate and (plural or gender == "m"):
            case = "gen"
        if not plural:
            yield Form(case, gender)
            continue
        if _ending(setting) or (is_plural and setting.numeral.is_roman and not setting.is_paired):
            yield Form(case, PLURAL)  # 90-е годы, XX игры.
        if setting.is_paired or setting.numeral.is_like_a_year:
            yield Form(case, gender)  # 5 и 6 классы.


def _ending(setting: Setting) -> str:
    """Its own, or that which it shares: 60–70-х."""
    partner = setting.head.partner
    is_shared = partner and not setting.head.preposition
    return setting.numeral.ending or (partner.ending if partner and is_shared else "")


def of_rank(setting: Setting, noun: Noun | None = None) -> list[Form]:
    if setting.head.is_month and not _ending(setting):
        return of_day(setting)
    is_bare_year = not (_ending(setting) or setting.head.abbreviation or setting.names_a_year)
    found = [] if is_bare_year and setting.may_be_a_year else agreeing(setting)
    if _ending(setting):
        found = _ending_so(found, setting) or _ending_so(_any_forms(setting), setting)
    elif len(found) == 1:
        return found
    expected = expected_cases(setting)
    if not _ending(setting) and (not found or setting.head.abbreviation):
        expected = _of_a_year(expected, setting)
        found = found or [Form(case) for case in expected]
    chosen = [form for case in expected for form in found if form.case == case]
    is_settled = setting.lead.cases or setting.head.abbreviation or not setting.head.words
    return _distinct(chosen if chosen and is_settled else [*chosen, *found], setting, noun)


def _of_a_year(expected: Sequence[str], setting: Setting) -> Sequence[str]:
    """With no noun to show the case, only the likeliest is offered after a preposition."""
    lead = setting.lead
    if lead.word.text == "на" and setting.head.abbreviation in ("эт.", "км", "мин."):
        return "loc", "acc"
    if lead.cases:
        return expected[:1]
    return ("nom", "gen") if lead.word.part in ("verb", "participle") else expected


def _any_forms(setting: Setting) -> list[Form]:
    """A round number with no noun is a decade, and any other is masculine."""
    is_round = setting.numeral.figures.endswith("0") and not setting.head.is_month
    is_year = setting.numeral.is_like_a_year
    genders = (PLURAL, "m", "f", "n") if is_round and not is_year else ("m", "f", "n", PLURAL)
    if is_year:
        genders = ("m", PLURAL, "n", "f") if is_round else ("m", "n", "f", PLURAL)
    matching = ([Form(case, gender) for case in CASES] for gender in genders)
    found = [own for forms in matching if (own := _ending_so(forms, setting))]
    if is_round and not is_year and _ending(setting) == "м":
        found.reverse()
    return found[0] if is_year and found else [form for own in found for form in own]


def _ending_so(forms: list[Form], setting: Setting) -> list[Form]:
    """A misspelt ending, such as that of 3-ая, still tells by its last letter."""
    ending, number = plain(_ending(setting)), setting.numeral.value or 1
    said = {form: numerals.ordinal(number, form) for form in forms}
    for tail in (ending, ending[-2:] if ending.endswith(_FULL_ENDINGS) else ending[-1]):
        if found := [form for form in forms if said[form].endswith(tail)]:
            return found
    return []


def _distinct(forms: list[Form], setting: Setting, noun: Noun | None) -> list[Form]:
    """The first of those that sound alike."""
    if len(forms) < 2:
        return forms
    found: dict[tuple[str, str], Form] = {}
    for form in forms:
        of_noun = declension.noun(noun.lemma, form.case) if noun else ""
        found.setdefault((declension.adjective("пятый", form.case, form.gender), of_noun), form)
    return list(found.values())


def of_day(setting: Setting) -> list[Form]:
    """With no preposition it says when, in the genitive, unless the day is only named."""
    lead = setting.lead
    if lead.word.text == "," and lead.earlier and look_up(lead.earlier[-1]).is_a("day"):
        # It shares the preposition of на вторник, 4 февраля.
        before = setting.token.before.rpartition(lead.earlier[-1])[0]
        lead = setting_of(setting.token._replace(before=before)).lead
        return [Form(_after_a_preposition(lead) if lead.word.part == "preposition" else "gen", "n")]
    if lead.word.part == "preposition":
        return [Form(_after_a_preposition(lead), "n")]
    if _names_the_day(setting):
        return [Form("nom", "n"), Form("gen", "n")]
    is_sure = lead.word.part in ("noun", "verb") or (lead.word.text == "(" or not lead.word.text)
    return [Form("gen", "n")] if is_sure else [Form("gen", "n"), Form("nom", "n")]


def _after_a_preposition(lead: Lead) -> str:
    if lead.word.text in ("с", "со") and lead.follows("with", 2):
        return "ins"
    return "gen" if lead.word.text in ("в", "во") else lead.cases[0]


def _names_the_day(setting: Setting) -> bool:
    """Дата: 5 мая. Сегодня 5 мая. 9 мая — праздник."""
    lead, head = setting.lead, setting.head
    if lead.word.text in (":", "—", "–", "-"):
        return lead.follows("names a day", 4)
    if lead.word.part == "verb":
        return lead.word.is_a("names a day")
    if lead.word.text:
        return lead.word.is_a("names a day") and not head.next_word
    predicate = _PREDICATE.match(head.rest)
    word = look_up(predicate[2]) if predicate else Word()
    is_defined = word.is_a("copula") or (bool(predicate and predicate[1]) and word.is_a("holiday"))
    return is_defined or not head.rest.strip(" .")


def of_name(setting: Setting) -> list[Form]:
    """It agrees with the word before it: Петра I, в главе IV."""
    written = setting.token.last_word.lstrip("«")
    name, word = plain(written), look_up(written)
    if not name:
        return [Form()]
    if not written.istitle() or word.is_a("labelled", "ranked"):
        readings = [one for one in word.nouns if not one.plural]
        readings.sort(key=lambda one: one.animate)  # A numbered глава is no chief.
        return [Form(one.case, one.gender) for one in readings[:1]]
    if name.startswith(_QUEENS):
        return [Form(_QUEEN_CASES.get(name[-1], "gen"), "f")]
    kings = [one for one in word.nouns if one.gender == "m" and not one.plural]
    if kings and word.is_name and kings[0].animate and name[-1] not in "ая":
        return [Form(kings[0].case.replace("acc", "gen"))]
    is_instrumental = name.endswith(("ом", "ем", "ой", "ей"))
    return [Form("ins" if is_instrumental else _KING_CASES.get(name[-1], "nom"))]


def of_adjective(token: Token) -> list[Form]:
    """Of one that was abbreviated: 76-мм пушкой."""
    setting = setting_of(Token("1-й", token.before, token.after))
    found = agreeing(setting)
    singular = [form for form in found if form.gender != PLURAL]
    if setting.lead.word.text[-1:].isdecimal():  # Две 76-мм пушки.
        return [form for form in found if form.gender == PLURAL][:1] or [Form("gen", PLURAL)]
    expected = [form for case in expected_cases(setting) for form in found if form.case == case]
    return _distinct([*expected, *singular, *found], setting, None)[:1]
