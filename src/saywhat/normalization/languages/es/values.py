"""Values that only Spanish tells apart."""

from dataclasses import dataclass

from saywhat.normalization.values import Number


@dataclass(frozen=True)
class Figure(Number):
    """A number with the mark before its decimals, which is said as it was written."""

    mark: str = ","
