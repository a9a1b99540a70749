"""Dates and times in digits. A day before its month's name is an ordinal like any other."""

from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import calendar
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.context.figures import bare
from saywhat.normalization.languages.ru.values import Fixed
from saywhat.normalization.languages.ru.written.parts import PARTS, named
from saywhat.normalization.values import Date, Number, Time, Value, Word, series

_SHARED = calendar.rules(PARTS)
_OF_A_DAY = frozenset("с со до по от на к после".split())
_OF_AN_HOUR = frozenset("в с со до к после на около".split())
_SCORES = late(r"\d:\d \([\d:, ]*$")
"""The sets of a match, after its score."""
_DASH = Word("—")


def _time(token: Token, hour: str, minute: str = "", second: str = "") -> Time | None:
    found = calendar.time(hour, minute, second)
    is_named = token.next_word.startswith(("час", "утра", "вечера", "дня", "ночи"))
    return found and replace(found, is_named=is_named)


def _is_measured(token: Token) -> bool:
    head = setting_of(token).head
    return bool(head.abbreviation and head.abbreviation[0] not in "чг") or head.noun.is_a("measure")


def _dotted_time(token: Token, hour: str, minute: str) -> Time | None:
    """10.30 is a time after its preposition, unless it could as well be a day."""
    setting = setting_of(token)
    lead = setting.lead.word.text
    if _is_measured(token) and not token.next_word.startswith("час"):
        return None
    is_timed = lead in _OF_AN_HOUR or (setting.is_paired and minute in ("00", "30"))
    is_dated = lead != "в" and _day(token, hour, minute)
    return _time(token, hour, minute) if is_timed and not is_dated else None


def _day(token: Token, hour: str, minute: str) -> Date | None:
    lead = setting_of(token).lead
    is_dated = lead.word.text in _OF_A_DAY or lead.word.part == "verb" or hour[0] == "0"
    is_dated |= any(one.lower().startswith(("дат", "срок")) for one in lead.earlier[-3:])
    is_day = is_dated and (len(hour) == 2 or minute[0] == "0") and not _is_measured(token)
    return calendar.date(hour, minute) if is_day else None


def _score(token: Token, first: str, second: str) -> Value | None:
    lead = setting_of(token).lead
    if lead.follows("ratio"):
        return series(Fixed(Number(first)), Word("к"), Fixed(Number(second), "dat"))
    is_time = len(second) == 2 and calendar.time(first, second)
    is_scored = lead.follows("score", 1) or _SCORES.search(token.before)
    if is_time and (lead.cases or not is_scored):
        return None
    return series(Fixed(Number(first)), _DASH, Fixed(Number(second)))


rule = PARTS.extended(
    no_dash_before=Condition(r"(?<![-\d)]-|\d )"),
    term=Part(r"[1-9]\d{0,2}(?:[ ']\d{3}){1,2}|\d{1,7}", bare),
).rule

RULES = (
    rule(
        "day first",
        "⟨03.10.1990 г.⟩",
        "<whole_start>{day:small}{mark:date_mark}{month:small}{=mark}{year:any_year}"
        "([ ](г.|года|г)<word_end>|<end>)",
        DATE=calendar.date,
    ),
    named(_SHARED, "year first"),
    rule(
        "score",
        "со счётом ⟨2:1⟩",
        "<whole_start>{first:up_to_three}:{second:term}<end>",
        SCORE=_score,
    ),
    rule(
        "clock",
        "⟨14:30⟩",
        "<whole_start>{hour:small}:{minute:two_digits}[:{second:two_digits}][ ч[.]]<end>",
        yields=True,
        TIME=_time,
    ),
    rule(
        "hour with a hyphen",
        "с ⟨8-00⟩",
        "<whole_start><no_dash_before>{hour:small}-00<end><no_dash_and_digit>",
        TIME=lambda token, hour: _time(token, hour, "00"),
    ),
    rule(
        "time or day with a period",
        "в ⟨10.30⟩",
        "<whole_start>{hour:small}.{minute:two_digits}<end>",
        TIME=_dotted_time,
        DATE=_day,
    ),
)
