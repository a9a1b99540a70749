"""The voice for listeners, and the choices in which another English voice may differ."""

from functools import singledispatch

import regex

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import sentences, tables, units
from saywhat.normalization.languages.en.say import letters
from saywhat.normalization.values import Value


class Voice:
    zero = "zero"
    """In a string of digits."""
    oh = "oh"
    """In a year or a time: nineteen oh five."""
    pause = ", "
    units = units.UNITS
    currencies = tables.CURRENCIES

    def __init__(
        self, *, british: bool = False, letters: str = "spaced", urls: str = "full"
    ) -> None:
        self.british = british
        self.urls = urls
        self._is_synthesized = letters == "voice"

    @property
    def sentence_end(self) -> regex.Pattern[str]:
        return sentences.end_pattern()

    def say(self, value: Value) -> str:
        return say(value, self)

    def letters(self, text: str, ending: str = "") -> str:
        if self._is_synthesized:
            return letters.safely(text.upper(), ending)
        return " ".join(text.upper()) + ending

    def letter(self, letter: str) -> str:
        """One that stands alone keeps its case."""
        return letters.NAME_OF_A if self._is_synthesized and letter in "Aa" else letter

    def fit(self, spoken: str, before: str, after: str) -> str:
        return letters.plainest(spoken, before, after) if self._is_synthesized else spoken

    def name(self, word: str) -> str:
        return word

    def ends_sentence(self, token: Token, kind: str) -> bool:
        return sentences.ends_sentence(token, kind)

    def join(self, said: str, written: str, spoken: str) -> str:
        return sentences.join(said, written, spoken)


@singledispatch
def say(value: Value, voice: Voice) -> str:
    """A function that is registered here says the parts of its value through `voice.say`."""
    raise TypeError(f"no say function for {type(value).__name__}")
