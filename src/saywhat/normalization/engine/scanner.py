"""From text to the tokens that need reading. Ordinary words are passed over."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, compress

from saywhat.normalization.engine.expressions import LONGEST_EXPRESSION, Expressions
from saywhat.normalization.engine.horizon import find as find_horizon
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Candidates, Edit
from saywhat.normalization.engine.windows import LOOK_BEHIND, Window

LONGEST_TOKEN = 1000
"""In characters. A longer run without a space is read as several tokens."""

_LETTER = r"[^\W\d_²³¹¼-¾⁰-₟⅐-↏①-⓿❶-➓]"
# A word or a mark, or any other character but a digit of another script. No group is set where a
# word or a mark stands alone, with no more after it than a sentence's punctuation. `a)` sets one.
_ATOM = re.compile(
    rf"""(?:{_LETTER}{{1,64}}+(?:['’]{_LETTER}{{1,30}}+)?+|[.,;!?"')]|(?<!\d ):)"""
    r"""(?:(?:(?!(?:\0{0,3}+[.,;:!?"”)]){0,2}+\0{0,3}+(?:\s|$))|(?<=\b\w)(?=\0*\)))())?"""
    r"|([^\s\d\x00\x01]|[0-9０-９])"
)
_ATOM_LOOK_AHEAD = 12
_LONGEST_PLAIN = 60
_NEVER_PLAIN = "0123456789:"
# All that a token and its context may depend on: four words, or a run of numbers and one word.
_HORIZON = re.compile(r"(?:[!-@€£–]++[^\S\r\n]++){3,8}\S*+|(?:\S++[^\S\r\n]++){0,3}\S*+")
_CUT_SHORT = re.compile(r"[\w.,]*$")


class _Unsettled(Exception):
    """What stands here depends on text that has not arrived."""

    def __init__(self, start: int) -> None:
        self.start = start


class Scanner:
    """Takes text in pieces, and gives each token as soon as more text could not change it."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._text = ""
        self._offset = 0
        self._claims: deque[Edit] = deque()
        self._pieces: deque[Candidates] = deque()
        """Those of a sum that lie ahead."""
        self._sum_end = 0
        self.settled = 0
        """No token that is yet to come starts before this."""

    def feed(self, text: str, claims: Iterable[Edit], *, final: bool) -> list[Candidates]:
        """No token will overlap one of `claims`."""
        dropped = max(0, self.settled - self._offset - LOOK_BEHIND)
        self._text = self._text[dropped:] + text
        self._offset += dropped
        self._claims.extend(claims)
        found: list[Candidates] = []
        try:
            self._scan(found, final)
            self.settled = self._offset + len(self._text)
        except _Unsettled as unsettled:
            self.settled = self._offset + unsettled.start
        if self._claims:
            self._forget_claims(self.settled)
        return found

    def _scan(self, found: list[Candidates], final: bool) -> None:
        text, offset, pieces = self._text, self._offset, self._pieces
        is_plain, position = self._style.is_plain, self.settled - offset
        complete = len(text) if final else len(text) - _ATOM_LOOK_AHEAD
        for first, last in self._notable_runs(position, final):
            position = max(position, first)
            while position < last and (atom := _ATOM.search(text, position)):
                start, end = atom.span()
                if pieces and pieces[0].start <= offset + start:
                    token: Candidates | None = pieces.popleft()
                elif start >= last:
                    break
                elif end > complete and not any(map(str.isspace, text[end:])):
                    raise _Unsettled(start)
                else:
                    is_notable = atom.lastindex or not is_plain(atom[0])
                    token = self._at(start, final) if is_notable else None
                if token:
                    found.append(token)
                position = token.end - offset if token else end
        found += pieces
        pieces.clear()

    def _notable_runs(self, start: int, final: bool) -> Iterator[tuple[int, int]]:
        """Where those between two spaces lie that are not plain, or not whole. Most are plain."""
        text, is_notable = self._text, _notable_between_spaces(self._style)
        runs = text[start:].split(" ")
        notable = list(map(is_notable, runs))
        notable[0] |= start > 0 and text[start - 1] != " "
        notable[-1] |= not final
        if any(notable):
            lengths = accumulate(map(len, runs), initial=start)
            for place, earlier in compress(enumerate(lengths), notable):
                yield earlier + place, earlier + place + len(runs[place])

    def _at(self, start: int, final: bool) -> Candidates | None:
        text, offset, style = self._text, self._offset, self._style
        if self._claims:
            self._forget_claims(offset + start)
        barrier = self._claims[0].start - offset if self._claims else len(text)
        if barrier <= start or not style.may_start(text[start]):
            return None
        horizon = self._horizon(_HORIZON, start, LONGEST_TOKEN, final)
        window = Window(text, start, horizon, barrier, style.thousands_mark)
        sums = style.reads_sums and offset + start >= self._sum_end and style.expressions
        if sums and sums.opens(window.text, window.first):
            self._parse_sum(sums, start, barrier, final)
        if self._pieces:
            if self._pieces[0].start == offset + start:
                return self._pieces.popleft()
            barrier = min(barrier, self._pieces[0].start - offset)
            window = Window(text, start, horizon, barrier, style.thousands_mark)
        if style.recase and text[start].isdecimal():
            window.text = style.recase(window.text)
        if not (found := style.candidates(window)):
            return None
        end = window.end_in_source(window.first + len(found[0].text))
        return Candidates(offset + start, offset + end, *found)

    def _horizon(self, pattern: re.Pattern[str], start: int, longest: int, final: bool) -> int:
        end, may_move = find_horizon(pattern, self._text, start, longest, self._style)
        if may_move and not final:
            raise _Unsettled(start)
        return end

    def _parse_sum(self, sums: Expressions, start: int, barrier: int, final: bool) -> None:
        text, offset = self._text, self._offset
        horizon = self._horizon(sums.reach, start, LONGEST_EXPRESSION, final)
        window = Window(text, start, horizon, barrier, self._style.thousands_mark)
        last = window.last
        if horizon == start + LONGEST_EXPRESSION:
            last = len(_CUT_SHORT.sub("", window.text[:last]))
        self._sum_end = offset + window.end_in_source(max(last, window.first))
        for piece in sums.pieces(window.text, window.first, last):
            place = window.start_in_source(piece.start), window.end_in_source(piece.end)
            token, spoken = window.token(piece.start, piece.end), self._style.say(piece.value)
            found = token, {piece.kind: spoken}, {piece.kind: "sum"}
            self._pieces.append(Candidates(offset + place[0], offset + place[1], *found))

    def _forget_claims(self, position: int) -> None:
        while self._claims and self._claims[0].end <= position:
            self._claims.popleft()


def is_all_plain(text: str, style: Style) -> bool:
    return not any(map(_notable_between_spaces(style), text.split(" ")))


@lru_cache(maxsize=8)
def _notable_between_spaces(style: Style) -> Callable[[str], bool]:
    @lru_cache(maxsize=1 << 14)
    def is_notable(run: str) -> bool:
        if len(run) > _LONGEST_PLAIN or run[:1] in _NEVER_PLAIN:
            return bool(run)
        if style.is_plain_run(run):
            return False
        return any(atom.lastindex or not style.is_plain(atom[0]) for atom in _ATOM.finditer(run))

    return is_notable
