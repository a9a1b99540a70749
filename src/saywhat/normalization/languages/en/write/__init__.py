"""The written English of each value. Importing a family registers its `write` functions."""

from saywhat.normalization.languages.en.write import calendar, codes, quantities
from saywhat.normalization.languages.en.write.pen import Pen, write

__all__ = ["Pen", "calendar", "codes", "quantities", "write"]
