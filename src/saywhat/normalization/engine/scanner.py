"""From text to the tokens that need reading. Ordinary words are passed over."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from unicodedata import normalize

import regex

from saywhat.normalization.engine.grammar import Match
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import (
    CONTEXT,
    FILLER,
    GHOST,
    LIGATURES,
    Candidates,
    Edit,
    Token,
)

LONGEST_TOKEN = 1000
"""In characters. A longer run without a space is read as several tokens."""

_LETTER = r"[^\W\d_²³¹¼-¾⁰-₟⅐-↏①-⓿❶-➓]"
# A word or a mark, or any other character but a digit of another script. No group is set where a
# word or a mark stands alone, with no more after it than a sentence's punctuation.
_ATOM = re.compile(
    rf"""(?:{_LETTER}{{1,64}}+(?:['’]{_LETTER}{{1,30}}+)?+|[.,;!?"')]|(?<!\d ):)"""
    r"""(?:(?![.,;:!?"”)]{0,2}+(?:\s|$))())?|([^\s\d\x00\x01]|[0-9０-９])"""
)
_ATOM_LOOK_AHEAD = 3
_STRIDE = 120
# All that a token and its context may depend on: four words, or a run of numbers and one word.
# This is what bounds a stream's delay, and makes its output that of one call.
_HORIZON = re.compile(r"(?:[!-@€£–]++[^\S\r\n]++){3,8}\S*+|(?:\S++[^\S\r\n]++){0,3}\S*+")
_THOUSANDS_SPACE = regex.compile(r"(?<=\d)[\xa0\u2009\u202f](?=\d{3}\b)")
# Characters that are typed for the plain ones. Each maps to one, so that offsets hold.
_LOOKALIKES = str.maketrans(
    "➕➖➗✖ˢᵗⁿᵈʳʰ０１２３４５６７８９％＄‘’‐‑\xa0\u2009\u202f",
    "+−÷×stndrh0123456789%$''--   ",
)
_LIGATURES = {ord(tied): normalize("NFKC", tied) for tied in LIGATURES}


class Scanner:
    """Takes text in pieces, and gives each token as soon as more text could not change it.

    The longest match that has a value is the token, and its rule offers the candidates.
    """

    def __init__(self, style: Style, *, with_alternatives: bool = False) -> None:
        self._style = style
        self._with_alternatives = with_alternatives
        self._text = ""
        self._offset = 0
        self._claims: deque[Edit] = deque()
        self.settled = 0
        """No token that is yet to come starts before this."""

    def feed(self, text: str, claims: Iterable[Edit], *, final: bool) -> list[Candidates]:
        """No token will overlap one of `claims`."""
        dropped = max(0, self.settled - self._offset - 4 * CONTEXT)
        self._text = self._text[dropped:] + text
        self._offset += dropped
        self._claims.extend(claims)
        found = []
        while candidate := self._next(final):
            found.append(candidate)
            self.settled = candidate.end
        self._forget_claims(self.settled)
        return found

    def _next(self, final: bool) -> Candidates | None:
        text, offset, is_plain = self._text, self._offset, self._style.is_plain
        complete = len(text) if final else len(text) - _ATOM_LOOK_AHEAD
        for atom in self._atoms(self.settled - offset):
            start, end = atom.span()
            if end > complete and not any(map(str.isspace, text[end:])):
                self.settled = offset + start
                return None
            if not atom.lastindex and is_plain(atom[0]):
                continue
            self._forget_claims(offset + start)
            barrier = self._claims[0].start - offset if self._claims else len(text)
            first = _plainly(_visible(text[start]))[0]
            if barrier <= start or not self._style.grammar.index.may_start(first):
                continue
            reach = _HORIZON.match(text, start, start + LONGEST_TOKEN)
            horizon = reach.end() if reach else end
            if not final and horizon == len(text) < start + LONGEST_TOKEN:
                self.settled = offset + start
                return None
            if candidate := self._match(start, horizon, barrier):
                return candidate
        self.settled = offset + len(text)
        return None

    def _atoms(self, position: int) -> Iterator[re.Match[str]]:
        """Less the stretches of plain words, which are passed over many at a time."""
        text, is_plain = self._text, _plain_between_spaces(self._style)
        while True:
            plain = list(takewhile(is_plain, text[position : position + _STRIDE].split(" ")[:-1]))
            atom = _ATOM.search(text, position + sum(map(len, plain)) + len(plain))
            if atom is None:
                return
            yield atom
            position = atom.end()

    def _forget_claims(self, position: int) -> None:
        while self._claims and self._claims[0].end <= position:
            self._claims.popleft()

    def _match(self, start: int, horizon: int, barrier: int) -> Candidates | None:
        text, style = self._text, self._style
        behind = _visible(text[max(0, start - 4 * CONTEXT) : start])[-CONTEXT:]
        behind = behind[max(behind.rfind("\n"), behind.rfind("\r")) + 1 :]
        window = _plainly(behind + _visible(text[start:horizon]))
        first = len(behind)
        last = first + len(_visible(text[start:barrier])) if barrier < horizon else len(window)
        matches = style.grammar.matches(window, first, last)
        for rule, match in matches:
            token = Token(match[0], window[:first], window[match.end() :][:CONTEXT])
            kinds = rule.cue(token) if rule.cue else None
            readings = style.readings(rule, match, token) if kinds != () else {}
            if kinds is not None:
                readings = {kind: readings[kind] for kind in kinds if kind in readings}
            if readings:
                span = self._offset + start, self._offset + _advance(text, start, len(token.text))
                others = self._all_readings(matches, token) if self._with_alternatives else {}
                return Candidates(*span, token, readings, rule.name, others)
        return None

    def _all_readings(self, matches: list[Match], token: Token) -> dict[str, str]:
        found: dict[str, str] = {}
        for rule, match in matches:
            if match[0] == token.text:
                for kind, spoken in self._style.readings(rule, match, token).items():
                    found.setdefault(kind, spoken)
        return found


@lru_cache(maxsize=8)
def _plain_between_spaces(style: Style) -> Callable[[str], bool]:
    @lru_cache(maxsize=1 << 15)
    def is_plain(word: str) -> bool:
        atoms = _ATOM.finditer(word)
        return word[:1] != ":" and all(not a.lastindex and style.is_plain(a[0]) for a in atoms)

    return is_plain


def _plainly(text: str) -> str:
    return text if text.isascii() else _THOUSANDS_SPACE.sub(",", text).translate(_LOOKALIKES)


def _visible(text: str) -> str:
    text = text.replace(GHOST, "").replace(FILLER, "")
    return text if text.isascii() else text.translate(_LIGATURES)


def _advance(text: str, position: int, count: int) -> int:
    """The end of `count` visible characters, and of the filler that belongs to the last."""
    while count > 0:
        piece = text[position : position + count]
        piece = piece if piece.isascii() else piece[0]  # A ligature counts for several.
        position += len(piece)
        count -= len(_visible(piece))
    while text.startswith(FILLER, position):
        position += 1
    return position
