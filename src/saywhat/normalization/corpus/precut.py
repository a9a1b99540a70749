"""Reading the corpus's own tokens, which need no scanner."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from saywhat.normalization.classifier.model import Model
from saywhat.normalization.corpus import files, styles
from saywhat.normalization.corpus.files import Row, Sentence
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Odds, Token
from saywhat.normalization.kinds import Kind

_BATCH_SENTENCES = 500


class Answer(NamedTuple):
    row: Row
    token: Token
    odds: Odds
    kind: Kind
    spoken: str


def read_sentences(
    sentences: Iterable[Sentence], model: Model, style: Style
) -> Iterator[list[Answer]]:
    style, remaining = styles.taught(style, model), iter(sentences)

    @lru_cache(maxsize=1 << 15)
    def read_gated(text: str, kind: Kind) -> tuple[Kind, str]:
        return read_likeliest(Token(text), {}, [kind], style)

    while batch := list(islice(remaining, _BATCH_SENTENCES)):
        tokens = [[files.token_at(one, place) for place in range(len(one))] for one in batch]
        doubtful = [token for some in tokens for token in some if not model.gate(token.text)]
        estimates = iter(model.estimate(doubtful, style.convention))
        for sentence, some in zip(batch, tokens, strict=True):
            answers = []
            for row, token in zip(sentence, some, strict=True):
                if gated := model.gate(token.text):
                    answers.append(Answer(row, token, {gated: 1.0}, *read_gated(token.text, gated)))
                else:
                    odds = next(estimates)
                    reading = read_likeliest(token, odds, files.KINDS, style)
                    answers.append(Answer(row, token, odds, *reading))
            yield answers


def read_likeliest(
    token: Token, odds: Odds, kinds: Sequence[Kind], style: Style
) -> tuple[Kind, str]:
    """By the likeliest of `kinds` that can read the token, or else character by character."""
    for kind in sorted(kinds, key=lambda kind: -odds.get(kind, 0)):
        if (spoken := read(token, kind, style)) is not None:
            return kind, spoken
    return Kind.VERBATIM, style.read(token, Kind.VERBATIM) or token.text


def read(token: Token, kind: Kind, style: Style) -> str | None:
    """The corpus leaves a space or a separator at the end of some of its tokens."""
    spoken = style.read(token, kind)
    if spoken is None and (trimmed := token.text.rstrip(" ,:/")) not in (token.text, ""):
        return style.read(token._replace(text=trimmed), kind)
    return spoken
