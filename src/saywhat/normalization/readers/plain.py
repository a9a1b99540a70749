"""Ordinary words and punctuation. Speech leaves them alone; the corpus respells British words."""

import regex

from saywhat.normalization import dictionary, wordlists
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_RESPELLINGS = [
    (regex.compile(british), american, condition == "known")
    for british, american, condition in wordlists.rows("respellings.tsv")
]
_ANY_RESPELLING = regex.compile("|".join(pattern.pattern for pattern, _, _ in _RESPELLINGS))


def read(token: Token, style: Style) -> str | None:
    if not token.text.isalpha() and any(map(str.isdecimal, token.text)):
        return None
    return _respell(token.text) if style.corpus else token.text


def read_punctuation(token: Token, style: Style) -> str | None:
    if any(map(str.isalnum, token.text)):
        return None
    is_hyphen = token.text == "-" and token.before[-1:].isalpha() and token.after[:1].isalnum()
    return "" if is_hyphen and style.corpus else style.silence or token.text


def _respell(word: str) -> str:
    lower = word.lower()
    if _ANY_RESPELLING.search(lower):
        for british, american, must_be_known in _RESPELLINGS:
            respelled = british.sub(american, lower)
            is_known = dictionary.is_word(respelled.removesuffix("'s"))
            if respelled != lower and (is_known or not must_be_known):
                return respelled
    return word
