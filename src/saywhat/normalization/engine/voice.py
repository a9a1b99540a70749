"""What the engine asks of a language's voice."""

from typing import Protocol

import regex

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.values import Value


class Voice(Protocol):
    @property
    def sentence_end(self) -> regex.Pattern[str]:
        """In spoken text. A match ends where a sentence does, once the next has started."""

    def say(self, value: Value) -> str: ...

    def ends_sentence(self, token: Token, kind: str) -> bool:
        """Whether the period that ends a token is also its sentence's."""

    def fit(self, spoken: str, before: str, after: str) -> str:
        """A token's reading, fitted to the text that is written around it."""

    def join(self, said: str, written: str, spoken: str) -> str:
        """A token's reading, fitted to the last few characters that were said before it."""
