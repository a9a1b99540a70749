"""Dates, decades and times."""

from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.calendar import date, time
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.es import GROUPS, MONTHS
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.context import Context, context_of
from saywhat.normalization.languages.es.written.parts import PARTS
from saywhat.normalization.values import (
    Date,
    Expansion,
    Inflected,
    Letters,
    Number,
    Term,
    Time,
    Value,
    Version,
    series,
)

_MONTH_OF = {one: str(place) for place, spellings in enumerate(MONTHS, 1) for one in spellings}
_NAMES = [*(spellings[0] for spellings in MONTHS), "setiembre"]
_ZONES = ("UTC", "GMT", "CET")
_NAMED_NEXT = late(r" (?:horas?\b|en punto|de la (?:mañana|tarde|noche|madrugada))")
_CLOCK_NEXT = late(r"(?: [ay] | ?[-–] ?)\d\d?\.[0-5][05]\b ?h")


def _month(written: str) -> str | None:
    return _MONTH_OF.get(written.lower())


def _month_first(usage: Usage, first: str, second: str, year: str = "") -> Date | None:
    is_usual = usage.region in GROUPS["month first"]
    return date(second, first, year) if is_usual or (year and not date(first, second)) else None


def _version(text: str, token: Token) -> Version | None:
    parts = tuple(text.split("."))
    is_padded = any(len(one) == 2 and one[0] == "0" for one in parts)
    return None if is_padded or _is_dated(token) else Version(parts)


def _is_dated(token: Token) -> bool:
    context = context_of(token)
    return context.last in GROUPS["before a date"] or context.mentions("date word", 4)


def _cued_day(usage: Usage, first: str, second: str, token: Token) -> Date | None:
    is_padded = "0" in (first[0], second[0])
    if not is_padded and (not _is_dated(token) or token.next_word == "de"):
        return None
    return _month_first(usage, first, second) or date(first, second)


def _month_and_year(month: str, year: str, token: Token) -> Date | None:
    found = Date(int(month), (), year, in_digits=True)
    return found if found.exists and not context_of(token).is_cued("law") else None


def _expiry(month: str, year: str, token: Token) -> Date | None:
    """As on a card."""
    context = context_of(token)
    is_cued = context.mentions("expiry", 6) or (context.last == "en" and month[0] == "0")
    return _month_and_year(month, year, token) if is_cued and int(year) > 12 else None


def _scale(number: Number, token: Token) -> Value | None:
    is_scale = len(number.whole) > 3 or context_of(token).mentions("scale word", 5)
    return series(Number("1"), Term.TO, number) if is_scale else None


def _time(
    token: Token, hour: str, minute: str = "", second: str = "", half: str = "", hours: str = ""
) -> Value | None:
    found = time(hour, minute, second)
    if not (half or hours) and token.last_word.istitle() and _is_verse(token):
        return None
    if not found or (half and not (minute or 1 <= int(hour) <= 12)):
        return None
    found = replace(found, half=half, is_named=bool(hours or _NAMED_NEXT.match(token.after)))
    is_one = int(hour) == 1 and not int(minute or 0)
    return series(found, Expansion("hora" if is_one else "horas")) if hours and not half else found


def _is_verse(token: Token) -> bool:
    return context_of(token).last in GROUPS["scripture"]


def _is_opening_hour(context: Context) -> bool:
    return context.last in ("de", "a", "-", "–", ":") and context.mentions("opening hours")


def _dotted_time(
    token: Token, hour: str, minute: str, half: str = "", hours: str = ""
) -> Value | None:
    """`a las 9.30` and `de 9.30 a 14.00 h`, but not `las 9.30 toneladas`."""
    context = context_of(token)
    is_named = _NAMED_NEXT.match(token.after)
    article = "la" if int(hour) == 1 else "las"  # `la 7.50` is a version.
    has_article = context.last in (article, "las") and (is_named or not context.counts_several)
    is_round = minute in ("00", "15", "30", "45") and (
        is_named or _CLOCK_NEXT.match(token.after) or _is_opening_hour(context)
    )
    if token.text[len(hour)] == ".":
        is_time = (
            half
            or hours
            or has_article
            or is_round
            or token.next_word in _ZONES
            or hour[0] == "0" != hour
        )
    else:
        is_time = has_article and (is_named or hours)
    return _time(token, hour, minute, "", half, hours) if is_time else None


