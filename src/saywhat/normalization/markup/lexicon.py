"""The user's own readings of words and phrases."""

import unicodedata
from collections.abc import Mapping
from html import escape

from saywhat._errors import SaywhatError
from saywhat.normalization.engine.assembler import MOST_SPACES
from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.engine.voice import Voice
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim
from saywhat.normalization.markup.cursor import Undecided

LONGEST_ENTRY = 200
_SPACES = " \t\xa0\u2009\u202f"
_MARGIN = 3
"""This many characters after a piece tell that it has ended."""

# An entry is whole pieces: it matches no part of `don't`, `3.14` or `1,500`, but may take an `'s`.
_PIECE = late(
    f"[{_SPACES}]{{0,40}}+"
    r"(?:(?:[\p{L}\p{M}\p{N}]|(?<=\d)[.,](?=\d)"
    r"|(?<=\p{L})['’](?=\p{L})(?![sS](?!\p{L})))++|\S)"
)
_NEXT_WORD = late(r"(?s) {0,40}+(?:\p{L}{1,20}+\.?|.)?")
STARTS = r"(?<![\p{L}\p{M}\p{N}]|\d[.,](?=\d)|\p{L}['’])[\p{L}\p{N}]|[^\s\p{L}\p{M}\p{N}]"


class Lexicon:
    """An entry with a capital in it matches as written. One without matches in any case."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self._entries = dict(entries)
        self._readings: dict[str, str] = {}
        self._prefixes: set[str] = set()
        for written, spoken in entries.items():
            check_entry(written, spoken)
            self._readings[_key(written)] = spoken
            ends = (piece.end() for piece in _PIECE.finditer(written))
            self._prefixes.update(_key(written[:end]).lower() for end in ends)

    def escaped(self) -> "Lexicon":
        """For SSML, in which `AT&T` is written `AT&amp;T`."""
        return Lexicon({escape(key, quote=False): spoken for key, spoken in self._entries.items()})

    def match(self, text: str, start: int, voice: Voice, *, final: bool) -> Claim | None:
        claim, looked = self._longest(text, start, voice)
        if not final and looked + _MARGIN > len(text) and not any(map(str.isspace, text[looked:])):
            raise Undecided
        return claim

    def _longest(self, text: str, start: int, voice: Voice) -> tuple[Claim | None, int]:
        """The longest entry at `start`, and how far the search looked."""
        claim, end, limit = None, start, start + 2 * LONGEST_ENTRY
        while piece := _PIECE.match(text, end, limit):
            end = piece.end()
            key = _key(text[start:end])
            if key.lower() not in self._prefixes:
                return claim, end
            spoken = self._readings.get(key, self._readings.get(key.lower()))
            if spoken is not None:
                claim = _claim(text, start, end, spoken, voice)
        gap = text[end : end + MOST_SPACES]
        return claim, end + len(gap) - len(gap.lstrip(_SPACES))


def check_entry(written: object, spoken: object) -> None:
    if not isinstance(written, str) or not isinstance(spoken, str) or not written.strip():
        raise SaywhatError(f"lexicon entry {written!r}: give some text, and text to say for it")
    if len(written) > LONGEST_ENTRY:
        raise SaywhatError(f"lexicon entry {written[:30]!r}… is over {LONGEST_ENTRY} characters")


def _claim(text: str, start: int, end: int, spoken: str, voice: Voice) -> Claim:
    """An entry's period may be its sentence's too, and one said as nothing leaves no second gap."""
    following = _NEXT_WORD.match(text, end)
    token = Token(text[start:end], after=following[0] if following else "")
    has_period = token.text.endswith(".") and not spoken.endswith(".")
    if has_period and voice.ends_sentence(token, Kind.LEXICON):
        end -= 1
    if not spoken and text[start - 1 : start] == " " and text[end : end + 1] == " ":
        end += 1
    return Claim(start, end, spoken, Kind.LEXICON, text[start:end])


def _key(written: str) -> str:
    return " ".join(unicodedata.normalize("NFC", written).replace("’", "'").split())
