"""Dates, years and clock times."""

from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.write.pen import Pen, write
from saywhat.normalization.languages.en.write.quantities import suffix
from saywhat.normalization.values import Date, Decade, Quarter, Time, Year


@write.register
def write_year(year: Year, pen: Pen) -> str:
    return f"{year.era} {year.digits}" if year.era_first else f"{year.digits} {year.era}".rstrip()


@write.register
def write_decade(decade: Decade, pen: Pen) -> str:
    return f"{decade.digits}s"


@write.register
def write_quarter(quarter: Quarter, pen: Pen) -> str:
    return f"Q{quarter.number} {quarter.year}".rstrip()


@write.register
def write_date(date: Date, pen: Pen) -> str:
    """`15 January`, `January 15th`, `January 15, 2020`."""
    month = tables.MONTH_NAMES[date.month - 1]
    if date.order == "dmy" or pen.british or not date.days:
        parts = " to ".join(map(str, date.days)), month, date.year
        return pen.word(" ".join(filter(None, parts)))
    if date.year:
        return pen.word(f"{month} {' to '.join(map(str, date.days))}, {date.year}")
    days = (f"{day}{suffix(day) * date.is_ranked}" for day in date.days)
    return pen.word(f"{month} {' to '.join(days)}")


@write.register
def write_time(time: Time, pen: Pen) -> str:
    clock = f"{time.hour}:{time.minute}" if time.minute else time.hour
    half = f"{time.half}m" if time.half else ""
    zone = time.zone.name if time.zone else ""
    parts = clock, pen.word(half) if pen.british else half.upper(), zone
    return " ".join(filter(None, parts))
