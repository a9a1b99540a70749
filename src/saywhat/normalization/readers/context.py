"""The little grammar that readers need from the words around a token."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.tokens import Token

_GRAMMAR = wordlists.groups("grammar.tsv")
_NEXT_WORD = regex.compile(r"[ \t]*(\p{L}[\p{L}']*)")
_REST_OF_QUANTITY = regex.compile(r"(?r)(?:[~≈]|[\d.,/]+ ?(?:[-–x×]|to|by|or) ?)*$")


def next_word(token: Token) -> str:
    """Empty where punctuation, a number or the end of the line comes first."""
    match = _NEXT_WORD.match(token.after)
    return match[1] if match else ""


def last_word(token: Token) -> str:
    return token.before.rstrip().rpartition(" ")[2].lstrip("(\"'“")


def is_modifier(token: Token) -> bool:
    """Whether a quantity describes the noun after it, and so is singular: `a 12m bridge`."""
    if token.after[:1] == "-" and token.after[1:2].isalpha():
        return True
    if token.after[:2] == ") " and token.before[-1:] == "(":
        return next_word(token._replace(after=token.after[1:])) in _GRAMMAR["modified noun"]
    noun = next_word(token)
    if not noun or noun.lower() in _GRAMMAR["function"]:
        return False
    if noun.lower() in _GRAMMAR["after quantity"]:
        return last_word(token).lower() in ("a", "an")
    if noun.endswith("ly") and noun not in _GRAMMAR["adjective"]:
        return False
    rest = _REST_OF_QUANTITY.search(token.before)
    *_, earlier, last = ["", "", *token.before[: rest.start() if rest else None].lower().split()]
    if last in _GRAMMAR["adjective"] or last.endswith("'s") or "-" in last:
        last = earlier if earlier in _GRAMMAR["article"] else last
    if last in _GRAMMAR["article"]:
        return True
    if noun in _GRAMMAR["dimension"] or noun.endswith("ed"):
        return False
    if token.text.endswith(('"', "″", "”")):
        return True
    if last.isdecimal() and len(last) < 3:
        return noun.endswith("s")
    is_possessive = last.endswith("'s") and last[:-2] not in _GRAMMAR["function"]
    return last in _GRAMMAR["determiner"] or is_possessive or noun in _GRAMMAR["modified noun"]
