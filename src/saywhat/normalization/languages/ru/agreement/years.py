"""Whether a number is a year. Each function gives its kinds, the likeliest first."""

import re

from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.ru.agreement import counts
from saywhat.normalization.languages.ru.context import Setting
from saywhat.normalization.languages.ru.declension import ROUND
from saywhat.normalization.languages.ru.morphology import look_up

Kinds = tuple[Kind, ...]

_YEAR, _COUNT = (Kind.DATE,), (Kind.CARDINAL,)
_RATHER_A_YEAR, _RATHER_A_COUNT = _YEAR + _COUNT, _COUNT + _YEAR
_OLDEST_AGE = 125
_OF_TIME = frozenset("в во с со к до по после на за между от ок.".split())
_ERA = re.compile(r" (?:до )?н(?:\.|ашей)")
# A season, as in 2007/08, or a size.
_PAIR_AHEAD = re.compile(r" ?[/xх×] ?\d")
_PAIR_BEHIND = re.compile(r"\d ?[/xх×] ?$")


def _is_cued(setting: Setting) -> bool:
    """By an era, a month, a season or another year."""
    if _ERA.match(setting.head.rest):
        return True
    lead = setting.lead
    follows_a_year = lead.partner is not None and lead.partner.value > 1700
    return lead.is_month or lead.word.is_a("period") or follows_a_year


def before_the_noun(setting: Setting) -> Kinds:
    """1992 года is a date, and 92 года a count."""
    head, value = setting.head, setting.numeral.value
    if head.abbreviation in ("г", "г."):
        return _COUNT if _is_in_grams(setting) else _YEAR
    if value >= 1000 or head.abbreviation or head.noun.text in ("году", "годы", "годов", "годах"):
        return _YEAR
    if head.partner and head.partner.value >= 1000:
        return _YEAR if value > 100 else _COUNT
    if _is_cued(setting) or not counts.fitting(setting):
        return _YEAR
    if value < 30:
        return _COUNT
    is_span = setting.lead.word.is_a("span") or look_up(head.next_word).is_a("span")
    return _RATHER_A_COUNT if is_span or value < _OLDEST_AGE else _RATHER_A_YEAR


def _is_in_grams(setting: Setting) -> bool:
    numeral, head = setting.numeral, setting.head
    has_period, is_round = head.abbreviation == "г.", numeral.value % 50 == 0
    is_exact = numeral.is_like_a_year and not is_round and (has_period or numeral.value > 1700)
    if is_exact or _is_cued(setting):
        return False
    lead = setting.lead
    if lead.word.is_a("parameter") or lead.follows("weight") or numeral.value > 2100:
        return True
    is_dated = lead.word.text in ("в", "с", "к")
    if numeral.value >= 1800:
        return not (has_period or is_dated)
    if any(one.case == "gen" for one in look_up(head.next_word).nouns[:1]):  # 200 г. муки.
        return not (is_dated and has_period and not is_round)
    if numeral.is_like_a_year:
        return not (is_dated or (has_period and numeral.value > 1000))
    return not (has_period and (is_dated or (lead.word.text in _OF_TIME and not is_round)))


def with_no_noun(setting: Setting) -> Kinds:
    """Of four digits that look like a year."""
    lead, head, numeral, token = setting.lead, setting.head, setting.numeral, setting.token
    is_measured = head.abbreviation or head.noun.is_a("measure")
    if lead.is_month and not is_measured:
        return _YEAR
    if _PAIR_AHEAD.match(token.after) or _PAIR_BEHIND.search(token.before):
        return _COUNT
    if counts.is_label(setting):
        return (Kind.CARDINAL, Kind.DIGIT)
    is_dated = lead.word.text in _OF_TIME
    if counts.fitting(setting):
        if is_measured or numeral.plurality == ROUND or not is_dated:
            return _COUNT
        return _RATHER_A_COUNT if numeral.value % 10 == 0 else _RATHER_A_YEAR
    is_unlikely = numeral.value > 2060 or (numeral.value < 1900 and numeral.value % 100 == 0)
    return _RATHER_A_YEAR if not is_unlikely and _is_governed(setting) else _RATHER_A_COUNT


def _is_governed(setting: Setting) -> bool:
    """With nothing to give it a case, as in (1970), a year is a cardinal, which needs none."""
    lead = setting.lead
    if lead.word.text in _OF_TIME or lead.word.is_a(
        "period", "event", "names a year", "born or died"
    ):
        return True
    is_an_amount = lead.word.is_a("approximate") or lead.follows("parameter", 2)
    return lead.word.part == "preposition" and bool(lead.cases) and not is_an_amount
