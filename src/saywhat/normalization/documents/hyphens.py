"""Joining two lines of wrapped text, where the first may end in a hyphen."""

import re
from functools import partial

import regex

from saywhat.normalization.documents import vocabulary
from saywhat.normalization.languages.language import Language

_HYPHENS = ("-", "‐")
_SOFT_HYPHEN = "\xad"
_HEAD = regex.compile(r"(?r)(?P<compound>\p{L}[-‐])?(?P<head>\p{L}*)(?<=[\p{L}\p{N}])[-‐]$")
_TAIL = regex.compile(r"(?P<tail>\p{L}*)(?P<compound>[-‐]\p{L})?")
_ADDRESS = regex.compile(r"://|www\.|@")
_WORD = re.compile(r"\b[^\W\d_]++(?!-$|\xad)")
_COMPOUND = re.compile(r"\b(?=([^\W\d_]++-[^\W\d_]++))")
_MOST_REMEMBERED = 100_000


class Joiner:
    """Remembers how the text itself spells its words, which is the best evidence."""

    def __init__(self, language: Language) -> None:
        self._in_dictionary = language.is_word
        self._words = partial(vocabulary.words, language)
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
        if next_word in self._words("conjunction") and not self._is_closed((head + tail).lower()):
            return f"{line} "
        if not head or not tail or _ADDRESS.search(word):
            return line
        starts_name = head in self._words("name prefix")
        if tail[0].isupper() and not (head + tail).isupper() and not starts_name:
            return line
        is_in_compound = bool(before["compound"] or after["compound"])
        return line if self._is_compound(head.lower(), tail.lower(), is_in_compound) else line[:-1]

    def _is_closed(self, word: str) -> bool:
        return self._fits("closed", word) or bool(self._in_dictionary and self._in_dictionary(word))

    def _is_compound(self, head: str, tail: str, is_in_compound: bool) -> bool:
        if head + tail in self._seen:
            return False
        hyphenated = f"{head}-{tail}"
        if hyphenated in self._seen or len(head) == 1 or self._fits("hyphenated", hyphenated):
            return True
        if not self._in_dictionary:  # Two words may then as well be one: Haustür, porque.
            return False
        is_suffixed = tail in self._words("suffix")
        takes_hyphen = head in self._words("hyphenating")
        are_words = self._is_word(head) and self._is_word(tail) and not is_suffixed
        if are_words and (is_in_compound or (takes_hyphen and len(tail) > 3)):
            return True
        if self._is_known(head + tail) or head in self._words("prefix") or is_suffixed:
            return False
        return are_words or takes_hyphen

    def _fits(self, patterns: str, word: str) -> bool:
        return any(re.fullmatch(pattern, word) for pattern in self._words(patterns))

    def _is_word(self, piece: str) -> bool:
        """Most short pieces are somebody's name, and so are in the dictionary."""
        return (
            piece in self._seen
            or piece in self._words("short word")
            or (len(piece) > 2 and self._is_known(piece))
        )

    def _is_known(self, word: str) -> bool:
        """The dictionary lacks many a word whose stem it has."""
        stems = (word.removesuffix(ending) for ending in ("", *self._words("inflection")))
        return any(self._is_closed(stem) for stem in stems if stem == word or len(stem) > 4)
