"""Whole numbers in words: the few ways of saying them that all readers share."""

import regex

from saywhat.normalization.styles import Style

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_BELOW_HUNDRED = _SMALL + [
    f"{tens} {ones}" if ones != "zero" else tens for tens in _TENS for ones in _SMALL[:10]
]
_ILLIONS = ("m", "b", "tr", "quadr", "quint", "sext", "sept", "oct", "non", "dec")
_SCALES = ["", " thousand", *(f" {prefix}illion" for prefix in _ILLIONS)]
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_ROMAN = regex.compile(r"(?=.)M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}

LONGEST_NAMED = 3 * len(_SCALES)


def cardinal(number: int | str, style: Style) -> str:
    """A quantity. One too long to name is read digit by digit."""
    if isinstance(number, str):
        if len(number) > LONGEST_NAMED:
            return digits(number, style)
        number = int(number)
    if number < 100:
        return _BELOW_HUNDRED[number]
    parts = []
    for scale in _SCALES:
        number, group = divmod(number, 1000)
        if group:
            hundreds, rest = divmod(group, 100)
            words = [f"{_SMALL[hundreds]} hundred"] if hundreds else []
            if rest and style.british and (hundreds or not scale):
                words.append("and")
            if rest:
                words.append(_BELOW_HUNDRED[rest])
            parts.append(" ".join(words) + scale)
        if not number:
            break
    return " ".join(reversed(parts))


def ordinal(number: int | str, style: Style) -> str:
    head, space, last = cardinal(number, style).rpartition(" ")
    regular = f"{last[:-1]}ieth" if last.endswith("y") else f"{last}th"
    return head + space + _IRREGULAR_ORDINALS.get(last, regular)


def digits(text: str, style: Style) -> str:
    return " ".join([_SMALL[value] if value else style.zero for value in map(int, text)])


def two_digits(number: int, style: Style) -> str:
    """The second half of a year or a time: `oh five`, `forty`."""
    return f"{style.oh} {_SMALL[number]}" if number < 10 else _BELOW_HUNDRED[number]


def in_pairs(text: str, style: Style) -> str:
    """As a room or a flight is called: `two fourteen`, `sixteen hundred`."""
    if len(text) > 4 or (len(text) > 1 and int(text[0]) == 0):
        return digits(text, style)
    number = int(text)
    high, low = divmod(number, 100)
    if not high or number % 1000 == 0:
        return cardinal(number, style)
    return f"{_BELOW_HUNDRED[high]} {two_digits(low, style) if low else 'hundred'}"


def year(text: str, style: Style) -> str:
    number = int(text)
    if len(text) == 2 and 0 < number < 10:
        return two_digits(number, style)
    if number >= 1000 and number % 1000 < 10 and (style.corpus or number >= 2000):
        return cardinal(number, style)
    return in_pairs(text, style)


def plural(words: str) -> str:
    if words.endswith("y"):
        return f"{words[:-1]}ies"
    return f"{words}es" if words.endswith("x") else f"{words}s"


def parse_roman(text: str) -> int | None:
    if not _ROMAN.fullmatch(text):
        return None
    values = [_ROMAN_VALUES[letter] for letter in text]
    following = [*values[1:], 0]
    return sum(-one if one < other else one for one, other in zip(values, following, strict=True))
