"""What rules see of the text: one line, without markup's masks, and in plain characters."""

import re
from unicodedata import normalize

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import CONTEXT, FILLER, GHOST, LIGATURES, Token

LOOK_BEHIND = 4 * CONTEXT
"""Of masked text, to find a token's context in."""

_NARROW = "[\xa0\u2009\u202f]"
# Not in a phone number, whose groups are of other lengths or start with a zero.
_THOUSANDS_SPACE = late(
    rf"(?<=(?<!\d{_NARROW}?)[1-9]\d{{0,2}}(?:{_NARROW}\d{{3}})*){_NARROW}"
    rf"(?=\d{{3}}(?:{_NARROW}\d{{3}})*+(?!{_NARROW}\d)\b)"
)
_ACCENTS = "\u0300\u0301\u0303\u0306\u0308"
"""Those of words. A bar or a hat is left for sums to read."""
_ACCENTED = re.compile(f"(?s)([^{_ACCENTS}]?)[{_ACCENTS}]+")
_BELONGING = frozenset(FILLER + _ACCENTS)
# Characters that are typed for the plain ones. Each maps to one, so that offsets hold.
_LOOKALIKES = str.maketrans(
    "➕➖➗✖ˢᵗⁿᵈʳʰ０１２３４５６７８９％＄‘’‐‑\xa0\u2009\u202f",
    "+−÷×stndrh0123456789%$''--   ",
)
_LIGATURES = {ord(tied): normalize("NFKC", tied) for tied in LIGATURES}
# In a script other than Latin, searching for these takes a fraction of translating.
_UNPLAIN = re.compile(f"[{''.join(map(chr, _LOOKALIKES))}]")
_TIED_OR_ACCENT = re.compile(f"[{LIGATURES}{_ACCENTS}]")


class Window:
    """`text[first:last]` is what a token may take, and the rest is its context."""

    __slots__ = ("_is_masked", "_source", "_start", "first", "last", "text")

    def __init__(self, source: str, start: int, horizon: int, barrier: int, mark: str) -> None:
        """`mark` is put for a narrow or unbroken space between thousands."""
        near = source[start - CONTEXT if start > CONTEXT else 0 : horizon]
        self._source, self._start = source, start
        self._is_masked = not (near.isascii() and near.isprintable())
        if self._is_masked:
            behind = _visible(source[max(0, start - LOOK_BEHIND) : start])[-CONTEXT:]
            behind = behind[max(behind.rfind("\n"), behind.rfind("\r")) + 1 :]
            self.text = _plainly(behind + _visible(source[start:horizon]), mark)
            self.first = len(behind)
            self.last = self.first + len(_visible(source[start : min(barrier, horizon)]))
        else:
            self.text, self.first = near, len(near) - (horizon - start)
            self.last = self.first + min(barrier, horizon) - start

    def token(self, start: int, end: int) -> Token:
        text = self.text
        return Token(text[start:end], text[:start][-CONTEXT:], text[end : end + CONTEXT])

    def end_in_source(self, end: int) -> int:
        """With the filler and the accents that belong to the last character."""
        source, position, count = self._source, self._start, end - self.first
        if not self._is_masked:
            position, count = position + count, 0
        while count > 0:
            piece = source[position : position + count]
            piece = piece if piece.isascii() else piece[0]  # A ligature counts for several.
            position += len(piece)
            count -= len(_visible(piece))
        while source[position : position + 1] in _BELONGING:
            position += 1
        return position

    def start_in_source(self, start: int) -> int:
        position = self.end_in_source(start)
        while self._source.startswith(GHOST, position):
            position += 1
        return position


def plain_form(character: str) -> str:
    """Empty for an accent."""
    return character if character.isascii() else _visible(character).translate(_LOOKALIKES)[:1]


def _plainly(text: str, mark: str) -> str:
    if text.isascii() or not _UNPLAIN.search(text):
        return text
    return _THOUSANDS_SPACE.sub(mark, text).translate(_LOOKALIKES)


def _visible(text: str) -> str:
    text = text.replace(GHOST, "").replace(FILLER, "")
    if text.isascii() or not _TIED_OR_ACCENT.search(text):
        return text
    return _ACCENTED.sub(_composed, text).translate(_LIGATURES)


def _composed(accented: re.Match[str]) -> str:
    """An accent takes no room: it joins its letter, or else is left out, as a mark of stress is."""
    return normalize("NFC", accented[0])[: len(accented[1])]
