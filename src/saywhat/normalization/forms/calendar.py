"""Dates, clock times and durations."""

from saywhat.normalization import wordlists
from saywhat.normalization.forms.form import END, NTH, START, Form
from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import context
from saywhat.normalization.readers.date import ERA
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

# These also match `Marathon` and `Sunset`, which the reader then refuses.
MONTH = r"(?i:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+)"
WEEKDAY = r"(?i:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}+)"
MERIDIEM = r"(?: ?(?i:[ap]\. ?m\.?|[ap]m)|(?<=:\d\d)[ap])(?!\p{L})"

_DAYS = rf"\d\d?{NTH}?(?:(?:[-–]| [-–] )\d\d?{NTH}?(?! ?[ap]\.?m\b))?"
_YEAR = r"(?:[12]\d{3}|'\d\d)"
# `We march 5 miles` and `the top 3 may win` hold no date.
_NO_VERB = rf"(?!(?:may|march|mar)\b(?!,? \d{{4}}| \d\d?(?:{NTH}|, \d{{4}})))"
_DAY_FIRST = rf"{_DAYS}(?: of | )(?:{_NO_VERB}|(?<={NTH} |of )){MONTH}"
_SHORT_PERIOD = r"(?:(?<=\b(?i:\p{L}{3}|sept))(?<!(?i:may))\.)?"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?"
_ZONE = (
    r"(?: ?(?:UTC|GMT)(?:[-+−]\d\d?(?::?\d\d)?(?![\d:]))?"
    r"| (?:[ECMP][SD]?T|[ep][sd]t|BST|CES?T|IST|JST))\b"
)


def _after_a_book(token: Token, style: Style) -> tuple[Kind, ...] | None:
    is_book = context.last_word(token).lower() in wordlists.groups("cues.tsv")["scripture"]
    return None if is_book else ()


DATES = (
    Form(
        "⟨2019-02-11T14:30:00Z⟩",
        "9",
        rf"\d{{4}}-\d\d-\d\dT{_CLOCK}(?:Z|[-+]\d\d:?\d\d)?{END}",
        Kind.DATE,
        then="-",
    ),
    Form(
        "on ⟨8/19/2022⟩, at noon",
        "9",
        r"(?:[12]\d{3}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2[12]\d{3}|\d\d?/\d\d?/\d\d)"
        rf"(?!-\d+(?![\d/.-])){END}",
        Kind.DATE,
        then="-/.",
    ),
    Form("⟨12.03.24⟩", "9", rf"\d\d?\.\d\d\.\d\d{END}", Kind.VERSION, Kind.DATE, then="."),
    Form(
        "due ⟨03-15-24⟩",
        "9",
        rf"(?<!(?i:code):? (?:is )?|\d-)\d\d-\d\d-\d\d(?!-\d){END}",
        Kind.DATE,
        then="-",
    ),
    Form(
        "⟨05-Mar-2024⟩",
        "9",
        rf"\d\d?(?:([-/]){MONTH}\1|(?=[A-Z]{{3}}\d){MONTH})(?:\d\d){{1,2}}{END}",
        Kind.DATE,
        then="-/A",
    ),
    Form(
        "the ⟨5th of March 2024⟩",
        "9",
        rf"{_DAY_FIRST}(?:{_SHORT_PERIOD},? {_YEAR}{END}"
        rf"|(?!\.? \d\d?{NTH}?\b(?![:.]\d|{MERIDIEM})){END}{_SHORT_PERIOD})",
        Kind.DATE,
        then="w -aA",
    ),
    Form(
        "⟨Thursday 17 February 2011⟩",
        "aA",
        rf"{START}{WEEKDAY}\.?,? {_DAY_FIRST}(?:{_SHORT_PERIOD},? {_YEAR}|(?!\.?,?$)){END}",
        Kind.DATE,
        then="w |",
    ),
    Form(
        "on ⟨Mon, Sept. 5, 1895⟩.",
        "aA",
        rf"{START}(?:{WEEKDAY}\.?,? )?{_NO_VERB}{MONTH}{_SHORT_PERIOD}"
        r"(?!(?<=\b[Ii]n \p{L}+) \d\d? \p{Ll})"
        rf"(?: (?:the )?{_DAYS}(?:(?:, ?| ){_YEAR})?|(?:,? | of |-){_YEAR}){END}(?!%|{MERIDIEM})",
        Kind.DATE,
        then="w |-",
    ),
    Form(
        "since ⟨2024-12⟩",
        "9",
        rf"(?:19|20)\d\d-(?:0[1-9]|1[012])(?!-\d){END}",
        Kind.DATE,
        then="-",
        corpus=False,
    ),
    Form("⟨Jan-15-2020⟩", "aA", rf"{START}{MONTH}([-/])\d\d?\1\d{{4}}{END}", Kind.DATE, then="-/"),
    Form("in ⟨44 BC⟩.", "9", rf"\d{{1,4}} ?{ERA}(?:(?<=\.[A-Z])\.)?{END}", Kind.DATE, then="w A"),
    Form("in ⟨AD 79⟩", "A", rf"{START}A\.?D\.? \d{{1,4}}{END}", Kind.DATE, then=" |."),
    Form(
        "the ⟨'70s⟩",
        "9'",
        rf"(?:[12]\d\d0|(?<!\w)'\d0)'?s{END}|(?<![\w'](?<!\b(?:[QH]\d|FY)))'\d\d(?![\w']|[.,:]\d)",
        Kind.DATE,
        then="a'",
    ),
    Form("the ⟨2023/24⟩ season", "9", rf"[12]\d{{3}}/(?:\d\d){{1,2}}{END}", Kind.DATE, then="/"),
    # Two round numbers may as well be counts: 1500-2000 words.
    Form(
        "the ⟨1914-18⟩ war",
        "9",
        rf"(?!\d\d[05]0.\d\d[05]0)(?:1\d|20)\d\d[-–](?:1\d|20)?\d\d(?!-\d){END}",
        Kind.DATE,
        then="-",
        corpus=False,
    ),
    Form(
        "Q3 ⟨2024⟩", "9", rf"(?:19|20)\d\d{END}(?<=\b(?:Q[1-4]|H[12]|FY),? (?:of )?....)", Kind.DATE
    ),
)

