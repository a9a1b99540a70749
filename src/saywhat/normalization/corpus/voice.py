"""The voice of Kestrel, which labelled the corpus: English, but for the functions here."""

from dataclasses import dataclass, replace
from functools import singledispatch

import regex

from saywhat.normalization import values
from saywhat.normalization.corpus import LISTS, usage
from saywhat.normalization.languages.en import dictionary
from saywhat.normalization.languages.en import say as english
from saywhat.normalization.languages.en.say import calendar, codes, numbers, quantities, words
from saywhat.normalization.values import Measure, Number, Unit, Value, Year

_SYMBOLS = LISTS.mapping("symbols.tsv")
_RESPELLINGS = [
    (regex.compile(british), american, condition == "known")
    for british, american, condition in LISTS.rows("respellings.tsv")
]
_ANY_RESPELLING = regex.compile("|".join(pattern.pattern for pattern, _, _ in _RESPELLINGS))
# It hears a plural in the last s of any word that has a capital or an accent.
_PLURAL = regex.compile(r"(?<=[\p{L}.])'s$|(?<=\p{Lu}.*|é.*)s'?$")
_ROUND_GROUP = regex.compile(r"(?=.{,4}$)(0?1?)([1-9]00|[1-9]000)")
_URL_PIECE = regex.compile(r"\d+|[a-z]+|\S")
_SAID_BY_KAGGLE = {"colon", "slash", "dash", "hash", "com"}


@dataclass(frozen=True)
class Route:
    road: str
    digits: str
    has_gap: bool
    bearing: values.Term | None = None


class Kestrel(english.Voice):
    """As Kaggle's files have it."""

    zero = oh = "o"
    pause = " sil "
    units = usage.UNITS
    currencies = usage.CURRENCIES

    def say(self, value: Value) -> str:
        return say(value, self)

    def letters(self, text: str, ending: str = "") -> str:
        return " ".join(text.lower()) + ending

    def name(self, word: str) -> str:
        return word.lower()

    def join(self, said: str, written: str, spoken: str) -> str:
        return spoken

    def silence(self, written: str) -> str:
        return written

    def words_of_url(self, url: str) -> set[str]:
        """Those that are not spelled out."""
        return {"dot", *(_SAID_BY_KAGGLE if url.startswith(("http://", "https://")) else ())}


class GoogleKestrel(Kestrel):
    """As Google's own files have it."""

    def silence(self, written: str) -> str:
        return "sil"

    def words_of_url(self, url: str) -> set[str]:
        return {"dot"}


@singledispatch
def say(value: Value, voice: Kestrel) -> str:
    return english.say(value, voice)


say.register(values.Fraction, numbers.in_parts)


@say.register
def _portion(portion: values.Portion, voice: Kestrel) -> str:
    return voice.say(portion.number)


@say.register
def _digits(string: values.Digits, voice: Kestrel) -> str:
    return "double o seven" if string.digits == "007" else numbers.digits(string.digits, voice)


@say.register
def _money(money: values.Money, voice: Kestrel) -> str:
    return english.say(replace(money, attributive=False), voice)


@say.register
def _measure(measure: Measure, voice: Kestrel) -> str:
    number, unit = measure.number, measure.unit
    if number is None:
        return english.say(measure if unit.symbol else replace(measure, attributive=True), voice)
    if unit.symbol or number.is_one or number.fraction:
        return english.say(Measure(number, unit), voice)
    # After a bare number the divisor is plural: five per square kilometers.
    rate = "".join(f" per {voice.units.divisor(one).plural}" for one in unit.per)
    return voice.say(number) + quantities.spelled_for(voice, rate)


@say.register
def _year(year: Year, voice: Kestrel) -> str:
    digits = year.digits
    if year.era and not year.era_first and len(digits) == 3 and digits[1] == "0":
        return f"{numbers.cardinal(digits, voice)} {voice.letters(year.era)}"
    if not year.era and int(digits) >= 1000 and int(digits) % 1000 < 10:
        return numbers.cardinal(digits, voice)
    return english.say(year, voice)


@say.register
def _decade(decade: values.Decade, voice: Kestrel) -> str:
    return voice.say(values.Plural(Year(decade.digits)))


@say.register
def _date(date: values.Date, voice: Kestrel) -> str:
    """In digits, the month is said first only where it is certain to have been written first."""
    is_unsure = date.in_digits and (date.order == "ymd" or all(day <= 12 for day in date.days))
    order = "dmy" if is_unsure else date.order
    return english.say(values.Date(date.month, date.days, date.year, date.weekday, order), voice)


