"""What a bare run of digits may be: a count, a rank, a year or a day, or a code."""

import re
from functools import lru_cache

from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.agreement import counts, government, ranks
from saywhat.normalization.languages.ru.context import Setting
from saywhat.normalization.languages.ru.declension import ONE, ROUND
from saywhat.normalization.languages.ru.morphology import plain

CARDINAL, ORDINAL, DATE, DIGIT = "CARDINAL", "ORDINAL", "DATE", "DIGIT"

_ERA = re.compile(r" (?:до )?н(?:\.|ашей)")
# A season, as in 2007/08, or a size.
_PAIR_AHEAD = re.compile(r" ?[/xх×] ?\d")
_PAIR_BEHIND = re.compile(r"\d ?[/xх×] ?$")
_CITATION_ENDS = re.compile(r"\.|, \d+ ?с\b")
_TOWN = re.compile(r", (?:г\.|[А-Я])")
_CODE_CUES = tuple(map(plain, TABLES.groups["code"]))
_NO_CUES = tuple(map(plain, TABLES.groups["no code"]))
_REFERENCE_CUES = tuple(map(plain, TABLES.groups["reference"]))
_ALWAYS_RANKED = ("в.", "вв.", "вв", "в.в.", "эт.", "кл.")
_OF_TIME = frozenset("в во с со к до по после на за между от около ок.".split())
_APPROXIMATE = frozenset("около более менее свыше порядка больше меньше".split())


@lru_cache(maxsize=16)
def kinds_of(setting: Setting) -> tuple[str, ...]:
    """The likeliest first."""
    numeral, head = setting.numeral, setting.head
    if numeral.ending:
        return _with_ending(setting)
    if head.is_month and 0 < numeral.value <= 31 and _reaches_its_month(setting):
        return (DATE,)
    if setting.names_a_year and numeral.value:
        return _before_year_noun(setting)
    if numeral.figures[0] == "0" and len(numeral.figures) > 1:
        return (DIGIT,)
    if head.partner and head.partner.ending and not head.preposition:
        return _with_ending(
            Setting(setting.token._replace(text=f"{numeral.figures}-{head.partner.ending}"))
        )
    if numeral.is_like_a_year and not _is_cued(setting, _CODE_CUES):
        return _like_a_year(setting)
    if len(numeral.figures) > 2 and not _counts_something(setting):
        return (
            (DATE, CARDINAL)
            if setting.may_be_a_year and numeral.value < 1000
            else _without_a_noun(setting)
        )
    return _count_or_rank(setting) if head.words or head.abbreviation else (CARDINAL,)


def _reaches_its_month(setting: Setting) -> bool:
    """Unlike the 5 of «рейс 5 на 10 мая»."""
    preposition = setting.head.preposition
    return not preposition or setting.lead.word.text in ("с", "со", "от")


def _with_ending(setting: Setting) -> tuple[str, ...]:
    if not counts.with_ending(setting):
        return (ORDINAL,)
    head, ending = setting.head, setting.numeral.ending
    if not ranks.of_rank(setting):
        return (CARDINAL,)
    is_counted = counts.with_ending(setting)[0].case in counts.fitting(setting)
    if ending.endswith(("х", "и")):
        is_counted = head.noun.lemma != "класс" and not setting.names_a_year
        is_counted &= not setting.numeral.is_like_a_year
    else:
        is_counted &= bool(head.words) and all(one.plural for one in head.noun.nouns)
    return (CARDINAL, ORDINAL) if is_counted else (ORDINAL, CARDINAL)


def _before_year_noun(setting: Setting) -> tuple[str, ...]:
    """1992 года is a date, and 92 года a count."""
    head, value = setting.head, setting.numeral.value
    if head.abbreviation in ("г", "г."):
        return (DATE,) if is_year_before_g(setting) else (CARDINAL,)
    if value >= 1000 or head.noun.text == "году" or head.abbreviation or _ERA.match(head.rest):
        return (DATE,)
    lead = setting.lead
    if lead.is_month or lead.word.is_a("period") or (lead.partner and lead.partner.is_like_a_year):
        return (DATE,)
    if head.partner and head.partner.value >= 1000:
        return (DATE,) if value > 100 else (CARDINAL,)
    if head.noun.text in ("годы", "годов", "годах") or not counts.fitting(setting):
        return (DATE,)
    is_span = value < 125 or lead.word.is_a("span") or head.next_word in ("назад", "спустя")
    return (CARDINAL,) if value < 30 else (CARDINAL, DATE) if is_span else (DATE, CARDINAL)


def is_year_before_g(setting: Setting) -> bool:
    """«Г» is also a gram."""
    numeral, head = setting.numeral, setting.head
    if _ERA.match(head.rest) or (numeral.is_like_a_year and numeral.value % 50):
        return True
    lead = setting.lead
    if lead.is_month or lead.word.is_a("period") or (lead.partner and lead.partner.value > 1700):
        return True
    if lead.word.is_a("parameter") or numeral.value > 2100:
        return False
    has_period = head.abbreviation == "г."
    if numeral.is_like_a_year:
        return (
            (has_period and numeral.value > 1500)
            or (lead.word.text in ("в", "с", "к")
            and (has_period or numeral.value > 1500))
        )
    return has_period and lead.word.text in ("в", "с", "к") and numeral.value % 50 > 0


def _counts_something(setting: Setting) -> bool:
    return bool(counts.fitting(setting)) and not counts.is_label(setting)


