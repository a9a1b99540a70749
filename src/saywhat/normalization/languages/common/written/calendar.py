"""Dates and times in digits. The day comes first."""

from saywhat.normalization.engine.rules import Rule, Vocabulary
from saywhat.normalization.values import Date, Number, Time


def date(day: str, month: str, year: str = "") -> Date | None:
    found = Date(int(month), (int(day),), year, order="dmy", in_digits=True)
    return found if found.exists else None


def time(hour: str, minute: str = "", second: str = "") -> Time | None:
    exists = int(hour) <= 24 and int(minute or 0) < 60 and int(second or 0) < 60
    return Time(hour, minute, Number(second) if second else None) if exists else None


def rules(parts: Vocabulary) -> tuple[Rule, ...]:
    rule = parts.rule
    return (
        rule(
            "day first",
            "⟨03.10.1990⟩",
            "<number_start>{day:small}{mark:date_mark}{month:small}{=mark}{year:any_year}<end>",
            DATE=date,
        ),
        rule(
            "year first",
            "⟨1990-10-03⟩",
            "<number_start>{year}-{month:two_digits}-{day:two_digits}<end>",
            DATE=date,
        ),
        rule(
            "clock",
            "⟨14:30⟩",
            "<number_start>{hour:small}:{minute:two_digits}[:{second:two_digits}]<end>",
            TIME=time,
        ),
    )
