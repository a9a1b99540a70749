"""Amounts as people write them, kept as strings of digits so that no value is ever rounded."""

import unicodedata
from typing import NamedTuple

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import numbers
from saywhat.normalization.styles import Style

VULGAR = r"[¼-¾⅐-⅞]"
SIGN = r"[-+−–±]"
# Thousands in commas or their like; in spaces or dots, where a group of 000 leaves no doubt; and
# the Indian way, where a rupee sign or a leading zero shows that it is no list.
GROUPED = (
    r"(?<!\d,)[1-9]\d{0,2}(?:(?:[,'_]\d{3})+|(?: \d{3}){0,2} 000(?: \d{3}){0,2}"
    r"|(?<!\d{3}|\d \d+)(?: \d{3}){2,4}(?! \d)|(?:\.\d{3}){1,3}\.000(?!\.\d)"
    r"|(?:(?<=(?:₹|Rs\.?|INR) ?\d+)|(?=[\d,]{0,20},0))(?:,\d\d){1,6},\d{3})(?!\d)"
)
NUMBER = rf"(?:(?:{GROUPED}|\d++)(?:\.\d++)?+|\.\d++)"
MIXED = rf"(?:(?:\d{{1,4}} ?)?{VULGAR}|\d{{1,3}}[ -]\d\d?[/⁄]\d\d?(?![\d/]))"
DECIMAL_COMMA = r"\d{1,3}(?:\.\d{3}){0,4},\d\d?(?![,.]?\d)"

_SIGNS = {"": "", "+": "plus ", "±": "plus or minus "}
_INTEGER = r"\d++(?:(?:, ?|[ '_]|(?=(?:\.\d{3}){2})\.|(?<=\.\d{3})\.)\d{3}(?!\d)|,\d\d(?=,))*+"
_DECIMAL = regex.compile(rf"({SIGN}?) ?({_INTEGER})?(?:\.(\d+))?")
_DECIMAL_COMMA = regex.compile(rf"({SIGN}?)(\d[\d.]*),(\d\d?)")
_FRACTION = regex.compile(
    rf"({SIGN}?)(?:({_INTEGER})[ -])??({_INTEGER}) ?[/⁄] ?({_INTEGER})"
    rf"|({SIGN}?)(?:({_INTEGER}) ?)?({VULGAR})"
)
_SEPARATORS = str.maketrans("", "", ",. '_")


class Amount(NamedTuple):
    sign: str = ""
    whole: str = ""
    decimals: str = ""
    numerator: str = ""
    denominator: str = ""

    @property
    def is_one(self) -> bool:
        return self.whole.lstrip("0") == "1" and not self.decimals and not self.numerator

    @property
    def is_padded(self) -> bool:
        """Read as a quantity, it would lose a zero."""
        return len(self.whole) > 1 and self.whole[0] == "0"

    @property
    def is_integer(self) -> bool:
        return not self.decimals and not self.numerator


def parse(text: str) -> Amount | None:
    if text.isdecimal():
        return Amount("", text)
    if match := _DECIMAL.fullmatch(text) or _DECIMAL_COMMA.fullmatch(text):
        sign, whole, decimals = match.groups("")
        return Amount(sign, whole.translate(_SEPARATORS), decimals) if whole or decimals else None
    if not (match := _FRACTION.fullmatch(text)):
        return None
    sign, whole, top, bottom, vulgar_sign, vulgar_whole, vulgar = match.groups("")
    if vulgar:
        sign, whole = vulgar_sign, vulgar_whole
        top, bottom = unicodedata.normalize("NFKC", vulgar).split("⁄")
    whole, top, bottom = (part.translate(_SEPARATORS) for part in (whole, top, bottom))
    return Amount(sign, whole, "", top, bottom)


def say(amount: Amount, style: Style) -> str:
    words = [numbers.cardinal(amount.whole, style)] if amount.whole else []
    if amount.decimals == "0" and amount.whole:
        words.append("point zero")
    elif amount.decimals:
        words.append(f"point {numbers.digits(amount.decimals, style)}")
    elif amount.numerator:
        fraction = _say_fraction(amount.numerator, amount.denominator, style)
        if amount.whole and amount.numerator == "1":
            article = "an" if fraction.startswith(("one eigh", "one eleven")) else "a"
            fraction = article + fraction.removeprefix("one")
        words.append(f"and {fraction}" if amount.whole else fraction)
    return say_sign(amount.sign) + " ".join(words)


def say_sign(sign: str) -> str:
    return _SIGNS.get(sign, "minus ")


def scale(text: str) -> str | None:
    """The word for `k`, `bn`, `Million` and their like."""
    return wordlists.mapping("scales.tsv").get(text.lower())


def _say_fraction(numerator: str, denominator: str, style: Style) -> str:
    top = numbers.cardinal(numerator, style)
    is_awkward = denominator[0] == "0" or (len(denominator) > 2 and denominator.strip("0") != "1")
    if denominator == "1" or (is_awkward and not style.corpus):
        return f"{top} over {numbers.cardinal(denominator, style)}"
    if denominator == "2":
        return f"{top} half" if top == "one" else f"{top} halves"
    part = "quarter" if denominator == "4" else numbers.ordinal(denominator, style)
    if not style.corpus:
        part = part.removeprefix("one ")
    return f"{top} {part}" if top == "one" else f"{top} {part}s"
