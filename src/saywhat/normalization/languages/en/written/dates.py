"""Dates, years and decades."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import times
from saywhat.normalization.languages.en.written.parts import MERIDIEM, MONTH, NTH, WEEKDAY
from saywhat.normalization.values import (
    Date,
    Decade,
    Range,
    Series,
    Term,
    Time,
    Value,
    Year,
    series,
)

_CARD = late(r"(?i)\b(?:exp\.?|expiry|expiration|card\b.*expires)(?: date)?(?: is)?:? $")
# `We march 5 miles` and `the top 3 may win` hold no date.
_NO_VERB = rf"(?!(?:may|march|mar)\b(?!,? \d{{4}}| \d\d?(?:{NTH}|, \d{{4}})))"


def in_digits(month: str, day: str, year: str, order: str, token: Token) -> Date | None:
    if len(year) not in (0, 2, 4) or len(month) > 2 or len(day) > 2:
        return None
    days, after_article = (int(day),) if day else (), token.last_word.lower() == "the"
    date = Date(int(month), days, year, order=order, in_digits=True, after_article=after_article)
    return date if date.exists else None


def _year_first(token: Token, year: str, month: str, day: str = "") -> Date | None:
    return in_digits(month, day, year, "ymd", token)


def either_order(
    token: Token, usage: Usage, first: str, second: str, year: str = "", mark: str = "/"
) -> Date | None:
    """In the usual order, unless only the other is a date."""
    month_first = in_digits(first, second, year, "mdy", token)
    day_first = in_digits(second, first, year, "dmy", token)
    return (day_first or month_first) if usage.puts_day_first(mark) else (month_first or day_first)


def slashed_date(token: Token, usage: Usage, first: str, second: str) -> Value | None:
    """A season, a month and its year, or a day and its month."""
    if len(first) == 4:
        return _season(first, second) or _year_first(token, first, second)
    if len(first) == len(second) == 2 and second[0] in "23" and _CARD.search(token.before):
        return in_digits(first, "", f"20{second}", "mdy", token)
    return either_order(token, usage, first, second) or in_digits(first, "", second, "mdy", token)


def month_first(
    token: Token,
    month: int,
    day: int | None = None,
    last_day: int | None = None,
    year: str = "",
    weekday: int = 0,
    weekday_comma: str = "",
    comma: str = "",
    order: str = "mdy",
    link: str = "",
    of: str = "",
) -> Date | None:
    """With the month in words, February 30 is still meant as a date."""
    days = tuple(one for one in (day, last_day) if one is not None)
    if len(days) == 1 and days[0] > 31 and not year:
        days, year = (), str(day)
    if not all(1 <= one <= 31 for one in days):
        return None
    after_article = token.last_word.lower() == "the" and not weekday
    written = map(bool, (weekday_comma, comma, link, of))
    return Date(month, days, year, weekday, order, False, after_article, *written)


def _years_apart(first: str, second: str) -> int:
    return int((int(second) - int(first)) % 10 ** len(second))


def _season(first: str, second: str) -> Series | None:
    is_next = len(second) in (2, 4) and _years_apart(first, second) == 1
    return series(Year(first), Year(second)) if is_next else None


def _years(first: str, second: str) -> Range | None:
    is_span = 0 < _years_apart(first, second) < (60 if len(second) == 2 else 300)
    return Range(Year(first), Year(second)) if is_span else None


def _timestamp(token: Token, year: str, month: str, day: str, time: Time) -> Series | None:
    date = _year_first(token, year, month, day)
    return series(date, Term.AT, time) if date else None


DATES = times.TIMES.extended(
    month=Part(MONTH, lambda name: tables.MONTHS.get(name.lower())),
    weekday=Part(WEEKDAY, lambda name: tables.WEEKDAYS.get(name.lower())),
    day=Part(r"\d\d?", int),
    year=Part(r"[12]\d{3}|'\d\d", lambda written: written.lstrip("'")),
    full_year=Part(r"[12]\d{3}"),
    any_year=Part(r"(?:\d\d){1,2}"),
    era=Part(r"B\.?C\.?E|B\.?C|A\.?D|C\.?E", lambda written: written.replace(".", "")),
    comma=Part(","),
    of=Part("of"),
    the=Part("the"),
    mark=Part("[-/.]"),
    # It takes no text, and tells `month_first` that the day came before the month.
    day_was_first=Part("", lambda _: "dmy"),
)
rule = DATES.extended(
    days=Phrase("{day}[{nth}][({dash}| {dash} ){last_day:day}[{nth}]<no_meridiem>]"),
    day_and_month=Phrase("{days}( {link:of} | )<no_verb_unless_led>{month}{order:day_was_first}"),
    on_weekday=Phrase("{weekday}[.][{weekday_comma:comma}] "),
    period=Phrase("[<shortened>.]"),
    and_year=Phrase("{period}[{comma}] {year}"),
    time=Phrase("{clock}[{zone:iso_zone}]", times.time),
    modern_year=Part(r"(?:19|20)\d\d"),
    historic_year=Part(r"(?:1\d|20)\d\d"),
    later_year=Part(r"(?:1\d|20)?\d\d"),
    decade=Part(r"[12]\d\d0"),
    short_decade=Part(r"\d0"),
    anno_domini=Part(r"A\.?D", lambda _: "AD"),
    no_verb=Condition(_NO_VERB),
    no_verb_unless_led=Condition(rf"{_NO_VERB}|(?<={NTH} |of )"),
    shortened=Condition(r"(?<=\b(?i:\p{L}{3}|sept))(?<!(?i:may))"),
    no_meridiem=Condition(r"(?! ?[ap]\.?m\b)"),
    no_day_next=Condition(rf"(?!\.? \d\d?{NTH}?\b(?![:.]\d|{MERIDIEM}))"),
    no_count_next=Condition(r"(?!(?<=\b[Ii]n \p{L}+) \d\d? \p{Ll})"),
    no_unit_next=Condition(rf"(?!%|{MERIDIEM})"),
    no_year_to_come=Condition(r"(?!\.?,?$)"),
    no_more_groups=Condition(r"(?!-\d+(?![\d/.-]))"),
    no_code=Condition(r"(?<!(?i:code):? (?:is )?|\d-)"),
    in_capitals=Condition(r"(?=[A-Z]{3}\d)"),
    dotted=Condition(r"(?<=\.[A-Z])"),
    no_word_before=Condition(r"(?<!\w)"),
    elided=Condition(r"(?<![\w'](?<!\b(?:[QH]\d|FY)))(?!...(?:[\w']|[.,:]\d))"),
    # Two round numbers may as well be counts: 1500-2000 words.
    not_both_round=Condition(r"(?!\d\d[05]0.\d\d[05]0)"),
).rule

RULES = (
    rule(
        "timestamp",
        "⟨2019-02-11T14:30:00Z⟩",
        "{year:any_year}-{month:two_digits}-{day:two_digits}T{time}<end>",
        DATE=_timestamp,
    ),
    rule(
        "year first",
        "on ⟨2022-08-19⟩",
        "{year:full_year}{mark}{month:small}{=mark}{day:small}<no_more_groups><end>",
        DATE=_year_first,
    ),
    rule(
        "date in digits",
        "on ⟨8/19/2022⟩, at noon",
        "{first:small}({mark}{second:small}{=mark}{year:full_year}"
        "|/{second:small}/{year:two_digits})<no_more_groups><end>",
        DATE=either_order,
    ),
    rule(
        "short date with dashes",
        "due ⟨03-15-24⟩",
        "<no_code>{first:two_digits}-{second:two_digits}-{year:two_digits}<no_dash_and_digit><end>",
        DATE=either_order,
    ),
    rule(
        "compact date",
        "⟨05-Mar-2024⟩",
        "{day}(-{month}-|/{month}/|<in_capitals>{month}){order:day_was_first}{year:any_year}<end>",
        DATE=month_first,
    ),
    rule(
        "day first",
        "the ⟨5th of March 2024⟩",
        "{day_and_month}({and_year}<end>|<no_day_next><end>{period})",
        DATE=month_first,
    ),
    rule(
        "weekday and day",
        "⟨Thursday 17 February 2011⟩",
        "<start>{on_weekday}{day_and_month}({and_year}|<no_year_to_come>)<end>",
        DATE=month_first,
    ),
    rule(
        "month first",
        "on ⟨Mon, Sept. 5, 1895⟩.",
        "<start>[{on_weekday}]<no_verb>{month}{period}<no_count_next>"
        "( [{link:the} ]{days}[({comma}[ ]| ){year}]|([{comma}] | {of} |-){year})"
        "<end><no_unit_next>",
        DATE=month_first,
    ),
    rule(
        "compact date, month first",
        "⟨Jan-15-2020⟩",
        "<start>{month}(-{day}-|/{day}/){year:full_year}<end>",
        DATE=month_first,
    ),
    rule(
        "year of an era",
        "in ⟨44 BC⟩.",
        "{digits:up_to_four}[ ]{era}[<dotted>.]<end>",
        DATE=lambda digits, era: Year(digits, era),
    ),
    rule(
        "era first",
        "in ⟨AD 79⟩",
        "<start>{era:anno_domini}[.] {digits:up_to_four}<end>",
        DATE=lambda digits, era: Year(digits, era, era_first=True),
    ),
    rule(
        "decade",
        "the ⟨'70s⟩",
        "({digits:decade}|<no_word_before>'{digits:short_decade})['](s|S)<end>",
        DATE=Decade,
    ),
    rule("short year", "class of ⟨'99⟩", "<elided>'{digits:two_digits}", DATE=Year),
    rule(
        "season",
        "the ⟨2023/24⟩ season",
        "{first:full_year}/{second:any_year}<end>",
        DATE=slashed_date,
    ),
    rule(
        "span of years",
        "the ⟨1914-18⟩ war",
        "<not_both_round>{first:historic_year}{dash}{second:later_year}<no_dash_and_digit><end>",
        DATE=_years,
    ),
    rule(
        "year and month",
        "since ⟨2024-12⟩",
        "{year:modern_year}-{month:two_digits}<no_dash_and_digit><end>",
        DATE=_year_first,
    ),
)
