"""English words for each value. Importing a family registers its `say` functions."""

from saywhat.normalization.languages.en.say import (
    calendar,
    codes,
    numbers,
    quantities,
    words,
)
from saywhat.normalization.languages.en.say.voice import Voice, say

__all__ = ["Voice", "calendar", "codes", "numbers", "quantities", "say", "words"]
