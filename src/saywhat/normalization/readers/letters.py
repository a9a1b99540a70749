"""Words that are spelled out: `FBI`, `U.S.`, `CPUs`, `AT&T`."""

import regex

from saywhat.normalization import dictionary, wordlists
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_SPELLABLE = regex.compile(r"(?=.*\p{L})[\p{L}\p{M}.&' ,/-]+")
# The corpus hears a plural in the last s of any word that has a capital or an accent.
_PLURAL = regex.compile(r"(?<=[\p{L}.])'s$|(?<=\p{Lu}.*|é.*)s'?$")
_SPEECH_PLURAL = regex.compile(r"(?<=[\p{L}.])'[sS]$|(?<=\p{Lu})s$")
_VOWEL = regex.compile(r"[aeiouy]", regex.IGNORECASE)
_NAMES = {"&": "and", "é": "e acute", "É": "e acute"}


def read(token: Token, style: Style) -> str | None:
    if not _SPELLABLE.fullmatch(token.text):
        return None
    if len(token.text) == 1:
        return token.text
    stem, plurals = (_PLURAL if style.corpus else _SPEECH_PLURAL).subn("", token.text)
    names = [
        _NAMES.get(letter) or style.letters(letter)
        for letter in stem
        if letter.isalpha() or letter == "&"
    ]
    return " ".join(names) + "'s" * plurals


def is_word(text: str) -> bool:
    """For a piece of a code or an address, where there is no context for the classifier."""
    upper = text.upper()
    if upper in wordlists.words("acronyms.txt") and (len(text) > 3 or not text.isupper()):
        return True
    if len(text) < 3 or upper in wordlists.words("initialisms.txt") or not _VOWEL.search(text):
        return False
    if not text.isupper():
        return not dictionary.is_spelled(text.lower())
    return len(text) > 3 and (dictionary.is_word(text.lower()) or dictionary.is_fluent(text))