@say.register
def _time(time: values.Time, voice: Kestrel) -> str:
    if time.second:
        clock = voice.say(values.Duration(time.minute, time.second, time.hour))
    else:
        clock = calendar.say_clock(time, voice)
    return calendar.with_half_and_zone(clock, time, voice)


@say.register
def _zone(zone: values.Zone, voice: Kestrel) -> str:
    return (voice.letters(zone.name) + calendar.say_offset(zone, voice)).strip()


@say.register
def _duration(duration: values.Duration, voice: Kestrel) -> str:
    """Zeros are said, and whatever follows the point is called milliseconds."""
    seconds = duration.seconds
    counts = duration.hours, duration.minutes, seconds.whole, seconds.decimals
    parts = zip(counts, ("h", "min", "s", "ms"), strict=True)
    return calendar.listed([voice.say(Measure(Number(n), Unit(unit))) for n, unit in parts if n])


@say.register
def _telephone(phone: values.Telephone, voice: Kestrel) -> str:
    def say_group(group: str) -> str:
        if match := _ROUND_GROUP.fullmatch(group):
            return f"{numbers.digits(match[1], voice)} {numbers.cardinal(match[2], voice)}".strip()
        return codes.say_group(group, voice)

    return codes.dialled([say_group(group) for group in phone.groups], phone, voice)


@say.register
def _route(route: Route, voice: Kestrel) -> str:
    name, digits = route.road, route.digits
    road = voice.name(name) if name[1:].islower() else voice.letters(name.replace(".", ""))
    if len(digits) == 3 and digits[0] == "0" and digits[1] != "0":
        digits = digits[1:]
    # Written without a gap, only round numbers are paired: M130, but C423.
    is_spelled = len(digits) > 3 or (len(digits) == 3 and digits[2] != "0") or digits == "0"
    number = numbers.digits if is_spelled and not route.has_gap else numbers.in_pairs
    bearing = voice.name(voice.say(route.bearing)) if route.bearing else ""
    return f"{road} {number(digits, voice)} {bearing}".strip()


@say.register
def _locator(locator: values.Locator, voice: Kestrel) -> str:
    text = locator.text
    if not any(map(str.isalnum, text)):
        return voice.silence(text)
    if text[0] == "#" and text[1:].isalpha():
        return f"hash tag {text[1:].lower()}"
    pieces = [_say_url_piece(piece, text, voice) for piece in _URL_PIECE.findall(text.lower())]
    if text[0] == "#":
        return " ".join(pieces)
    # It spells out even the names of numbers and marks.
    said = voice.words_of_url(text)
    return " ".join(one if one in said else " ".join(one.replace(" ", "")) for one in pieces)


def _say_url_piece(piece: str, url: str, voice: Kestrel) -> str:
    if not piece.isdecimal():
        return codes.URL_MARKS.get(piece, piece)
    if url[0] != "." and len(piece) == 4 and piece[:2] in ("19", "20") and piece[:3] != "200":
        return voice.say(Year(piece))
    is_small = url[0] != "." and piece[0] != "0" and len(piece) <= 2
    return (numbers.cardinal if is_small else numbers.digits)(piece, voice)


@say.register
def _word(word: values.Word, voice: Kestrel) -> str:
    """British words are respelled."""
    lower = word.text.lower()
    if _ANY_RESPELLING.search(lower):
        for british, american, must_be_known in _RESPELLINGS:
            respelled = british.sub(american, lower)
            is_known = dictionary.is_word(respelled.removesuffix("'s"))
            if respelled != lower and (is_known or not must_be_known):
                return respelled
    return word.text


@say.register
def _letters(letters: values.Letters, voice: Kestrel) -> str:
    return words.spell(letters.text, _PLURAL, voice)


@say.register
def _punctuation(mark: values.Punctuation, voice: Kestrel) -> str:
    return "" if mark.joins_words else voice.silence(mark.text)


@say.register
def _symbols(symbols: values.Symbols, voice: Kestrel) -> str:
    text = symbols.text
    if len(text) == 1:
        return words.name_character(text, _SYMBOLS, voice) or voice.silence(text)
    if not any(map(str.isalnum, text)):
        return voice.silence(text)
    if text[0] == ".":
        return voice.say(values.Locator(text))
    if text.isalpha() and len(text) > 3 and not set(text).isdisjoint("aeiou"):
        return text
    return " ".join(words.name_character(c, _SYMBOLS, voice) or c for c in "".join(text.split()))


@say.register
def _term(term: values.Term, voice: Kestrel) -> str:
    return english.say(values.Term.TO if term is values.Term.WINS_TO_LOSSES else term, voice)
