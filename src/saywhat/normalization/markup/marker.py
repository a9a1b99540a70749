"""Finds the claims in a text that arrives in pieces, and masks them for the later stages."""

import heapq

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.markup import emoji, markdown, ssml
from saywhat.normalization.markup.claims import LOOK_BEHIND, Claim
from saywhat.normalization.markup.rulebook import Markup, Rulebook

_MARGIN = 3
"""A rule may look this far past its match."""
_LONG_WAIT = 3000


class _Undecided(Exception):
    """What stands here depends on text that has not arrived."""


class Marker:
    def __init__(self, markup: Markup, style: Style) -> None:
        self._markup = markup
        self._style = style
        self._text = ""
        self._offset = 0
        self._position = 0
        self._closers: list[Claim] = []
        """A heap of the claims that lie ahead: the partners of opening marks."""
        self._code_end = 0
        self._rules: Rulebook | None = None
        self._checker: ssml.Checker | None = None

    @property
    def is_ssml(self) -> bool:
        return self._checker is not None

    def feed(self, chunk: str, *, final: bool) -> tuple[str, list[Claim]]:
        """The newly settled text, masked, and the claims in it."""
        dropped = max(0, self._position - self._offset - LOOK_BEHIND)
        self._text = self._text[dropped:] + chunk
        self._offset += dropped
        if self._rules is None:
            opening = ssml.OPENING.match(self._text, partial=not final)
            if opening and opening.partial:
                return "", []
            self._checker = ssml.Checker() if opening else None
            self._rules = self._markup.for_ssml if opening else self._markup.for_text
            chunk = self._text
        if self._checker:
            self._checker.feed(chunk, final=final)
        # An open code block would be searched again for every chunk of it.
        waiting = self._offset + len(self._text) - self._position
        if (
            waiting - len(chunk) > _LONG_WAIT
            and not final
            and "\n" not in chunk
            and waiting < markdown.LONGEST_CODE_BLOCK
        ):
            return "", []
        return self._scan(self._rules, final)

    def _scan(self, rules: Rulebook, final: bool) -> tuple[str, list[Claim]]:
        text, offset = self._text, self._offset
        position = copied = self._position - offset
        masked, claims = [], []
        while start := rules.starts.search(text, position):
            try:
                claim = self._claim_at(start, rules, final)
            except _Undecided:
                position = start.start()
                break
            if claim is None:
                position = start.end()
                continue
            masked += [text[copied : claim.start], _mask(claim, max(claim.start, copied))]
            claims.append(claim._replace(start=claim.start + offset, end=claim.end + offset))
            position = copied = claim.end
        else:
            position = len(text)
        self._position = offset + position
        return "".join([*masked, text[copied:position]]), claims

    def _claim_at(self, start: regex.Match[str], rules: Rulebook, final: bool) -> Claim | None:
        text, offset, position = self._text, self._offset, start.start()
        while self._closers and self._closers[0].start <= offset + position:
            closer = heapq.heappop(self._closers)
            if closer.start == offset + position:
                return closer._replace(start=position, end=closer.end - offset)
        limit = self._closers[0].start - offset if self._closers else None
        if rules.lexicon:
            entry, looked = rules.lexicon.match(text, position, self._style.voice)
            if not final and looked + _MARGIN > len(text) and not _ends_word(text, looked):
                raise _Undecided
            if entry and (limit is None or entry.end <= limit):
                return entry
        if offset + position < self._code_end:
            return None
        for rule in rules.by_start.get(emoji.STARTS if start.lastgroup else start[0], ()):
            may_grow = not final and len(text) < position + rule.reach
            match = rule.pattern.match(text, position, position + rule.reach, partial=may_grow)
            if may_grow and (match.end() if match else position) + _MARGIN > len(text):
                raise _Undecided
            if match and (claims := rule.claim(match, self._style)):
                return self._open(*claims)
        return None

    def _open(self, claim: Claim, *closers: Claim) -> Claim:
        for closer in closers:
            ahead = closer._replace(
                start=closer.start + self._offset, end=closer.end + self._offset
            )
            heapq.heappush(self._closers, ahead)
            if claim.opens_code:
                self._code_end = ahead.start
        return claim


def _ends_word(text: str, position: int) -> bool:
    return any(map(str.isspace, text[position:]))


def _mask(claim: Claim, start: int) -> str:
    """From `start`: the spaces that a claim reaches back over may have gone on already."""
    return claim.mask * (claim.end - start) if len(claim.mask) == 1 else claim.mask
