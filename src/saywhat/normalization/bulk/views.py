"""What is written for one text: its spoken form, JSON, or an explanation."""

import json
from dataclasses import dataclass
from enum import Enum, auto

from saywhat.normalization import denormalizer, normalizer
from saywhat.normalization.denormalizer import Denormalizer
from saywhat.normalization.engine.assembler import Rewriting
from saywhat.normalization.normalizer import Normalizer
from saywhat.normalization.results import Alternative, Span


class View(Enum):
    SPOKEN = auto()
    JSON = auto()
    EXPLAINED = auto()


def _fields_of(record: Span | Alternative) -> dict[str, object]:
    """`asdict` copies deeply, which takes longer than finding the span did."""
    return {name: getattr(record, name) for name in record.__slots__}


def as_json(text: str, output: str, spans: list[Span], *, inverse: bool = False) -> str:
    record = {"text": text, "written" if inverse else "spoken": output, "spans": spans}
    return json.dumps(record, ensure_ascii=False, default=_fields_of)


def _explain(output: str, rewritings: list[Rewriting], inverse: bool) -> str:
    lines = [output]
    for span, rule in rewritings:
        sides = (span.spoken, span.written) if inverse else (span.written, span.spoken)
        old, new = (json.dumps(one, ensure_ascii=False) for one in sides)
        place, source = f"{span.start}-{span.end}", f"  ({rule})" if rule else ""
        lines.append(
            f"  {place:<9} {span.kind:<12} {span.confidence:>4.0%}  {old} -> {new}{source}"
        )
    return "\n".join(lines)


@dataclass(frozen=True)
class Renderer:
    """The unit of work that goes to another process or machine."""

    normalizer: Normalizer | Denormalizer
    view: View = View.SPOKEN

    def __call__(self, texts: list[str]) -> list[str]:
        if self.view is View.SPOKEN:
            return list(self.normalizer.pipe(texts))
        if isinstance(self.normalizer, Denormalizer):
            inverse, results = True, denormalizer.explain_each(self.normalizer, texts)
        else:
            inverse, results = False, normalizer.explain_each(self.normalizer, texts)
        if self.view is View.EXPLAINED:
            return [_explain(*result, inverse) for result in results]
        return [
            as_json(text, output, [span for span, _ in rewritings], inverse=inverse)
            for text, (output, rewritings) in zip(texts, results, strict=True)
        ]

    @property
    def streaming(self) -> Normalizer | None:
        """What can give this view of a text piece by piece, if anything can."""
        is_plain = self.view is View.SPOKEN
        return self.normalizer if is_plain and isinstance(self.normalizer, Normalizer) else None

    def recipe(self) -> list[object]:
        """All that decides the output, as JSON."""
        if isinstance(self.normalizer, Denormalizer):
            return [self.view.name, denormalizer.recipe_of(self.normalizer)]
        return [self.view.name, normalizer.recipe_of(self.normalizer)]
