"""The one pipeline: mark, segment, classify, assemble. A call is a stream with one chunk."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from saywhat.normalization.assemble import Assembler, edit_for
from saywhat.normalization.classifier.model import Model
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.marker import Marker
from saywhat.normalization.markup.rulebook import Markup
from saywhat.normalization.segment import Candidate, Segmenter
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Span


class Passage:
    """One text on its way through the pipeline."""

    def __init__(self, pipeline: "Pipeline", spans: list[Span] | None = None) -> None:
        self.marker = Marker(pipeline.markup, pipeline.style)
        self.segmenter = Segmenter(pipeline.style, pipeline.is_plain)
        self.assembler = Assembler(pipeline.style)
        self.spans = spans


@dataclass(frozen=True)
class Pipeline:
    style: Style
    markup: Markup
    model: Model
    skip: frozenset[Kind]
    is_plain: Callable[[str], bool]

    def advance(self, work: Sequence[tuple[Passage, str]], *, final: bool) -> list[str]:
        """Feeds each passage its chunk, and gives what each has newly settled.

        The passages share one call of the classifier, which is what makes batches fast.
        """
        found = [self._segment(passage, chunk, final) for passage, chunk in work]
        choices = iter(
            self.model.choose([one for some in found for one in some], self.style.corpus)
        )
        output = []
        for (passage, _), candidates in zip(work, found, strict=True):
            edits = [edit_for(candidate, *next(choices), self.style) for candidate in candidates]
            passage.assembler.add(
                "", [edit for edit in edits if edit and edit.kind not in self.skip]
            )
            output.append(
                passage.assembler.take(
                    passage.segmenter.settled,
                    final=final,
                    as_xml=passage.marker.is_ssml,
                    spans=passage.spans,
                )
            )
        return output

    def _segment(self, passage: Passage, chunk: str, final: bool) -> list[Candidate]:
        masked, claims = passage.marker.feed(chunk, final=final)
        edits = [
            claim.edit()
            for claim in claims
            if claim.spoken is not None and claim.kind not in self.skip
        ]
        passage.assembler.add(chunk, edits)
        solid = [claim.edit() for claim in claims if claim.is_solid]
        return passage.segmenter.feed(masked, solid, final=final)
