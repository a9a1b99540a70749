"""What a normalizer gives back."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another reading of a span, which can be put in the place of the span's own."""

    spoken: str
    kind: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Span:
    """One thing rewritten. `text[span.start:span.end] == span.written`, for the untouched input.

    In the inverse the input is speech, so there it is `span.spoken` that equals that slice.

    `kind` is an open set: later releases add kinds. `confidence` is the probability of the
    reading among those that the token could have, and 1 where it could have only one.
    """

    start: int
    end: int
    written: str
    spoken: str
    kind: str
    confidence: float
    output_start: int = field(default=0, compare=False, repr=False)
    output_end: int = field(default=0, compare=False, repr=False)
    """With `output_start`, where the new text stands in the output."""
    alternatives: tuple[Alternative, ...] = field(default=(), compare=False, repr=False)
    """The other readings that the token could have, likeliest first."""


@dataclass(frozen=True, slots=True)
class Reading:
    """A text, its spoken form, and a span for each thing rewritten."""

    text: str
    spoken: str
    spans: list[Span]
