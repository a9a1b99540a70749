"""The parts that several families of rules share: boundaries and numbers."""

from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.languages.common.written.shapes import SHAPES
from saywhat.normalization.languages.en import tables
from saywhat.normalization.values import Fraction, Number, Term

NTH = r"(?i:st|nd|rd|th)"
# These also match `Marathon` and `Sunset`, which then have no value.
MONTH = r"(?i:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+)"
WEEKDAY = r"(?i:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}+)"
DAY_OR_MONTH = rf"\b(?=\p{{Lu}})(?i:{any_of([*tables.MONTHS, *tables.WEEKDAYS])})\b"
MERIDIEM = r"(?: ?(?i:[ap]\. ?m\.?|[ap]m)|(?<=:\d\d)[ap])(?!\p{L})"
COMPASS = {"N": Term.NORTH, "S": Term.SOUTH, "E": Term.EAST, "W": Term.WEST}

# Thousands in commas or their like; in spaces or dots, where a group of 000 leaves no doubt; and
# the Indian way, where a rupee sign or a leading zero shows that it is no list.
GROUPED = (
    r"(?<!\d,)[1-9]\d{0,2}(?:(?:[,'_]\d{3})+|(?: \d{3}){0,2} 000(?: \d{3}){0,2}"
    r"|(?<!\d{3}|\d \d+)(?: \d{3}){2,4}(?! \d)|(?:\.\d{3}){1,3}\.000(?!\.\d)"
    r"|(?:(?<=(?:₹|Rs\.?|INR) ?\d+)|(?=[\d,]{0,20},0))(?:,\d\d){1,6},\d{3})(?!\d)"
)
_SEPARATORS = str.maketrans("", "", ",. '_")


def without_separators(digits: str) -> str:
    return digits.translate(_SEPARATORS)


def number(
    whole: str = "",
    decimals: str = "",
    fraction: Fraction | None = None,
    sign: str = "",
    scale: int = 0,
) -> Number:
    return Number(whole, decimals, fraction, sign, scale)


PARTS = SHAPES.extended(
    no_decimals=Condition(r"(?!\.\d)"),
    no_full_stop=Condition(r"(?<![\p{L}.])"),
    nth=Part(NTH),
    bearing=Part("[NSEW]", COMPASS.get),
    grouped=Part(GROUPED, without_separators),
    whole=Part(rf"{GROUPED}|\d++", without_separators),
    dotted_whole=Part(r"\d{1,3}(?:\.\d{3}){0,4}", without_separators),
    scale=Part(f"(?i:{any_of(tables.SCALES)})", lambda word: tables.SCALES.get(word.lower())),
    # These give the fields of `number`.
    signed=Phrase("[<no_operand>{sign:plus_or_minus}]"),
    numeral=Phrase("({whole}(.{decimals:digits}|<no_decimals>)|<no_full_stop>.{decimals:digits})"),
    decimal_comma=Phrase("({whole:dotted_whole},|{whole:digits}·){decimals:small}<no_more_digits>"),
    no_more_digits=Condition(r"(?![,.]?\d)"),
    number=Phrase("{numeral}", number),
)
