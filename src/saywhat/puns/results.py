"""What a finder gives back."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Sense:
    """A WordNet 3.1 sense."""

    key: str
    lemma: str
    gloss: str


@dataclass(frozen=True)
class WordScore:
    word: str
    start: int
    end: int
    score: float


@dataclass(frozen=True)
class Pun:
    """The best candidate in a text. Offsets index the untouched input.

    `confidence` is that the pun is this word, given that there is one; `scores` has the same for
    every word. `is_pun` and `probability` are None from a method or model that only locates.
    `explain` fills in `senses` (two, or none) and `target`, the word that this one sounds like.
    """

    word: str
    start: int
    end: int
    confidence: float
    is_pun: bool | None = None
    probability: float | None = None
    scores: tuple[WordScore, ...] = field(default=(), repr=False)
    senses: tuple[Sense, ...] = ()
    target: str | None = None
