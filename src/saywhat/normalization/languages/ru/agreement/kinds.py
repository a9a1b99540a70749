"""What a run of digits may be: a count, a rank, a year or a day, or a code."""

import re
from functools import lru_cache

from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.ru.agreement import counts, government, ranks, years
from saywhat.normalization.languages.ru.agreement.years import Kinds
from saywhat.normalization.languages.ru.context import Setting
from saywhat.normalization.languages.ru.declension import ONE

_COUNT, _RANK, _CODE = (Kind.CARDINAL,), (Kind.ORDINAL,), (Kind.DIGIT,)
_TOWN = re.compile(r", (?:г\.|[А-Я])")
_ALWAYS_RANKED = ("в.", "вв.", "вв", "в.в.", "эт.", "кл.")


@lru_cache(maxsize=16)
def kinds_of(setting: Setting) -> Kinds:
    """The likeliest first."""
    numeral, head = setting.numeral, setting.head
    if numeral.ending:
        return _with_ending(setting)
    if head.is_month and 0 < numeral.value <= 31 and _reaches_its_month(setting):
        return (Kind.DATE,)
    if setting.names_a_year and numeral.value:
        return years.before_the_noun(setting)
    if numeral.figures[0] == "0" and len(numeral.figures) > 1:
        return _CODE
    if head.partner and head.partner.ending and not head.preposition:  # 60–70-х.
        text = f"{numeral.figures}-{head.partner.ending}"
        return _with_ending(Setting(setting.token._replace(text=text)))
    if numeral.is_like_a_year and not _is_called_a_code(setting):
        return years.with_no_noun(setting)
    is_counted = counts.fitting(setting) and not counts.is_label(setting)
    if len(numeral.figures) > 2 and not is_counted:
        return _without_a_noun(setting)
    return _count_or_rank(setting) if head.noun.text else _COUNT


def _reaches_its_month(setting: Setting) -> bool:
    """Unlike the 5 of «рейс 5 на 10 мая»."""
    return not setting.head.preposition or setting.lead.word.text in ("с", "со", "от")


def _with_ending(setting: Setting) -> Kinds:
    """3-х is mostly трёх, and 3-м mostly третьем."""
    if not (forms := counts.with_ending(setting)):
        return _RANK
    if not ranks.of_rank(setting):
        return _COUNT
    noun = setting.head.noun
    if setting.numeral.ending.endswith(("х", "и")):
        is_dated = setting.names_a_year or setting.numeral.is_like_a_year
        is_counted = noun.lemma != "класс" and not is_dated
    else:
        is_plural = bool(noun.nouns) and all(one.plural for one in noun.nouns)
        is_counted = is_plural and forms[0].case in counts.fitting(setting)
    return _COUNT + _RANK if is_counted else _RANK + _COUNT


def _is_called_a_code(setting: Setting) -> bool:
    lead = setting.lead
    is_amount = lead.word.text == "(" or (lead.cases and not lead.follows("ends in", 1))
    return not is_amount and lead.follows("code", 4) and not lead.follows("balance", 4)


def _without_a_noun(setting: Setting) -> Kinds:
    figures, lead = setting.numeral.figures, setting.lead
    if len(figures) == 3:
        if setting.may_be_a_year:
            return (Kind.DATE, Kind.CARDINAL)
        is_described = setting.head.words and not counts.is_label(setting)
        return _count_or_rank(setting) if is_described else _COUNT + _CODE
    if len(figures) == 6 and _TOWN.match(setting.token.after):  # A postal code.
        return _CODE + _COUNT
    is_code = _is_called_a_code(setting) or (len(figures) > 5 and lead.follows("reference", 4))
    is_code |= len(figures) > 6 and not (lead.cases or lead.follows("parameter", 2))
    return _CODE + _COUNT if is_code and not figures.endswith("000") else _COUNT + _CODE


def _count_or_rank(setting: Setting) -> Kinds:
    """An ordinal often has no ending: 2 место, в 5 классе."""
    head, lead, value = setting.head, setting.lead, setting.numeral.value
    if head.abbreviation:
        is_quarter = (
            head.abbreviation in ("кв.", "кв") and value < 5 and head.rest.startswith(" 20")
        )
        return _RANK if is_quarter or head.abbreviation in _ALWAYS_RANKED else _COUNT
    agreeing = {form.case for form in ranks.agreeing(setting)}
    if not agreeing or not 0 < value < 1000 or counts.tells_the_hour(setting):
        return _COUNT
    if counts.is_label(setting) and not (lead.word.part == "noun" and head.noun.is_a("ranked")):
        return _COUNT
    fits = counts.fitting(setting)
    is_ranked = any(word.is_a("ranked") for word in head.words)
    is_governed = (is_ranked or lead.word.part != "verb") and not lead.word.is_a("approximate")
    if is_governed and not agreeing.isdisjoint(lead.cases) and fits.keys().isdisjoint(lead.cases):
        return _RANK
    is_ranked |= lead.word.text == "на" and agreeing >= {"loc"} and head.noun.is_a("measure")
    if fits and not is_ranked:
        return _COUNT
    if fits:
        is_rank = _is_rank_too(setting, agreeing)
    else:
        is_misspelt = head.noun.is_a("measure") and "gen" in agreeing  # 10 процента.
        is_apart = lead.word.part == "preposition" and agreeing.isdisjoint(lead.cases)
        is_singular = not all(one.plural for one in head.noun.nouns) or not head.noun.nouns
        is_rank = is_ranked or (is_singular and not (is_misspelt or is_apart))
    return _RANK + _COUNT if is_rank else _COUNT + _RANK


def _is_rank_too(setting: Setting, agreeing: set[str]) -> bool:
    """Where the noun could also be counted: 1 квартал, жильцы 2 этажа, на 41 минуте."""
    head, lead = setting.head, setting.lead
    if all(one.plural for one in head.noun.nouns):
        is_described = lead.word.part == "noun" or "gen" not in agreeing
        return setting.is_paired and is_described and head.noun.is_a("ranked in pairs")
    if head.preposition or setting.numeral.plurality == ONE:
        is_place = "loc" in agreeing and lead.word.text == "на" and setting.numeral.value > 1
        is_place |= "gen" in agreeing and not head.preposition and lead.word.is_a("in a rank")
        return is_place or (head.noun.is_a("always ranked") and not lead.word.is_a("counting"))
    if lead.word.part != "noun" or lead.word.is_a("parameter"):
        return False
    is_place = government.role_of_lead(setting)[0] in ("в", "на")
    is_sure = head.noun.is_a("always ranked") and not is_place
    return is_sure or government.expected_cases(setting)[0] == "gen"
