"""Joining two lines of wrapped text, where the first may end in a hyphen."""

import re

import regex

from saywhat.normalization.documents import WORDS
from saywhat.normalization.languages.en import GRAMMAR, dictionary

_HYPHENS = ("-", "‐")
_SOFT_HYPHEN = "\xad"
_HEAD = regex.compile(r"(?r)(?P<compound>\p{L}[-‐])?(?P<head>\p{L}*)(?<=[\p{L}\p{N}])[-‐]$")
_TAIL = regex.compile(r"(?P<tail>\p{L}*)(?P<compound>[-‐]\p{L})?")
_ADDRESS = regex.compile(r"://|www\.|@")
_WORD = re.compile(r"\b[a-z]++(?!-$|\xad)")
_COMPOUND = re.compile(r"\b(?=([a-z]++-[a-z]++))")
_MOST_REMEMBERED = 100_000


class Joiner:
    """Remembers how the text itself spells its words, which is the best evidence."""

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def notice(self, line: str) -> None:
        """The words at a line's ends may be halves."""
        if len(self._seen) < _MOST_REMEMBERED:
            self._seen.update(_WORD.findall(line.lower().partition(" ")[2]))
            self._seen.update(_COMPOUND.findall(line.lower()) if "-" in line else ())

    def lead_into(self, line: str, following: str) -> str:
        """The line, ready for the next to be added."""
        if line.endswith(_SOFT_HYPHEN):
            return line[:-1]
        if not line.endswith(_HYPHENS):
            return f"{line} "
        word, next_word = line.rpartition(" ")[2], following.partition(" ")[0]
        before, after = _HEAD.search(word), _TAIL.match(next_word)
        if not before or not after:
            return f"{line} "  # A dash.
        head, tail = before["head"], after["tail"]
        if next_word in WORDS["conjunction"] and not dictionary.is_word((head + tail).lower()):
            return f"{line} "
        if not head or not tail or _ADDRESS.search(word):
            return line
        if tail[0].isupper() and not (head + tail).isupper() and head not in ("Mc", "Mac"):
            return line
        is_in_compound = bool(before["compound"] or after["compound"])
        return line if self._is_compound(head.lower(), tail.lower(), is_in_compound) else line[:-1]

    def _is_compound(self, head: str, tail: str, is_in_compound: bool) -> bool:
        if head + tail in self._seen:
            return False
        if f"{head}-{tail}" in self._seen or len(head) == 1:
            return True
        is_suffixed = tail in WORDS["suffix"]
        are_words = self._is_word(head) and self._is_word(tail) and not is_suffixed
        if are_words and (is_in_compound or (head in WORDS["hyphenating"] and len(tail) > 3)):
            return True
        if _is_known(head + tail) or head in WORDS["prefix"] or is_suffixed:
            return False
        return are_words or head in WORDS["hyphenating"]

    def _is_word(self, piece: str) -> bool:
        """Most short pieces are somebody's name, and so are in the dictionary."""
        return (
            piece in self._seen
            or piece in GRAMMAR["function"]
            or (len(piece) > 2 and _is_known(piece))
        )


def _is_known(word: str) -> bool:
    """The dictionary lacks many a word whose stem it has."""
    stems = (word.removesuffix(ending) for ending in ("", *WORDS["inflection"]))
    return any(dictionary.is_word(stem) for stem in stems if stem == word or len(stem) > 4)
