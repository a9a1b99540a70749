"""Reading the corpus's own tokens, which need no segmenter."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from saywhat.normalization import corpus, readers
from saywhat.normalization.classifier.model import Model, Odds
from saywhat.normalization.corpus import Row, Sentence
from saywhat.normalization.kinds import Kind
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_BATCH_SENTENCES = 500


class Reading(NamedTuple):
    row: Row
    token: Token
    odds: Odds
    kind: Kind
    spoken: str


def read_sentences(
    sentences: Iterable[Sentence], model: Model, style: Style
) -> Iterator[list[Reading]]:
    style, remaining = model.teach(style), iter(sentences)
    while batch := list(islice(remaining, _BATCH_SENTENCES)):
        tokens = [[corpus.token_at(one, place) for place in range(len(one))] for one in batch]
        doubtful = [token for some in tokens for token in some if not model.gate(token.text)]
        estimates = iter(model.estimate(doubtful, corpus=True))
        for sentence, some in zip(batch, tokens, strict=True):
            readings = []
            for row, token in zip(sentence, some, strict=True):
                gated = model.gate(token.text)
                odds = {gated: 1.0} if gated else next(estimates)
                kinds = [gated] if gated else corpus.KINDS
                readings.append(
                    Reading(row, token, odds, *read_likeliest(token, odds, kinds, style))
                )
            yield readings


def read_likeliest(
    token: Token, odds: Odds, kinds: Sequence[Kind], style: Style
) -> tuple[Kind, str]:
    """By the likeliest of `kinds` that can read the token, or else character by character."""
    for kind in sorted(kinds, key=lambda kind: -odds.get(kind, 0)):
        if (spoken := readers.read(kind, token, style)) is not None:
            return kind, spoken
    return Kind.VERBATIM, readers.verbatim.read(token, style)
