"""The choices in which one writer of English differs from another."""

from functools import singledispatch
from typing import NamedTuple

from saywhat.normalization.values import Value


class Pen(NamedTuple):
    british: bool = False
    in_capitals: bool = False
    """The words around it are all in capitals."""

    def write(self, value: Value) -> str:
        return write(value, self)

    def join(self, said: str, written: str, spoken: str) -> str:
        """For the assembler. A written form fits whatever stands before it."""
        return spoken

    def word(self, word: str) -> str:
        return word.upper() if self.in_capitals else word


@singledispatch
def write(value: Value, pen: Pen) -> str:
    """A function that is registered here writes the parts of its value through `pen.write`."""
    raise TypeError(f"no write function for {type(value).__name__}")
