"""Values that only Spanish tells apart."""

from saywhat.normalization.values import Number


class Figure(Number):
    """A number with the mark before its decimals, which is said as it was written."""

    mark: str = ","
