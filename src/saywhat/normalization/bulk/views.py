"""What is written for one text: its spoken form, JSON, or an explanation."""

import json
from dataclasses import dataclass
from enum import Enum, auto

from saywhat.normalization.normalizer import Normalizer, batched
from saywhat.normalization.tokens import Span


class View(Enum):
    SPOKEN = auto()
    JSON = auto()
    EXPLAINED = auto()


def _fields_of(span: Span) -> dict[str, object]:
    """`asdict` copies deeply, which takes longer than finding the span did."""
    return {name: getattr(span, name) for name in Span.__slots__}


def _as_record(text: str, spoken: str, spans: list[Span]) -> dict[str, object]:
    return {"text": text, "spoken": spoken, "spans": [_fields_of(span) for span in spans]}


def _explain(spoken: str, spans: list[Span]) -> str:
    lines = [spoken]
    for span in spans:
        written, said = (json.dumps(one, ensure_ascii=False) for one in (span.written, span.spoken))
        place = f"{span.start}-{span.end}"
        lines.append(f"  {place:<9} {span.kind:<12} {span.confidence:>4.0%}  {written} -> {said}")
    return "\n".join(lines)


@dataclass(frozen=True)
class Renderer:
    """The unit of work that goes to another process or machine."""

    normalizer: Normalizer
    view: View = View.SPOKEN

    def __call__(self, texts: list[str]) -> list[str]:
        if self.view is View.SPOKEN:
            return list(self.normalizer.pipe(texts))
        results = (
            one for batch in batched(texts) for one in self.normalizer._run(batch, with_spans=True)
        )
        if self.view is View.EXPLAINED:
            return [_explain(*result) for result in results]
        return [
            json.dumps(_as_record(text, *result), ensure_ascii=False)
            for text, result in zip(texts, results, strict=True)
        ]
