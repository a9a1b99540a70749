"""The one pipeline: mark, scan, classify, assemble. A call is a stream with one chunk."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from saywhat._errors import SaywhatError
from saywhat.normalization.classifier.choosers import Chooser
from saywhat.normalization.engine.assembler import Assembler, Rewriting
from saywhat.normalization.engine.scanner import Scanner, is_all_plain
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Candidates, Edit, Odds, kind_of
from saywhat.normalization.markup.marker import Marker
from saywhat.normalization.markup.rulebook import Markup
from saywhat.normalization.results import Alternative

MOST_AT_ONCE = 1 << 15
"""In characters. A longer text goes in pieces, so that its tokens are never all in memory."""


def checked(text: object) -> str:
    if not isinstance(text, str):
        raise SaywhatError(f"expected text, not {type(text).__name__}")
    return text


class Passage:
    """One text on its way through the pipeline."""

    def __init__(self, pipeline: "Pipeline", *, with_spans: bool = False) -> None:
        style = pipeline.style
        self.rewritings: list[Rewriting] = []
        self.marker = Marker(pipeline.markup, style)
        self.scanner = Scanner(style)
        self.assembler = style.assembler(style.voice, self.rewritings if with_spans else None)


@dataclass(frozen=True)
class Pipeline:
    style: Style
    markup: Markup
    chooser: Chooser
    skip: frozenset[str]

    def say(self, text: str) -> str:
        """A whole text. Half of all sentences give no stage anything to do."""
        style = self.style
        may_be_left = len(text) <= MOST_AT_ONCE and style.assembler is Assembler
        if may_be_left and is_all_plain(text, style) and self.markup.passes_over(text):
            return text
        return self.feed(Passage(self), text, final=True)

    def feed(self, passage: Passage, text: str, *, final: bool) -> str:
        """What the text has newly settled."""
        if len(text) <= MOST_AT_ONCE:
            return self._advance(passage, text, final)
        starts = range(0, len(text), MOST_AT_ONCE)
        said = [self._advance(passage, text[at : at + MOST_AT_ONCE], False) for at in starts]
        return "".join([*said, self._advance(passage, "", final)])

    def _advance(self, passage: Passage, chunk: str, final: bool) -> str:
        assembler, tokens = passage.assembler, self.scan(passage, chunk, final)
        if tokens:
            doubtful = [one for one in tokens if len(one.readings) > 1]
            odds = iter(self.chooser.weigh(doubtful) if doubtful else ())
            edits = [
                self._decide(passage, one, next(odds))
                if len(one.readings) > 1
                else assembler.edit_for(one, *one.readings)
                for one in tokens
            ]
            assembler.add("", [one for one in edits if one and one.kind not in self.skip])
        return assembler.take(passage.scanner.settled, final=final, as_xml=passage.marker.is_ssml)

    def scan(self, passage: Passage, chunk: str, final: bool) -> list[Candidates]:
        masked, claims = passage.marker.feed(chunk, final=final)
        edits, solid = [], []
        for claim in claims:
            edit = claim.edit()
            if claim.spoken is not None and claim.kind not in self.skip:
                edits.append(edit)
            if claim.is_solid:
                solid.append(edit)
        passage.assembler.add(chunk, edits)
        return passage.scanner.feed(masked, solid, final=final)

    def _decide(self, passage: Passage, candidates: Candidates, odds: Odds) -> Edit | None:
        caution = self.chooser.caution
        readings = _by_words(candidates, odds)
        chosen = max(readings, key=lambda one: one.confidence * caution.get(one.label, 1))
        edit = passage.assembler.edit_for(candidates, chosen.label)
        if edit is None or passage.assembler.rewritings is None:
            return edit
        instead = partial(passage.assembler.instead, edit, candidates)
        others = tuple(
            Alternative(instead(label), kind_of(label), round(share, 4))
            for _, label, share in sorted(readings, key=lambda one: -one.confidence)
            if label != chosen.label
        )
        return edit._replace(confidence=round(chosen.confidence, 4), alternatives=others)


class _Reading(NamedTuple):
    spoken: str
    label: str
    confidence: float


def _by_words(candidates: Candidates, odds: Odds) -> list[_Reading]:
    """Labels that sound alike are one reading, under the name of the likeliest."""
    found: dict[str, _Reading] = {}
    for label in sorted(candidates.readings, key=lambda label: -odds.get(label, 0)):
        spoken = candidates.readings[label]
        _, name, share = found.get(spoken, (spoken, label, 0.0))
        found[spoken] = _Reading(spoken, name, share + odds.get(label, 0))
    return list(found.values())