TIMES = (
    Form(
        "at ⟨7:45PM EST⟩",
        "9",
        rf"(?:\d\d?(?:[:.]\d\d(?::\d\d(?:\.\d+)?)?)?|[01]?\d[0-5]\d){MERIDIEM}(?:{_ZONE})?",
        Kind.TIME,
        then="w :.aA",
    ),
    Form("at ⟨14:30 UTC+2⟩", "9", rf"{_CLOCK}(?:{_ZONE}|Z){END}", Kind.TIME, then=":"),
    Form(
        "⟨9:30⟩-11 am",
        "9",
        rf"\d\d?[:.]\d\d(?=(?: ?[-–] ?| to )\d\d?(?:[:.]\d\d)?{MERIDIEM})",
        Kind.TIME,
        then=":.",
    ),
    Form(
        "a lap of ⟨1:23.4⟩",
        "9",
        rf"(?:\d{{1,3}}:)?\d{{1,3}}:\d\d\.\d+{END}",
        Kind.DURATION,
        then=":",
    ),
    Form("until ⟨24:00⟩", "9", rf"(?:00|24):00{END}", Kind.TIME, then=":"),
    Form(
        "⟨2:03:45⟩", "9", rf"(?:\d{{1,3}}:\d\d|0\d):\d\d{END}", Kind.TIME, Kind.DURATION, then=":"
    ),
    Form(
        "⟨3:16⟩",
        "9",
        rf"\d{{1,3}}:\d\d{END}",
        Kind.TIME,
        Kind.DURATION,
        Kind.RATIO,
        Kind.VERSE,
        then=":",
    ),
    Form(
        "Genesis ⟨1:1⟩",
        "9",
        rf"\d{{1,3}}:\d(?:\d\d)?{END}(?<=\p{{Lu}}\p{{Ll}}+ [\d:]+)",
        Kind.VERSE,
        narrow=_after_a_book,
        then=":",
        corpus=False,
    ),
    Form(
        "takes ⟨1h 30m⟩",
        "9",
        r"(?:\d{1,3}(?:d|h|hrs?) ?){1,2}(?:\d\d?(?:m|mins?) ?)?\d\d?(?:h|m|mins?|s|secs?)\b"
        r"|\d{1,3}(?:m|mins?) ?\d\d?(?:s|secs?)\b",
        Kind.DURATION,
        then="a",
    ),
    Form("5 mg ⟨q6h⟩", "a", rf"{START}q\d\d?h{END}", Kind.DURATION, then="9"),
    Form("at ⟨14h30⟩", "9", rf"\d\d?h\d\d{END}", Kind.TIME, then="a"),
)
