"""Dates, years and decades: `September 5, 1895`, `2019-02-11`, `44 BC`, `the '70s`."""

from typing import NamedTuple

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import context, numbers, time
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

MONTHS = wordlists.mapping("months.tsv")
WEEKDAYS = wordlists.mapping("weekdays.tsv")
ERA = r"(?:B\.?C\.?E|B\.?C|A\.?D|C\.?E)"

_MONTH_NAMES = list(dict.fromkeys(MONTHS.values()))
_DAYS_IN_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_YEAR = regex.compile(
    rf"(?:({ERA})\.? ?)?'?(\d{{1,4}})(?:('?s)|([/–-])(\d\d|\d{{4}})| ?({ERA})\.?)?"
)
_NUMERIC = regex.compile(r"(\d{1,4})([-/.])(\d{1,4})(?:\2(\d{1,4}))?(?:T(.+))?")
_EXPIRY = regex.compile(r"(0[1-9]|1[012])/([23]\d)")
_CARD = regex.compile(r"(?i)\b(?:exp\.?|expiry|expiration|card\b.*expires)(?: date)?(?: is)?:? $")
_DAY = r"(?P<days>\d\d?)(?:st|nd|rd|th)?"
_DAYS = rf"{_DAY}(?: ?[-–] ?{_DAY})?"
_WORDED = regex.compile(
    rf"(?:(?P<weekday>[a-z]+)\.?(?P<weekday_comma>,)? )??(?P<article>the )?"
    rf"(?:{_DAYS}(?: of |[ /-]?)(?P<month>[a-z]+)\.?(?P<day_first>)"
    rf"|(?P<month>[a-z]+)\.?(?:[ /-]?(?:the )?{_DAYS})?)"
    rf"(?:(?:(?P<comma>,) ?|[ /-]|(?<=[a-z]))(?:of )?'?(?P<year>\d{{2,4}}))??",
    regex.IGNORECASE,
)


class Date(NamedTuple):
    month: int
    days: tuple[int, ...] = ()
    """One day, the two ends of a range, or none."""
    year: str = ""
    day_first: bool = False
    comma: str = ""


def read(token: Token, style: Style) -> str | None:
    text = token.text.rstrip(" ,/")
    if text.isdecimal():
        is_year = len(text) <= 4 and (style.corpus or len(text) == 2 or text[0] != "0")
        return numbers.year(text, style) if is_year else None
    if (match := _YEAR.fullmatch(text)) and (spoken := _say_years(match, style)):
        return spoken
    has_article = context.last_word(token).lower() == "the" and not style.corpus
    if (match := _EXPIRY.fullmatch(text)) and _CARD.search(token.before):
        return _say(Date(int(match[1]), (), f"20{match[2]}"), style, has_article)
    if match := _NUMERIC.fullmatch(text):
        return _read_numeric(match, style, has_article)
    if match := _WORDED.fullmatch(text):
        return _read_worded(match, style, has_article)
    return None


def read_in_order(text: str, order: str, style: Style) -> str | None:
    """With the order of the fields given, as SSML gives it: `dmy`, `ym`."""
    letters, fields = list(dict.fromkeys(filter(str.isalpha, order))), regex.findall(r"\d+", text)
    parts = dict(zip(letters, fields, strict=False))
    if (
        len(letters) != len(fields)
        or any(len(field) > 4 for field in fields)
        or any(map(str.isalpha, text))
    ):
        return None
    if letters == ["d"]:
        return numbers.ordinal(parts["d"], style)
    days = (int(parts["d"]),) if "d" in parts else ()
    date = Date(int(parts.get("m", 0)), days, parts.get("y", ""), style.british)
    return _say(date, style, has_article=False) if _exists(date) else None


def _say_years(match: regex.Match[str], style: Style) -> str | None:
    era_before, digits, plural, link, next_year, era_after = match.groups("")
    spoken = numbers.year(digits, style)
    if next_year:
        span = (int(next_year) - int(digits)) % 10 ** len(next_year)
        if len(digits) != 4 or not (
            span == 1 if link == "/" else 0 < span < (60 if len(next_year) == 2 else 300)
        ):
            return None
        return f"{spoken} {'' if link == '/' else 'to '}{numbers.year(next_year, style)}"
    if plural and digits in ("10", "100", "1000") and not style.corpus:
        return numbers.plural(numbers.cardinal(digits, style).removeprefix("one "))
    if plural:
        return numbers.plural(spoken)
    if era_after and len(digits) == 3 and digits[1] == "0" and style.corpus:
        spoken = numbers.cardinal(digits, style)
    before, after = (style.letters(era.replace(".", "")) for era in (era_before, era_after))
    return f"{before} {spoken} {after}".strip()


def _read_numeric(match: regex.Match[str], style: Style, has_article: bool) -> str | None:
    first, mark, second, third, clock = match.groups("")
    prefers_day = style.british or (mark == "." and not style.corpus)
    if len(first) == 4:
        orders = [(second, third, first, style.corpus or style.british)]
    elif len(second) > 2:
        orders = [(first, "", second, False)] if not third else []
    else:
        # The corpus takes the month to come first, and says it first only where that is certain.
        day_first = style.british or (style.corpus and int(second) <= 12)
        orders = [(first, second, third, day_first), (second, first, third, True)]
        if prefers_day:
            orders.reverse()
        if not third:
            orders.append((first, "", second, False))
    for month, day, year, day_first in orders:
        date = Date(int(month), (int(day),) if day else (), year, day_first)
        if len(year) in (0, 2, 4) and len(month) < 3 and len(day) < 3 and _exists(date):
            spoken = _say(date, style, has_article)
            if not clock:
                return spoken
            at = time.read(Token(clock), style)
            return at and f"{spoken} at {at}"
    return None


def _read_worded(match: regex.Match[str], style: Style, has_article: bool) -> str | None:
    month = MONTHS.get(match["month"].lower())
    weekday = WEEKDAYS.get((match["weekday"] or "").lower(), "")
    days = tuple(map(int, match.captures("days")))
    if not month or (match["weekday"] and not weekday) or not (days or match["year"]):
        return None
    comma = "," if match["comma"] and not style.corpus else ""
    day_first = match["day_first"] is not None or style.british
    date = Date(_MONTH_NAMES.index(month) + 1, days, match["year"] or "", day_first, comma)
    if len(days) == 1 and days[0] > 31 and not date.year:
        date = date._replace(days=(), year=str(days[0]))
    if not _exists(date, any_month=True):
        return None
    spoken = _say(date, style, has_article and not weekday)
    pause = "," if match["weekday_comma"] and not style.corpus else ""
    return f"{style.name(weekday)}{pause} {spoken}" if weekday else spoken


def _exists(date: Date, *, any_month: bool = False) -> bool:
    """With the month in words, February 30 is still meant as a date."""
    if not 1 <= date.month <= 12:
        return False
    last = 31 if any_month else _DAYS_IN_MONTH[date.month - 1]
    return all(1 <= day <= last for day in date.days)


def _say(date: Date, style: Style, has_article: bool) -> str:
    spoken = style.name(_MONTH_NAMES[date.month - 1])
    days = [numbers.ordinal(day, style) for day in date.days]
    if days and date.day_first:
        spoken = f"{'' if has_article else 'the '}{' to the '.join(days)} of {spoken}"
    elif days:
        spoken = f"{spoken} {' to '.join(days)}"
    return f"{spoken}{date.comma} {numbers.year(date.year, style)}" if date.year else spoken
