"""What is written for one text: its spoken form, JSON, or an explanation."""

import json
from dataclasses import dataclass
from enum import Enum, auto

from saywhat.normalization.engine.assembler import Rewriting
from saywhat.normalization.normalizer import Normalizer, explain_each
from saywhat.normalization.results import Alternative, Span


class View(Enum):
    SPOKEN = auto()
    JSON = auto()
    EXPLAINED = auto()


def _fields_of(record: Span | Alternative) -> dict[str, object]:
    """`asdict` copies deeply, which takes longer than finding the span did."""
    return {name: getattr(record, name) for name in record.__slots__}


def as_json(text: str, spoken: str, spans: list[Span]) -> str:
    record = {"text": text, "spoken": spoken, "spans": spans}
    return json.dumps(record, ensure_ascii=False, default=_fields_of)


def _explain(spoken: str, rewritings: list[Rewriting]) -> str:
    lines = [spoken]
    for span, rule in rewritings:
        written, said = (json.dumps(one, ensure_ascii=False) for one in (span.written, span.spoken))
        place, source = f"{span.start}-{span.end}", f"  ({rule})" if rule else ""
        lines.append(
            f"  {place:<9} {span.kind:<12} {span.confidence:>4.0%}  {written} -> {said}{source}"
        )
    return "\n".join(lines)


@dataclass(frozen=True)
class Renderer:
    """The unit of work that goes to another process or machine."""

    normalizer: Normalizer
    view: View = View.SPOKEN

    def __call__(self, texts: list[str]) -> list[str]:
        if self.view is View.SPOKEN:
            return list(self.normalizer.pipe(texts))
        results = explain_each(self.normalizer, texts)
        if self.view is View.EXPLAINED:
            return [_explain(*result) for result in results]
        return [
            as_json(text, spoken, [span for span, _ in rewritings])
            for text, (spoken, rewritings) in zip(texts, results, strict=True)
        ]
