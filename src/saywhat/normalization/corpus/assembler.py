"""The corpus's layout: its tokens stand one space apart, with none at either end of a line."""

import regex

from saywhat.normalization.engine.assembler import Assembler
from saywhat.normalization.engine.tokens import Candidates, Edit
from saywhat.normalization.kinds import Kind
from saywhat.normalization.values import Punctuation

_PIECES = regex.compile(r"[^\S\r\n]+|[\r\n]+|\S+")


class SpacedAssembler(Assembler):
    _owes_space = False

    def edit_for(self, candidates: Candidates, kind: str) -> Edit:
        """Also where nothing changes, since the token still gets its spaces."""
        start, end, token = candidates[:3]
        spoken, rule = candidates.readings[kind], candidates.rules[kind]
        if self.voice.ends_sentence(token, kind):
            spoken = f"{spoken.removesuffix('.')} {self.voice.say(Punctuation('.'))}"
        is_as_written = spoken == token.text and len(spoken) == end - start
        return Edit(start, end, None if is_as_written else spoken, kind, rule=rule)

    def write(self, output: str) -> None:
        for piece in _PIECES.findall(output):
            if piece[0] in "\r\n" or not piece.isspace():
                super().write(" " * (self._owes_space and not piece.isspace()) + piece)
                self._owes_space = False
            else:
                self._owes_space = self.said[-1:] not in "\r\n"

    def place(self, written: str, spoken: str, edit: Edit) -> tuple[str, int]:
        gap = "" if edit.kind == Kind.MARKDOWN or edit.respells else " "
        words = spoken.lstrip(" ")
        self.write(gap + spoken.removesuffix(words))
        start = self.length + self._owes_space
        self.write(words + gap)
        return spoken, start
