"""Finds the claims in a text that arrives in pieces, and masks them for the later stages."""

import re
from bisect import insort
from operator import attrgetter

from saywhat.normalization.engine.style import Style
from saywhat.normalization.markup import ssml
from saywhat.normalization.markup.claims import Claim
from saywhat.normalization.markup.cursor import LONGEST_BLOCK, LOOK_BEHIND, Cursor, Trail, Undecided
from saywhat.normalization.markup.rulebook import Markup, Rulebook

_LONG_WAIT = 3000
_CLOSING = re.compile(r"```|~~~|</think|</s|-->")
_MOST_CLOSINGS = 60
_START = attrgetter("start")


class Marker:
    def __init__(self, markup: Markup, style: Style) -> None:
        self._markup = markup
        self._style = style
        self._text = ""
        self._offset = 0
        self._position = 0
        self._trail = Trail()
        self._ahead: list[Claim] = []
        """The claims that lie ahead, in order, such as the partners of opening marks."""
        self._code_end = 0
        self._waited = self._closings = 0
        self._rules: Rulebook | None = None
        self._document: ssml.Document | None = None

    @property
    def is_ssml(self) -> bool:
        return self._document is not None

    def feed(self, chunk: str, *, final: bool) -> tuple[str, list[Claim]]:
        """The newly settled text, masked, and the claims in it."""
        dropped = max(0, self._position - self._offset - LOOK_BEHIND)
        self._text = self._text[dropped:] + chunk
        self._offset += dropped
        if self._rules is None:
            opening = ssml.OPENING.match(self._text, partial=not final)
            if opening and opening.partial:
                return "", []
            self._document = ssml.Document(self._markup.words.language) if opening else None
            self._rules = self._markup.for_ssml if opening else self._markup.for_text
            chunk = self._text
        if self._document:
            self._document.check(chunk, final=final)
        # An open block is searched again from its start, so the longer it is, the less often.
        waiting = self._offset + len(self._text) - self._position
        if _LONG_WAIT < self._waited < waiting < min(self._waited * 5 // 4, LONGEST_BLOCK):
            may_close = _CLOSING.search(self._text, len(self._text) - len(chunk) - 20)
            if not final and not (may_close and self._closings < _MOST_CLOSINGS):
                return "", []
            self._closings += 1
        settled = self._scan(self._rules, final)
        self._waited = self._offset + len(self._text) - self._position
        if self._waited <= _LONG_WAIT:
            self._closings = 0
        return settled

    def _scan(self, rules: Rulebook, final: bool) -> tuple[str, list[Claim]]:
        text, offset, trail = self._text, self._offset, self._trail
        position = copied = self._position - offset
        if final and not (self._ahead or self._document or rules.starts.search(text, position)):
            return text[position:], []  # As most sentences are.
        masked, claims = [], []
        while True:
            stop = self._next_stop(rules, position)
            if copied < stop:
                masked.append(" " * (stop - copied) if self._is_kept else text[copied:stop])
                trail.copy(text[copied:stop])
            copied = stop
            if stop == len(text):
                break
            try:
                claim = self._claim_at(stop, rules, final)
            except Undecided:
                break
            if claim is None:
                position = stop + 1
                continue
            written = text[stop : claim.end]
            # The spaces that a claim reaches back over have gone on already.
            masked.append(claim.mask * len(written) if len(claim.mask) == 1 else claim.mask)
            trail.say(
                written, written if claim.spoken is None else claim.spoken, stop - claim.start
            )
            claims.append(claim.moved(offset))
            position = copied = claim.end
            if self._document and claim.spoken is None:
                self._document.note(written)
        self._position = offset + copied
        return "".join(masked), claims

    @property
    def _is_kept(self) -> bool:
        return self._document is not None and self._document.keeps_text

    def _next_stop(self, rules: Rulebook, position: int) -> int:
        """Where the next rule may start, or the next claim of those that lie ahead."""
        ahead = self._ahead
        while ahead and ahead[0].start < self._offset + position:
            del ahead[0]
        end = ahead[0].start - self._offset if ahead else len(self._text)
        start = rules.starts.search(self._text, position, end)
        return start.start() if start else end

    def _claim_at(self, position: int, rules: Rulebook, final: bool) -> Claim | None:
        text, offset, ahead = self._text, self._offset, self._ahead
        if ahead and ahead[0].start == offset + position:
            return ahead.pop(0).moved(-offset)
        if self._is_kept:
            rules = self._markup.for_kept_text
        words, voice = rules.lexicon, self._style.voice
        entry = words.match(text, position, voice, final=final) if words else None
        if entry and not (ahead and ahead[0].start < offset + entry.end):
            return entry
        if offset + position < self._code_end:
            rules = self._markup.for_code
        cursor = Cursor(text, position, final, self._trail, self._style, self._markup.words)
        for rule in rules.at(text[position]):
            if found := rule.find(cursor):
                return self._take(sorted(found, key=_START), position)
        return None

    def _take(self, claims: list[Claim], position: int) -> Claim | None:
        """The claim that starts here. The others wait for their turn."""
        here = claims.pop(0) if claims[0].start <= position else None
        for claim in claims:
            insort(self._ahead, claim.moved(self._offset), key=_START)
        if here and here.opens_code:
            self._code_end = self._offset + claims[0].start
        return here
