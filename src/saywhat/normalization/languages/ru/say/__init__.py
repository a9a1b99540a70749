"""Russian words for each value."""

from saywhat.normalization.languages.ru.say import calendar, numbers, quantities, words
from saywhat.normalization.languages.ru.say.voice import Russian

__all__ = ["Russian", "calendar", "numbers", "quantities", "words"]
