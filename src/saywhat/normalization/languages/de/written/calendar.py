"""Dates and times, as only German writes them."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.calendar import date, time
from saywhat.normalization.languages.de import GRAMMAR, MONTH_NUMBERS, MONTHS, WEEKDAYS, phrases
from saywhat.normalization.languages.de.phrases import MONTH, WEEKDAY
from saywhat.normalization.languages.de.values import Compound, LifeEvent
from saywhat.normalization.languages.de.written.parts import DASH, OWN
from saywhat.normalization.values import (
    Date,
    Expansion,
    Measure,
    Number,
    Term,
    Time,
    Unit,
    Value,
    Year,
    series,
)

_TO = rf"(?: ?{DASH} ?| (?:bis|und|oder) )"
_AND = rf"(?: ?(?:{DASH}|[/,+&]) ?| (?:bis|und) )"
_TO_A_TIME = rf"{_TO}\d\d?(?:[.:]\d\d)? ?(?i:uhr)\b"
_UP_TO_A_TIME = late(_TO_A_TIME)
_OTHER_TIME_AFTER = late(rf"{_TO}\d\d?[.:][0-5][05](?![.,]?\d| ?[€%]| \p{{Lu}})")
_OTHER_TIME_BEFORE = late(rf"(?r)(?:\b\d\d?[.:][0-5][05]|Uhr){_TO}$")
_BEFORE_A_DAY = late(rf"(?r)(?:\b(?i:am|vom|zum|de[mnr]|ab|bis|seit|und)|{WEEKDAY}\.?,?) $")
_DAY = late(r" ?\d\d?\.")
_SHORT_MONTHS = [one for one in MONTH_NUMBERS if one not in (*MONTHS, "Jänner", "Feber")]
_CLOCK_UNITS = {"h": ("h", "min", "s"), "m": ("min", "s")}


def _day_and_month(day: str, month: str, token: Token) -> Date | None:
    """`3.10.` may also be a section, a version or a time at the end of its sentence."""
    last = phrases.last_word(token.before)
    is_free = token.text[-1] == "." and not last.isalpha() and not last.endswith(".")
    is_padded = token.text[-1] == "." and len(day + month) == 4 and last.lower() != "um"
    is_led = _BEFORE_A_DAY.search(token.before) and (
        token.text[-1] == "." or last.lower() in ("am", "vom", "zum", "dem", "den")
    )
    return date(day, month) if is_free or is_padded or is_led else None


def _month_and_year(month: str, year: str) -> Date | None:
    return Date(int(month), year=year) if 1 <= int(month) <= 12 else None


def _season(first: str, second: str) -> Value | None:
    """`1990/91`. Its slash is not said."""
    years = (int(second) - int(first)) % 100
    return series(Year(first), Year(second)) if 0 < years < 10 else None


def _short_pair(first: str, second: str) -> Value | None:
    """A season such as `98/99`, or a card's last month, such as `03/27`."""
    is_season = (int(second) - int(first)) % 100 == 1
    is_month = 1 <= int(first) <= 12 and 20 < int(second) < 40
    return series(Year(first), Year(second)) if is_season or is_month else None


def _dotted_time(hour: str, minute: str, token: Token) -> Time | None:
    is_led = phrases.last_word(token.before).lower() in GRAMMAR["timing"]
    is_paired = _OTHER_TIME_AFTER.match(token.after) or _OTHER_TIME_BEFORE.search(token.before)
    is_amount = phrases.noun_after(token.after)[0] and not _OTHER_TIME_BEFORE.search(token.before)
    is_time = _UP_TO_A_TIME.match(token.after) or ((is_led or is_paired) and not is_amount)
    return time(hour, minute) if is_time else None


def _first_hour(hour: str) -> Number | None:
    """`9:00 bis 17:00 Uhr` says `Uhr` once."""
    return Number(str(int(hour))) if int(hour) <= 24 else None


def _time_in_h(hour: str, token: Token, minute: str = "") -> Time | None:
    last = phrases.last_word(token.before).lower()
    is_led = last in ("um", "gegen") or (bool(minute) and last in GRAMMAR["timing"])
    is_late = minute and int(hour) > 6 and last not in GRAMMAR["takes acc"]
    return time(hour, minute) if is_led or is_late else None


def _duration(
    first: str, second: str, unit: str = "h", third: str = "", decimals: str = ""
) -> Value:
    counts, units = [first, second, third][: 2 + bool(third)], _CLOCK_UNITS[unit]
    numbers = [Number(str(int(count))) for count in counts]
    numbers[-1] = Number(numbers[-1].whole, decimals)
    measures = [Measure(number, Unit(one)) for number, one in zip(numbers, units, strict=False)]
    if len(numbers) == len(measures) == 3:
        return series(*measures)
    return series(measures[0], *(one for one in numbers[1:] if one != Number("0")))


def _month_name(text: str) -> Expansion:
    is_austrian = text.startswith("Jän")
    return Expansion("Jänner" if is_austrian else MONTHS[MONTH_NUMBERS[text.rstrip(".")] - 1])


