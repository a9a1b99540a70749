"""From the input and its edits to the spoken text."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape
from operator import attrgetter
from typing import NamedTuple

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Candidates, Edit, kind_of
from saywhat.normalization.engine.voice import Voice
from saywhat.normalization.results import Span

MOST_SPACES = 40
"""An edit may reach back over this many spaces, which are therefore the last to be settled."""

_REMEMBERED = 16
_IN_ORDER = attrgetter("start", "respells")
_TIGHT_BEFORE = late(r"(?:\d,|\p{L}[!?:;])$")
_GLUED = late(r"[\p{L}\p{N}(\p{Sc}−]")


class Rewriting(NamedTuple):
    span: Span
    rule: str


def _escaped(spoken: str) -> str:
    return escape(spoken, quote=False)


class Assembler:
    """Takes the input in pieces, and gives the output as far as the edits are known.

    Each reading stands where its token stood, and all else stays as it was typed.
    """

    def __init__(self, voice: Voice, rewritings: list[Rewriting] | None = None) -> None:
        self.voice = voice
        self.rewritings = rewritings
        self.said = ""
        """The last few characters of the output so far."""
        self.length = 0
        self._text = ""
        self._position = 0
        self._edits: list[Edit] = []
        self._pieces: list[str] = []

    def edit_for(self, candidates: Candidates, label: str) -> Edit | None:
        """None where the token is said as it is written."""
        start, end, token = candidates[:3]
        spoken, rule, kind = candidates.readings[label], candidates.rules[label], kind_of(label)
        if spoken == token.text:
            return None
        if token.text[-1] == "." and self.voice.ends_sentence(token, kind):
            return Edit(start, end - 1, self.voice.fit(spoken, token.before, "."), kind, rule=rule)
        if not spoken and token.before[-1:] == " " and token.after[:1] in " .,;:!?)":
            return Edit(start - 1, end, spoken, kind, rule=rule)  # It leaves no second gap.
        if (spoken := self.voice.fit(spoken, token.before, token.after)) == token.text:
            return None
        is_footnote = token.text[0] in "¹²³⁴⁵⁶⁷⁸⁹" and token.before.endswith((*'.,;"”',))
        if is_footnote or (token.before[-1:] != " " and _TIGHT_BEFORE.search(token.before[-3:])):
            spoken = f" {spoken}"
        if spoken and token.after[:1] not in " .," and _GLUED.match(token.after):
            spoken += " "
        return Edit(start, end, spoken, kind, rule=rule)

    def instead(self, edit: Edit, candidates: Candidates, label: str) -> str:
        """Another reading, for an edit's place: it leaves the same period, with the same gap."""
        spoken, (_, before, after) = candidates.readings[label], candidates.token
        if spoken == candidates.token.text and edit.end == candidates.end:
            return spoken
        if edit.end < candidates.end:
            spoken, after = spoken.removesuffix("."), "."
        return self.voice.fit(spoken, before, after) + " " * (edit.spoken or "").endswith(" ")

    @property
    def unsettled(self) -> str:
        """The input that no output has been given for."""
        return self._text

    def add(self, text: str, edits: Iterable[Edit]) -> None:
        self._text += text
        self._edits += edits

    def take(self, settled: int, *, final: bool, as_xml: bool) -> str:
        """The output up to `settled`."""
        text, offset, position = self._text, self._position, 0
        self._edits.sort(key=_IN_ORDER)
        later = []
        for edit in self._edits:
            start, end = edit.start - offset, edit.end - offset
            if edit.start >= settled:
                later.append(edit)
            elif end > position:  # A token may have taken in a marker of Markdown.
                start = max(start, position)
                self.write(text[position:start])
                self._apply(edit, text[start:end], as_xml)
                position = end
        rest = text[position : max(position, settled - offset)]
        if not final:
            rest = rest[:-MOST_SPACES] + rest[-MOST_SPACES:].rstrip(" ")
        self.write(rest)
        position += len(rest)
        self._text, self._position, self._edits = text[position:], offset + position, later
        output, self._pieces = "".join(self._pieces), []
        return output

    def write(self, output: str) -> None:
        if output:
            self._pieces.append(output)
            self.length += len(output)
            self.said = (self.said + output[-_REMEMBERED:])[-_REMEMBERED:]

    def place(self, written: str, spoken: str, edit: Edit) -> tuple[str, int]:
        """Writes a reading. Gives it with any space that it needed, and where that starts."""
        if edit.rule and edit.spoken:
            spoken = self.voice.join(self.said, written, spoken)
        is_glued = self.said[-1:].isalnum() or self.said.endswith((")", "]", "%"))
        if is_glued and spoken[:1].isalnum() and edit.spoken is not None and not edit.respells:
            spoken = f" {spoken}"
        self.write(spoken)
        return spoken, self.length - len(spoken)

    def _apply(self, edit: Edit, written: str, as_xml: bool) -> None:
        said, encode = self.said, _escaped if as_xml else str
        spoken = written if edit.spoken is None else encode(edit.spoken)
        spoken, start = self.place(written, spoken, edit)
        if self.rewritings is not None and spoken != written:
            lead = " " * spoken.startswith(" ")
            others = tuple(
                replace(one, spoken=lead + encode(self.voice.join(said, written, one.spoken)))
                for one in edit.alternatives
            )
            found = (edit.end - len(written), edit.end, written, spoken, str(edit.kind))
            span = Span(*found, edit.confidence, min(start, self.length), self.length, others)
            self.rewritings.append(Rewriting(span, edit.rule))
