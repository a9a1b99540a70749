"""The user's own readings of words and phrases."""

from collections.abc import Mapping
from html import escape

import regex

from saywhat._errors import SaywhatError
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import MOST_SPACES, Claim

LONGEST_ENTRY = 200

# An entry is whole pieces: it matches no part of `don't`, `3.14` or `1,500`, but may take an `'s`.
_PIECE = regex.compile(
    r"[ \t\xa0]{0,40}+(?:(?:[\p{L}\p{M}\p{N}]|(?<=\d)[.,](?=\d)"
    r"|(?<=\p{L})['’](?=\p{L})(?![sS](?!\p{L})))++|\S)"
)
STARTS = r"(?<![\p{L}\p{M}\p{N}]|\d[.,](?=\d)|\p{L}['’])[\p{L}\p{N}]|[^\s\p{L}\p{M}\p{N}]"


class Lexicon:
    """An entry with a capital in it matches as written. One without matches in any case."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self._entries = dict(entries)
        self._readings: dict[str, str] = {}
        self._prefixes: set[str] = set()
        for written, spoken in entries.items():
            if not isinstance(written, str) or not isinstance(spoken, str) or not written.strip():
                raise SaywhatError(f"lexicon entry {written!r}: both sides must be text")
            if len(written) > LONGEST_ENTRY:
                raise SaywhatError(
                    f"lexicon entry {written[:30]!r}… is over {LONGEST_ENTRY} characters"
                )
            self._readings[_key(written)] = spoken
            ends = (piece.end() for piece in _PIECE.finditer(written))
            self._prefixes.update(_key(written[:end]).lower() for end in ends)

    def escaped(self) -> "Lexicon":
        """For SSML, in which `AT&T` is written `AT&amp;T`."""
        return Lexicon({escape(key, quote=False): spoken for key, spoken in self._entries.items()})

    def match(self, text: str, start: int) -> tuple[Claim | None, int]:
        """The longest entry at `start`, and how far the search looked."""
        claim, end, limit = None, start, start + 2 * LONGEST_ENTRY
        while piece := _PIECE.match(text, end, limit):
            end = piece.end()
            key = _key(text[start:end])
            if key.lower() not in self._prefixes:
                return claim, end
            spoken = self._readings.get(key, self._readings.get(key.lower()))
            if spoken is not None:
                claim = Claim(start, end, spoken, Kind.LEXICON, text[start:end])
        gap = text[end : end + MOST_SPACES]
        return claim, end + len(gap) - len(gap.lstrip(" \t\xa0"))


def _key(written: str) -> str:
    return " ".join(written.replace("’", "'").split())
