"""German words for each value."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.de import TABLES, phrases
from saywhat.normalization.languages.de.say import (  # noqa: F401  (Each adds to `say`.)
    calendar,
    dispatch,
    numbers,
    quantities,
    words,
)
from saywhat.normalization.values import Value, Word

SWISS = ("CH", "LI")

_AFTER_ARTICLE = late(r"(?ri)\bein(?:e[mnrs]?)? $")
_ARTICLE_OF_FRACTION = late(r"^ein(?:e[mnrs]?)? (?=halb|\p{Lu}\p{L}+tel)")


class German(Voice):
    tables = TABLES
    words_for = dispatch.say

    def say(self, value: Value, form: str = "") -> str:
        spoken = super().say(value, form)
        is_swiss = self.manner.region in SWISS and not isinstance(value, Word)
        return spoken.replace("ß", "ss") if is_swiss else spoken

    def ends_sentence(self, token: Token, kind: str) -> bool:
        """A cardinal has no period of its own, and that of `1. Öffnen` gives a pause."""
        may_be_ordinal = kind in (Kind.ORDINAL, Kind.LEXICON)
        if token.text[:-1].isdecimal() and (not may_be_ordinal or phrases.numbers_an_item(token)):
            return True
        return super().ends_sentence(token, kind)

    def join(self, said: str, written: str, spoken: str) -> str:
        """`eine 1/2 Stunde` has one article."""
        if spoken.startswith("ein") and _AFTER_ARTICLE.match(said):
            spoken = _ARTICLE_OF_FRACTION.sub("", spoken)
        return super().join(said, written, spoken)
