"""Holds the stages of the inverse together: claim, scan, choose, write and assemble."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from saywhat.normalization.classifier import inverse
from saywhat.normalization.engine.assembler import Assembler, Rewriting
from saywhat.normalization.engine.spoken.lexicon import Lexicon
from saywhat.normalization.engine.spoken.rules import Pass, kind_of
from saywhat.normalization.engine.spoken.scanner import Choice, Offer, Scanner
from saywhat.normalization.engine.spoken.words import Habits, Words
from saywhat.normalization.engine.tokens import Edit
from saywhat.normalization.engine.voice import Voice
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import spoken
from saywhat.normalization.languages.en.write import Pen
from saywhat.normalization.results import Alternative


@dataclass(frozen=True)
class Transcriber:
    habits: Habits
    skipped: frozenset[str]
    lexicon: Lexicon | None

    def write(self, text: str, rewritings: list[Rewriting] | None = None) -> str:
        """Adds to `rewritings`, if they are wanted."""
        words = Words(text)
        edits = list(self._claims(words))
        for offer, choice in Scanner(spoken.grammar(), words, self.habits).tokens(inverse.choose):
            if edit := self._edit(offer, choice, with_others=rewritings is not None):
                edits.append(edit)
        if not edits:
            return text
        assembler = Assembler(cast(Voice, Pen()), rewritings)  # With edits given, it only joins.
        assembler.add(text, edits)
        return assembler.take(len(text), final=True, as_xml=False)

    def _claims(self, words: Words) -> Iterator[Edit]:
        for first, last, written in self.lexicon.claim(words) if self.lexicon else ():
            start, end = words.offsets(first, last)
            if Kind.LEXICON not in self.skipped:
                # An entry that is written as nothing leaves no second gap.
                end += not written and words.text[end : end + 1] == " "
                yield Edit(start, end, written, Kind.LEXICON)

    def _edit(self, offer: Offer, choice: Choice, *, with_others: bool) -> Edit | None:
        value, kind = offer.values.get(choice.label, Pass.KEEP), kind_of(choice.label)
        if isinstance(value, Pass) or kind in self.skipped:
            return None
        start, end = offer.stretch.words.offsets(offer.stretch.start, offer.stretch.end)
        said = offer.stretch.words.text[start:end]
        pen = Pen(self.habits.locale == "en-GB", said.isupper())
        others = tuple(_alternatives(offer, choice, pen)) if with_others else ()
        return Edit(start, end, pen.write(value), kind, choice.confidence, offer.rule, others)


def _alternatives(offer: Offer, choice: Choice, pen: Pen) -> Iterator[Alternative]:
    for label, share in choice.others:
        value = offer.values[label]
        written = offer.stretch.text if isinstance(value, Pass) else pen.write(value)
        yield Alternative(written, kind_of(label), share)