rule = PARTS.extended(
    point=Part("[.,']"),
    zone=Part(any_of(_ZONES)),
    name=Part(f"(?i:{any_of(_NAMES)})", _month),
    any_month=Part(f"(?i:{any_of(_MONTH_OF)})", _month),
    short_month=Part(f"(?i:{any_of(set(_MONTH_OF) - {*_NAMES, 'set', 'mar'})})", _month),
    # One that is written out needs no rule, and `9 de Julio 1021` is an address.
    abridged=Condition(r"(?!\d+ de (?:\p{L}{4,} de|\p{Lu}\p{L}{3,} \d))"),
    stop=Condition(r"(?= \d|,| \p{Ll})"),
    half=Part(r"[ap](?:\. ?m\.|\.m|m)|[AP](?:\. ?M\.|\.M|M)", lambda written: written[0].lower()),
    hours=Part(r"(?:hrs|hs)\.?|hr|h"),
    suffix=Phrase("([ ]{hours}<word_end>|[ ]{half}<word_end>|<end>)"),
    after_plural_article=Condition(r"(?<=(?:[Ll]os|años) '?)"),
    tens=Part(r"(?:19|20)?[1-9]0|(?:19|20)00"),
).rule

RULES = (
    rule(
        "version like a date",
        "Linux ⟨2.6.39⟩",
        "<number_start>#{1,2}.#{1,2}.##<end>",
        VERSION=_version,
    ),
    rule(
        "month first",
        "⟨12/25/2024⟩",
        "<number_start>{first:small}{mark:date_mark}{second:small}{=mark}{year:any_year}<end>",
        DATE=_month_first,
    ),
    rule(
        "year first, with slashes",
        "⟨2024/12/25⟩",
        "<number_start>{year}/{month:two_digits}/{day:two_digits}<end>",
        DATE=date,
    ),
    rule(
        "day of a month",
        "el ⟨01 de mayo⟩",
        "<number_start>(0#|1) de {month:name}<word_end>",
        DATE=lambda text, month: date(text[:2].strip(), month),
    ),
    rule(
        "month in short",
        "⟨15 de ene.⟩ de 2024",
        "<number_start>{day:small} [de ]{month:short_month}<word_end>[.<stop>]",
        DATE=date,
    ),
    rule(
        "date with a named month",
        "⟨15 mar. 2024⟩",
        "<number_start><abridged>{day:small} [de ]{month:any_month}[.][,] [de ]{year}<end>",
        DATE=date,
    ),
    rule(
        "month between marks",
        "⟨15-ene-2024⟩",
        "<number_start>{day:small}{mark:date_mark}{month:any_month}[{=mark}{year:any_year}]<end>",
        DATE=date,
    ),
    rule(
        "expiry",
        "vence en ⟨09/27⟩",
        "<number_start>{month:two_digits}/{year:two_digits}<end>",
        DATE=_expiry,
    ),
    rule(
        "day and month",
        "el ⟨15/3⟩",
        "<number_start>{first:small}/{second:small}<end>",
        DATE=_cued_day,
    ),
    rule(
        "month and year",
        "⟨03/2025⟩",
        "<number_start>{month:small}/{year}<end>",
        DATE=_month_and_year,
    ),
    rule(
        "decade",
        "los ⟨80s⟩",
        "<after_plural_article>({tens}[']s|'{tens}[s])<word_end>",
        DATE=lambda tens: Inflected(Number(tens), Form.ALONE),
    ),
    rule("scale of a map", "⟨1:50 000⟩", "<number_start>1:{number:unsigned}<end>", RATIO=_scale),
    rule(
        "time",
        "⟨9:30 p. m.⟩",
        "<number_start>{hour:small}:{minute:two_digits}[:{second:two_digits}]{suffix}",
        TIME=_time,
    ),
    rule(
        "time zone",
        "⟨UTC-5⟩",
        "<start>{zone}{sign:plus_or_minus}{offset:small}[:00]<end>",
        TIME=lambda zone, sign, offset: series(Letters(zone), Number(offset, sign=sign)),
    ),
    rule(
        "noon",
        "⟨12:00 m.⟩",
        "<number_start>12:00 m[.]<word_end>",
        TIME=lambda: Time("12", half="p"),
    ),
    rule("hour", "⟨9 am⟩", "<number_start>{hour:small}[ ]{half}<word_end>", TIME=_time),
    rule(
        "time with an h",
        "⟨9h30⟩",
        "<number_start>{hour:small}h{minute:two_digits}<end>",
        TIME=_time,
    ),
    rule(
        "time with a period",
        "a las ⟨9.30⟩",
        "<number_start>{hour:small}{point}{minute:two_digits}{suffix}",
        TIME=_dotted_time,
    ),
)
LATER_RULES = (
    rule(
        "chapter and verse",
        "Juan ⟨3:16⟩",
        "<number_start>{chapter:small}:{verse:two_digits}<end>",
        VERSE=lambda chapter, verse: series(Number(chapter), Number(verse)),
    ),
)
