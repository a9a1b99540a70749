"""Operators and powers: `3 x 4 = 12`, `10²`, `1e-3`, `~5`, `1920x1080`."""

import unicodedata

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import amounts, context, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_OPERATORS = wordlists.mapping("operators.tsv")
_ROUGHLY = ("about", "around", "approximately", "approx.", "roughly")
_SCIENTIFIC = regex.compile(r"([-−+]?[\d.]+)[eE]([-−+]?\d+)")
_POWER = regex.compile(r"(?:\^|\*\*)[({]?([-−+]?\d+(?:\.\d+)?|[a-z])[)}]?")
_SUPERSCRIPT = regex.compile(r"[⁺⁻]?[⁰¹²³⁴-⁹]+")
_RESOLUTION = regex.compile(r"(\d{3,4}) ?[x×] ?(\d{3,4})")
_TIMBERS = regex.compile(r"(\d\d?)[x×](\d\d?)'?s")
_ARITHMETIC = regex.compile(
    r"[=+÷^⁰¹²³⁴-⁹]|\b(?:equals|[Ww]hat(?: is|'s)|[Cc]alculate|[Cc]ompute)\b"
)
_BLOOD_GROUP = regex.compile(r"(?r)(?:(?i:blood|type|donor)\b.*\b[AB]|\b(?:AB|O))$")
_QUANTITY_NEXT = regex.compile(r" ?\.?\d")
_PRODUCT_NEXT = regex.compile(r" ?(?:[\d.,]+(?: is \d| ?(?:[mc]?[lL]|[mk]?g|oz|[GT]B)\b)|\p{Sc})")
_OPERAND_BEFORE = regex.compile(r"(?r)(?:[\d)%]|\b[a-zA-Z]) ?$")


def read(token: Token, style: Style) -> str | None:
    text = token.text.strip()
    if text in ("x", "X", "×"):
        return _say_cross(token)
    if text == "≈" and _OPERAND_BEFORE.search(token.before):
        return "is approximately"
    if text == "~" and context.last_word(token).lower() in _ROUGHLY:
        return ""
    if text in ("+", "-") and _BLOOD_GROUP.search(token.before):
        return "positive" if text == "+" else "negative"
    if text in _OPERATORS:
        return _OPERATORS[text]
    if match := _RESOLUTION.fullmatch(text):
        return f"{numbers.in_pairs(match[1], style)} by {numbers.in_pairs(match[2], style)}"
    if match := _TIMBERS.fullmatch(text):
        sides = (numbers.in_pairs(side, style) for side in match.groups())
        return numbers.plural(" by ".join(sides))
    if (match := _SCIENTIFIC.fullmatch(text)) and (mantissa := amounts.parse(match[1])):
        return f"{amounts.say(mantissa, style)} times ten {say_power(match[2], style)}"
    if _SUPERSCRIPT.fullmatch(text):
        return say_power(unicodedata.normalize("NFKC", text), style)
    if match := _POWER.fullmatch(text):
        return say_power(match[1], style)
    return None


def say_power(exponent: str, style: Style) -> str:
    if exponent in ("2", "3"):
        return "squared" if exponent == "2" else "cubed"
    amount = amounts.parse(exponent.removeprefix("+"))
    return f"to the power of {amounts.say(amount, style) if amount else exponent}"


def _say_cross(token: Token) -> str:
    """`by` between two sizes, `times` in a sum, in `2 x 500ml` and in `2x faster`."""
    if not _QUANTITY_NEXT.match(token.after) or not context.last_word(token):
        return "times"
    return "times" if is_in_sum(token) or _PRODUCT_NEXT.match(token.after) else "by"


def is_in_sum(token: Token) -> bool:
    return _ARITHMETIC.search(token.before[-30:] + token.after) is not None