rule = OWN.extended(
    clock_word=Part(r"(?:[Uu]hr|UHR)(?!\p{L})"),
    clock_unit=Part(
        r"(?:Stunden|Std\.?|h|Minuten|Min\.?|min)(?!\p{L})",
        lambda word: "m" if word[0] in "Mm" else "h",
    ),
    after_lasting=Condition(r"(?<=\b(?:in|mit|nach|[Zz]eit von|Dauer:?) )"),
    up_to_a_time=Condition(f"(?={_TO_A_TIME})"),
    other_year=Part(r"\d{4}|\d\d"),
    short_month=Part(rf"{any_of(_SHORT_MONTHS)}(?:\.|(?= \d))"),
    beside_a_number=Condition(r"(?<=\d\. ?|\b(?:im|Anfang|Mitte|Ende) )|(?=\p{L}+\.? \d{4})"),
    short_weekday=Part(rf"{any_of(WEEKDAYS)}(?!\p{{L}})", WEEKDAYS.get),
    among_days=Condition(
        rf"(?<={WEEKDAY}\.?{_AND})"
        rf"|(?=..\.?{_AND}{WEEKDAY})|(?<=\b(?:[Aa]m|[Jj]eden) )"
        rf"|(?=..\.?[,:]? (?:von )?\d\d?(?:[.:]\d|\. ?{MONTH}| ?[-–]| Uhr| bis \d\d? Uhr))"
        r"|(?=..\. (?:ab|um|bis) \d|..\.?:? geschlossen)"
    ),
    between_dates=Condition(
        rf"(?<=\d\. ?|Uhr ?|Chr\. ?)(?={DASH} ?\d)|(?<=\d{{4}} ?)(?={DASH} ?(?:{MONTH}|heute))"
        rf"|(?={DASH} ?(?:\d\d?\.|{MONTH}))(?<={MONTH}\.? ?)"
        rf"|(?={DASH} ?{WEEKDAY})(?<={WEEKDAY}\.? ?)"
    ),
    between_days=Condition(r"(?<=\d\.)(?=/\d\d?\.)"),
    in_a_life=Condition(r"(?<=[(;,] ?|\p{L} (?=†))(?=. ?(?:um |vor |nach )?\d)"),
    life_sign=Part("[*†]"),
).rule

RULES = (
    rule(
        "date with spaces",
        "am ⟨3. 10. 1990⟩",
        "<new_number>{day:small}. {month:small}. {year:four_digit_year}<end>",
        DATE=date,
    ),
    rule(
        "day and month",
        "am ⟨3.10.⟩ kam er",
        "<new_number>{day:small}.{month:small}(.<no_digit>|<end>)",
        DATE=_day_and_month,
    ),
    rule(
        "month and year",
        "bis ⟨12/2025⟩",
        "<new_number>({month:small}/|{month:two_digits}.){year:four_digit_year}<end>",
        DATE=_month_and_year,
    ),
    rule(
        "season",
        "⟨1990/91⟩",
        "<new_number>{first:four_digit_year}(/| / ){second:other_year}<end>",
        DATE=_season,
    ),
    rule(
        "two short dates",
        "bis ⟨03/27⟩",
        "<new_number>{first:two_digits}/{second:two_digits}<end>",
        DATE=_short_pair,
    ),
    rule(
        "decade",
        "die ⟨1980er⟩",
        "<new_number>{year:four_digit_year}[-]er[n]<word_end>",
        DATE=lambda year, text: Compound(Year(year), text[4:].lstrip("-")),
    ),
    rule(
        "time with Uhr",
        "⟨14.30 Uhr⟩",
        "<new_number>{hour:small}[(:|.|,){minute:two_digits}[:{second:two_digits}]][ ]{clock_word}",
        TIME=time,
    ),
    rule(
        "first hour of a range",
        "⟨9:00⟩ bis 17:00 Uhr",
        "<new_number>{hour:small}[(:|.)00]<up_to_a_time>",
        TIME=_first_hour,
    ),
    rule(
        "time with a period",
        "um ⟨9.30⟩ kam er",
        "<new_number>{hour:small}.{minute:two_digits}<end>",
        TIME=_dotted_time,
    ),
    rule(
        "time with h",
        "um ⟨14:30 h⟩",
        "<new_number>{hour:small}[(:|.){minute:two_digits}][ ]h<word_end>",
        TIME=_time_in_h,
    ),
    rule(
        "duration",
        "in ⟨2:03:59 Stunden⟩",
        "<new_number>{first:up_to_three}:{second:two_digits}[:{third:two_digits}]"
        "[,{decimals:up_to_three}][ ]{unit:clock_unit}",
        yields=True,
        DURATION=_duration,
    ),
    rule(
        "bare duration",
        "in ⟨2:08:15⟩",
        "<after_lasting>{first:small}:{second:two_digits}:{third:two_digits}<end>",
        DURATION=_duration,
    ),
    rule(
        "short month",
        "am 3. ⟨Okt.⟩ 1990",
        "<start><beside_a_number>{short_month}",
        ABBREVIATION=_month_name,
    ),
    rule(
        "short weekday",
        "⟨Mo.⟩ bis Fr.",
        "<start><among_days>{words:short_weekday}[.]",
        ABBREVIATION=Expansion,
    ),
    rule("dash between dates", "3.⟨–⟩5. Mai", "<between_dates>{long_dash}", RANGE=lambda: Term.TO),
    rule("slash between days", "3.⟨/⟩4. Mai", "<between_days>/", RANGE=lambda: Term.AND),
    rule(
        "born or died",
        "Max (⟨*⟩ 3. Mai 1950",
        "<in_a_life>{sign:life_sign}",
        ABBREVIATION=lambda sign, token: LifeEvent(sign, bool(_DAY.match(token.after))),
    ),
)
