"""The words of a language that markup looks for and says. They are read at first need."""

from dataclasses import dataclass
from functools import cached_property

from saywhat.normalization.engine.wordlists import WordLists


@dataclass(frozen=True)
class Vocabulary:
    language: str
    """As `xml:lang` and CLDR name it."""
    lists: WordLists

    @cached_property
    def readings(self) -> dict[str, str]:
        return self.lists.mapping("markup_readings.tsv")

    @cached_property
    def _cues(self) -> dict[str, frozenset[str]]:
        return self.lists.groups("markup_cues.tsv")

    def is_a(self, word: str, *groups: str) -> bool:
        word = word.lower().replace("’", "'")
        return any(word in self._cues.get(group, ()) for group in groups)
