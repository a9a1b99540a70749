"""The one pipeline: mark, scan, classify, assemble. A call is a stream with one chunk."""

from collections.abc import Sequence
from dataclasses import dataclass

from saywhat.normalization.classifier.model import Model, Odds
from saywhat.normalization.engine.assembler import Rewriting
from saywhat.normalization.engine.scanner import Scanner
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Candidates, Edit
from saywhat.normalization.markup.marker import Marker
from saywhat.normalization.markup.rulebook import Markup
from saywhat.normalization.results import Alternative


class Passage:
    """One text on its way through the pipeline."""

    def __init__(self, pipeline: "Pipeline", *, with_spans: bool = False) -> None:
        style = pipeline.style
        self.rewritings: list[Rewriting] = []
        self.marker = Marker(pipeline.markup, style)
        self.scanner = Scanner(style, with_alternatives=with_spans)
        self.assembler = style.assembler(style.voice, self.rewritings if with_spans else None)


@dataclass(frozen=True)
class Pipeline:
    style: Style
    markup: Markup
    model: Model
    skip: frozenset[str]

    def advance(self, work: Sequence[tuple[Passage, str]], *, final: bool) -> list[str]:
        """Feeds each passage its chunk, and gives what each has newly settled.

        The passages share one call of the classifier, which is what makes batches fast.
        """
        found = [self._scan(passage, chunk, final) for passage, chunk in work]
        odds = iter(
            self.model.weigh([one for some in found for one in some], self.style.convention)
        )
        output = []
        for (passage, _), tokens in zip(work, found, strict=True):
            edits = [_decide(passage, candidates, next(odds)) for candidates in tokens]
            passage.assembler.add("", [one for one in edits if one and one.kind not in self.skip])
            settled, as_xml = passage.scanner.settled, passage.marker.is_ssml
            output.append(passage.assembler.take(settled, final=final, as_xml=as_xml))
        return output

    def _scan(self, passage: Passage, chunk: str, final: bool) -> list[Candidates]:
        masked, claims = passage.marker.feed(chunk, final=final)
        edits = [
            claim.edit()
            for claim in claims
            if claim.spoken is not None and claim.kind not in self.skip
        ]
        passage.assembler.add(chunk, edits)
        solid = [claim.edit() for claim in claims if claim.is_solid]
        return passage.scanner.feed(masked, solid, final=final)


def _decide(passage: Passage, candidates: Candidates, odds: Odds) -> Edit | None:
    kind = max(odds, key=odds.__getitem__)
    edit = passage.assembler.edit_for(candidates, kind)
    if edit is None or not candidates.possible:
        return edit
    others = _alternatives(candidates, odds, kind, edit)
    return edit._replace(confidence=round(odds[kind], 4), rule=candidates.rule, alternatives=others)


def _alternatives(
    candidates: Candidates, odds: Odds, chosen: str, edit: Edit
) -> tuple[Alternative, ...]:
    """Kinds that sound alike are one reading, under the name of the likeliest."""
    readings = {**candidates.possible, **candidates.readings}
    by_words: dict[str, list[str]] = {}
    for kind in sorted(readings, key=lambda kind: -odds.get(kind, 0)):
        if readings[kind] != readings[chosen]:
            by_words.setdefault(readings[kind], []).append(kind)
    # Each takes the chosen reading's place, so it leaves the same period and has the same gap.
    period, gap = "." * (candidates.end - edit.end), " " * (edit.spoken or "").endswith(" ")
    found = (
        Alternative(
            words.removesuffix(period) + gap,
            str(kinds[0]),
            round(sum(odds.get(kind, 0.0) for kind in kinds), 4),
        )
        for words, kinds in by_words.items()
    )
    return tuple(sorted(found, key=lambda one: -one.confidence))
