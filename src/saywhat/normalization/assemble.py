"""From the input and its edits to the spoken text."""

from collections.abc import Iterable
from html import escape

import regex

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import MOST_SPACES
from saywhat.normalization.segment import Candidate
from saywhat.normalization.sentence_end import ends_sentence
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Edit, Span

_GLUED = regex.compile(r"[\p{L}\p{N}(\p{Sc}−]")
_SPACES = regex.compile(r"[^\S\r\n]+|[\r\n]+|\S+")


def edit_for(candidate: Candidate, kind: Kind, confidence: float, style: Style) -> Edit | None:
    """None where the token is said as it is written."""
    start, end, token, readings = candidate
    spoken = readings[kind]
    if spoken == token.text and not style.corpus:
        return None
    if ends_sentence(token, kind):
        if not style.corpus:
            return Edit(start, end - 1, spoken, kind, confidence)
        spoken = f"{spoken.removesuffix('.')} {style.silence or '.'}"
    if style.corpus:
        # Also where nothing changes, since each of the corpus's tokens stands between spaces.
        return Edit(start, end, None if spoken == token.text else spoken, kind, confidence)
    is_footnote = token.text[0] in "¹²³⁴⁵⁶⁷⁸⁹" and token.before.endswith((".", ",", ";", '"', "”"))
    if is_footnote or (token.before[-1:] == "," and token.before[-2:-1].isdecimal()):
        spoken = f" {spoken}"
    if spoken and _GLUED.match(token.after):
        spoken += " "
    return Edit(start, end, spoken, kind, confidence)


class Assembler:
    """Takes the input in pieces, and gives the output as far as the edits are known."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._text = ""
        self._position = 0
        self._edits: list[Edit] = []
        self._last = ""
        self._owes_space = self._in_line = False

    def add(self, text: str, edits: Iterable[Edit]) -> None:
        self._text += text
        self._edits += edits

    def take(self, settled: int, *, final: bool, as_xml: bool, spans: list[Span] | None) -> str:
        """The output up to `settled`. Each rewriting is added to `spans`."""
        text, offset = self._text, self._position
        position, pieces = 0, []
        self._edits.sort(key=lambda edit: edit.start)
        later = []
        for edit in self._edits:
            start, end = edit.start - offset, edit.end - offset
            if edit.start >= settled:
                later.append(edit)
            elif end > position:  # A token may have taken in a marker of Markdown.
                start = max(start, position)
                pieces.append(self._note(text[position:start]))
                written = text[start:end]
                spoken = self._say(edit, written, as_xml)
                if spans is not None and spoken != written:
                    kind, confidence = str(edit.kind), edit.confidence
                    spans.append(Span(offset + start, edit.end, written, spoken, kind, confidence))
                stands_apart = self._style.corpus and edit.kind != Kind.MARKDOWN
                pieces.append(f" {spoken} " if stands_apart else spoken)
                position = end
        rest = text[position : max(position, settled - offset)]
        if not final:
            rest = rest[:-MOST_SPACES] + rest[-MOST_SPACES:].rstrip(" ")
        pieces.append(self._note(rest))
        position += len(rest)
        self._text, self._position, self._edits = text[position:], offset + position, later
        return self._squeeze(pieces) if self._style.corpus else "".join(pieces)

    def _say(self, edit: Edit, written: str, as_xml: bool) -> str:
        if edit.spoken is None:
            return self._note(written)
        spoken = escape(edit.spoken, quote=False) if as_xml else edit.spoken
        is_glued = self._last.isalnum() or self._last in (")", "]", "%")
        return self._note(
            f" {spoken}" if is_glued and spoken[:1].isalnum() and not self._style.corpus else spoken
        )

    def _note(self, output: str) -> str:
        self._last = output[-1:] or self._last
        return output

    def _squeeze(self, pieces: list[str]) -> str:
        """The corpus's words stand one space apart, with none at either end of a line."""
        output = []
        for piece in _SPACES.findall("".join(pieces)):
            if piece[0] in "\r\n":
                self._owes_space, self._in_line = False, False
            elif piece.isspace():
                self._owes_space = self._in_line
                continue
            else:
                piece = " " * self._owes_space + piece
                self._owes_space, self._in_line = False, True
            output.append(piece)
        return "".join(output)
