"""The little grammar that rules need from the words around a token."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import GRAMMAR

_REST_OF_QUANTITY = late(r"(?r)(?:[~≈]|[\d.,/]+ ?(?:[-–x×]|to|by|or) ?)*$")
_ANOTHER_SIZE = late(r" (?:and|or) \p{Sc}?\d[\d.]*(?: ?\p{L}{1,2}\b)?")
_ARITHMETIC = late(r"[=+÷^⁰¹²³⁴-⁹]|\b(?:equals|[Ww]hat(?: is|'s)|[Cc]alculate|[Cc]ompute)\b")


def is_in_sum(token: Token) -> bool:
    return _ARITHMETIC.search(token.before[-30:] + token.after) is not None


def is_attributive(token: Token) -> bool:
    """Whether a quantity describes the noun after it, and so is singular: `a 12m bridge`."""
    if token.after[:1] == "-" and token.after[1:2].isalpha():
        return True
    if token.after[:2] == ") " and token.before[-1:] == "(":
        return Token("", after=token.after[1:]).next_word in GRAMMAR["modified noun"]
    if other := _ANOTHER_SIZE.match(token.after):  # 500ml and 750ml bottles
        return Token("", after=token.after[other.end() :]).next_word in GRAMMAR["modified noun"]
    noun = token.next_word
    if not noun or noun.lower() in GRAMMAR["function"]:
        return False
    if noun.lower() in GRAMMAR["after quantity"]:
        return token.last_word.lower() in ("a", "an")
    if noun.endswith("ly") and noun not in GRAMMAR["adjective"]:
        return False
    rest = _REST_OF_QUANTITY.search(token.before)
    *_, earlier, last = ["", "", *token.before[: rest.start() if rest else None].lower().split()]
    if last in GRAMMAR["adjective"] or last.endswith("'s") or "-" in last:
        last = earlier if earlier in GRAMMAR["article"] else last
    if last in GRAMMAR["article"]:
        return True
    if noun in GRAMMAR["dimension"] or noun.endswith("ed"):
        return False
    if token.text.endswith(('"', "″", "”")):
        return True
    if last.isdecimal() and len(last) < 3:
        return noun.endswith("s")
    is_possessive = last.endswith("'s") and last[:-2] not in GRAMMAR["function"]
    return last in GRAMMAR["determiner"] or is_possessive or noun in GRAMMAR["modified noun"]
