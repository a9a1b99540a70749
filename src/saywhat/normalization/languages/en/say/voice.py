"""The voice for listeners, and the choices in which another English voice may differ."""

from functools import singledispatch

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import sentences, tables, units
from saywhat.normalization.values import Value


class Voice:
    zero = "zero"
    """In a string of digits."""
    oh = "oh"
    """In a year or a time: nineteen oh five."""
    pause = ", "
    units = units.UNITS
    currencies = tables.CURRENCIES

    def __init__(self, *, british: bool = False) -> None:
        self.british = british

    def say(self, value: Value) -> str:
        return say(value, self)

    def letters(self, text: str) -> str:
        """Capitals stop a voice from taking the letter A for the article."""
        return " ".join(text.upper())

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
