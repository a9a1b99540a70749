"""The forms that a value may take, and the facts by which one is chosen."""

from collections.abc import Iterator, Sequence

from saywhat.normalization.engine.tokens import Candidates, Token
from saywhat.normalization.values import Ordinal, Value


def forms(value: Value, token: Token) -> Sequence[str]:
    return ("e", "en", "er", "es", "em") if isinstance(value, Ordinal) else ()


def describe(candidates: Candidates) -> Iterator[str]:
    yield f"-1={candidates.token.last_word.lower()}"
    yield f"+1={candidates.token.next_word.lower()}"