def _like_a_year(setting: Setting) -> tuple[str, ...]:
    lead, head, numeral = setting.lead, setting.head, setting.numeral
    if lead.is_month and not (head.abbreviation or head.noun.is_a("measure")):
        return (DATE,)
    if _PAIR_AHEAD.match(setting.token.after) or _PAIR_BEHIND.search(setting.token.before):
        return (CARDINAL,)
    if counts.is_label(setting):
        return (CARDINAL, DATE) if lead.word.is_a("event") else (CARDINAL, DIGIT)
    is_dated = lead.word.text in _OF_TIME and lead.word.text not in _APPROXIMATE
    if counts.fitting(setting):
        is_plural = any(one.plural and one.case == "gen" for one in head.noun.nouns)
        is_sure = head.abbreviation or head.noun.is_a("measure") or numeral.count == ROUND
        if is_sure or not is_dated:
            return (CARDINAL,)
        return (CARDINAL, DATE) if is_plural and numeral.value % 10 == 0 else (DATE, CARDINAL)
    if lead.word.text in _APPROXIMATE - {"около"} or (
        lead.word.text != "(" and not is_dated and lead.follows("parameter", 2)
    ):
        return CARDINAL, DATE
    if not lead.cases and _is_in_a_citation(setting):
        return CARDINAL, DATE
    is_value = lead.word.part in ("verb", "adverb") or lead.word.text in (":", "—", "–", "=")
    is_value |= lead.word.text[-1:].isdecimal()
    if is_value and not (setting.is_paired or _is_cued(setting, ("год", "дат"))):
        return CARDINAL, DATE
    is_amount = (numeral.value % 100 == 0 and numeral.value < 1900) or numeral.value > 2060
    return (CARDINAL, DATE) if is_amount else (DATE, CARDINAL)


def _is_in_a_citation(setting: Setting) -> bool:
    """As in «— М., 1990. — 320 с.», where a year is read plainly, like the numbers around it."""
    is_set_off = setting.lead.word.text in (",", "—", "–", "")
    return (
        is_set_off
        and _CITATION_ENDS.match(setting.head.rest) is not None
        and "(" not in setting.token.before
    )


def _is_cued(setting: Setting, cues: tuple[str, ...]) -> bool:
    lead = setting.lead
    recent = [*map(plain, lead.earlier[-4:]), lead.word.text]
    return any(one.startswith(cues) and not one.startswith(_NO_CUES) for one in recent)


def _without_a_noun(setting: Setting) -> tuple[str, ...]:
    figures = setting.numeral.figures
    if len(figures) == 3 and setting.head.words and not counts.is_label(setting):
        return _count_or_rank(setting)
    is_round = figures.endswith("000") or (setting.lead.cases and figures.endswith("00"))
    is_code = len(figures) > 6 or (len(figures) > 3 and _is_cued(setting, _CODE_CUES))
    is_code |= len(figures) > 5 and _is_cued(setting, _REFERENCE_CUES)
    if len(figures) == 6 and _TOWN.match(setting.token.after):  # A postal code.
        return DIGIT, CARDINAL
    return (DIGIT, CARDINAL) if is_code and not is_round else (CARDINAL, DIGIT)


def _count_or_rank(setting: Setting) -> tuple[str, ...]:
    """An ordinal often has no ending: 2 место, в 5 классе."""
    head, lead, value = setting.head, setting.lead, setting.numeral.value
    if head.abbreviation:
        is_quarter = head.abbreviation == "кв." and value < 5 and head.rest.startswith(" 20")
        return (ORDINAL,) if is_quarter or head.abbreviation in _ALWAYS_RANKED else (CARDINAL,)
    agreeing = {form.case for form in ranks.agreeing(setting)}
    if not agreeing or not 0 < value < 1000 or counts.tells_the_hour(setting):
        return (CARDINAL,)
    if counts.is_label(setting) and not (lead.word.part == "noun" and head.noun.is_a("ranked")):
        return (CARDINAL,)
    fits = counts.fitting(setting)
    is_governed = lead.word.part != "verb" and lead.word.text not in _APPROXIMATE
    if is_governed and not agreeing.isdisjoint(lead.cases) and fits.keys().isdisjoint(lead.cases):
        return (ORDINAL,)
    is_ranked = any(word.is_a("ranked") for word in head.words)
    is_ranked |= lead.word.text == "на" and agreeing >= {"loc"} and head.noun.is_a("measure")
    if fits and not is_ranked:
        return (CARDINAL,)
    if fits:
        is_rank = _is_rank_too(setting, agreeing)
    else:
        is_misspelt = head.noun.is_a("measure") and "gen" in agreeing  # 10 процента.
        is_apart = lead.word.part == "preposition" and agreeing.isdisjoint(lead.cases)
        is_singular = not all(one.plural for one in head.noun.nouns) or not head.noun.nouns
        is_rank = is_ranked or (is_singular and not (is_misspelt or is_apart))
    return (ORDINAL, CARDINAL) if is_rank else (CARDINAL, ORDINAL)


def _is_rank_too(setting: Setting, agreeing: set[str]) -> bool:
    """Where the noun could also be counted: 1 квартал, жильцы 2 этажа, на 41 минуте."""
    head, lead = setting.head, setting.lead
    if all(one.plural for one in head.noun.nouns):
        is_described = lead.word.part == "noun" or "gen" not in agreeing
        return setting.is_paired and is_described and head.noun.is_a("ranked in pairs")
    if head.preposition or setting.numeral.count == ONE:
        is_place = "loc" in agreeing and lead.word.text == "на" and setting.numeral.value > 1
        return is_place or (head.noun.is_a("always ranked") and not lead.word.is_a("counting"))
    if lead.word.part != "noun" or lead.word.is_a("parameter"):
        return False
    is_place = government.role_of_lead(setting)[0] in ("в", "на")
    is_sure = head.noun.is_a("always ranked") and not is_place
    return is_sure or government.expected_cases(setting)[0] == "gen"
