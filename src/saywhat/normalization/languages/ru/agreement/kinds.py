"""What a bare run of digits may be: a count, a rank, a year or a day, or a code."""

import re
from functools import lru_cache

from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.agreement import counts, ranks
from saywhat.normalization.languages.ru.context import Setting
from saywhat.normalization.languages.ru.declension import ONE, ROUND
from saywhat.normalization.languages.ru.morphology import plain

CARDINAL, ORDINAL, DATE, DIGIT = "CARDINAL", "ORDINAL", "DATE", "DIGIT"

_ERA = re.compile(r" (?:до )?н(?:\.|ашей)")
_CODE_CUES = tuple(map(plain, TABLES.groups["code"]))
_REFERENCE_CUES = tuple(map(plain, TABLES.groups["reference"]))
_OF_TIME = frozenset("в во с со к до по после на за между от около ок.".split())
_APPROXIMATE = frozenset("около более менее свыше порядка больше меньше".split())
_YEAR_NOUNS = ("г.", "г", "гг.", "гг", "г.г.", "г. г.", "г. р.", "г.р.")
_YEAR_WORDS = frozenset("год года году годом годе годы годов годам годами годах".split())


@lru_cache(maxsize=16)
def kinds_of(setting: Setting) -> tuple[str, ...]:
    """The likeliest first."""
    numeral, head = setting.numeral, setting.head
    if numeral.ending:
        return _with_ending(setting)
    if head.is_month and 0 < numeral.value <= 31 and _reaches_its_month(setting):
        return (DATE,)
    if names_a_year(setting) and numeral.value:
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
        return _without_a_noun(setting)
    return _count_or_rank(setting) if head.words or head.abbreviation else (CARDINAL,)


def names_a_year(setting: Setting) -> bool:
    return setting.head.noun.text in _YEAR_WORDS or setting.head.abbreviation in _YEAR_NOUNS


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
        is_counted = head.noun.lemma != "класс" and head.noun.text not in _YEAR_WORDS
        is_counted &= not setting.numeral.is_like_a_year
    else:
        is_counted &= not head.abbreviation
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
            or lead.word.text in ("в", "с", "к")
            and (has_period or numeral.value > 1500)
        )
    return has_period and lead.word.text in ("в", "с", "к") and numeral.value % 50 > 0


def _counts_something(setting: Setting) -> bool:
    return bool(counts.fitting(setting)) and not counts.is_label(setting)


def _like_a_year(setting: Setting) -> tuple[str, ...]:
    lead, head, numeral = setting.lead, setting.head, setting.numeral
    if lead.is_month and not (head.abbreviation or head.noun.is_a("measure")):
        return (DATE,)
    if counts.is_label(setting):
        return (CARDINAL, DATE) if lead.word.is_a("event") else (CARDINAL, DIGIT)
    is_dated = lead.word.text in _OF_TIME and lead.word.text not in _APPROXIMATE
    if counts.fitting(setting):
        is_plural = any(one.plural and one.case == "gen" for one in head.noun.nouns)
        is_sure = head.abbreviation or head.noun.is_a("measure") or numeral.count == ROUND
        if is_sure or not is_dated:
            return (CARDINAL,)
        return (CARDINAL, DATE) if is_plural and numeral.value % 10 == 0 else (DATE, CARDINAL)
    if lead.word.text in _APPROXIMATE - {"около"} or lead.follows("parameter", 2):
        return CARDINAL, DATE
    is_amount = numeral.value % 100 == 0 and numeral.value < 1900 or numeral.value > 2060
    return (CARDINAL, DATE) if is_amount else (DATE, CARDINAL)


def _is_cued(setting: Setting, cues: tuple[str, ...]) -> bool:
    lead = setting.lead
    recent = [*map(plain, lead.earlier[-4:]), lead.word.text]
    return any(one.startswith(cues) and not one.startswith("кодекс") for one in recent)


def _without_a_noun(setting: Setting) -> tuple[str, ...]:
    figures = setting.numeral.figures
    if len(figures) == 3 and setting.head.words and not counts.is_label(setting):
        return _count_or_rank(setting)
    is_round = figures.endswith("000") or (setting.lead.cases and figures.endswith("00"))
    is_code = len(figures) > 6 or (len(figures) > 3 and _is_cued(setting, _CODE_CUES))
    is_code |= len(figures) > 5 and _is_cued(setting, _REFERENCE_CUES)
    return (DIGIT, CARDINAL) if is_code and not is_round else (CARDINAL, DIGIT)


def _count_or_rank(setting: Setting) -> tuple[str, ...]:
    """An ordinal often has no ending: 2 место, в 5 классе."""
    head, lead, count = setting.head, setting.lead, setting.numeral.count
    if head.abbreviation:
        is_rank = head.abbreviation in ("в.", "вв.", "вв", "в.в.", "эт.", "кл.")
        is_quarter = (
            head.abbreviation == "кв."
            and setting.numeral.value < 5
            and re.match(r" 20\d\d", head.rest)
        )
        return (ORDINAL,) if is_rank or is_quarter else (CARDINAL,)
    agreeing = {form.case for form in ranks.agreeing(setting)}
    if not agreeing or not 0 < setting.numeral.value < 1000 or counts.tells_the_hour(setting):
        return (CARDINAL,)
    fits = counts.fitting(setting)
    is_governed = lead.word.part == "preposition" and lead.word.text not in _APPROXIMATE
    is_ranked = any(word.is_a("ranked") for word in head.words)
    if lead.is_attached or lead.word.text in ("№", "#", "§"):
        return (CARDINAL,)
    if counts.is_label(setting) and not head.noun.is_a("always ranked"):
        return (CARDINAL,)
    if head.preposition:
        partner_agrees = any(not one.plural for one in head.noun.nouns)
        is_rank = is_ranked and partner_agrees and (not fits or head.noun.is_a("always ranked"))
        return (ORDINAL, CARDINAL) if is_rank else (CARDINAL,)
    if is_governed and not agreeing.isdisjoint(lead.cases) and fits.keys().isdisjoint(lead.cases):
        return (ORDINAL,)
    if not fits:
        is_rank = is_ranked or (len(head.words) > 1 and not is_governed)
    else:
        is_singular = any(not one.plural for one in head.noun.nouns)
        is_rank = head.noun.is_a("always ranked") and is_singular
        is_rank &= count == ONE or (lead.word.part == "noun" and not lead.word.is_a("parameter"))
        if not is_ranked:
            return (CARDINAL,)
    return (ORDINAL, CARDINAL) if is_rank else (CARDINAL, ORDINAL)
