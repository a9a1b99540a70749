"""What rules see of the text: one line, without markup's masks, and in plain characters."""

import re
from unicodedata import normalize

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import CONTEXT, FILLER, GHOST, LIGATURES, Token

LOOK_BEHIND = 4 * CONTEXT
"""Of masked text, to find a token's context in."""

_THOUSANDS_SPACE = late(r"(?<=\d)[\xa0\u2009\u202f](?=\d{3}\b)")
# Characters that are typed for the plain ones. Each maps to one, so that offsets hold.
_LOOKALIKES = str.maketrans(
    "➕➖➗✖ˢᵗⁿᵈʳʰ０１２３４５６７８９％＄‘’‐‑\xa0\u2009\u202f",
    "+−÷×stndrh0123456789%$''--   ",
)
_LIGATURES = {ord(tied): normalize("NFKC", tied) for tied in LIGATURES}
# In a script other than Latin, searching for these takes a fraction of translating.
_UNPLAIN = re.compile(f"[{''.join(map(chr, _LOOKALIKES))}]")
_TIED = re.compile(f"[{LIGATURES}]")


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
        """With the filler that belongs to the last character."""
        source, position, count = self._source, self._start, end - self.first
        if not self._is_masked:
            position, count = position + count, 0
        while count > 0:
            piece = source[position : position + count]
            piece = piece if piece.isascii() else piece[0]  # A ligature counts for several.
            position += len(piece)
            count -= len(_visible(piece))
        while source.startswith(FILLER, position):
            position += 1
        return position

    def start_in_source(self, start: int) -> int:
        position = self.end_in_source(start)
        while self._source.startswith(GHOST, position):
            position += 1
        return position


def plain_form(character: str) -> str:
    return character if character.isascii() else _visible(character).translate(_LOOKALIKES)[0]


def _plainly(text: str, mark: str) -> str:
    if text.isascii() or not _UNPLAIN.search(text):
        return text
    return _THOUSANDS_SPACE.sub(mark, text).translate(_LOOKALIKES)


def _visible(text: str) -> str:
    text = text.replace(GHOST, "").replace(FILLER, "")
    return text if text.isascii() or not _TIED.search(text) else text.translate(_LIGATURES)
