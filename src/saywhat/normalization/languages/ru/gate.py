"""Where most rules need not be tried. A test shows that this hides no token.

The alphabets in `warm_up.md` have a service index every first letter before its first text.
"""

import re

from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.engine.windows import Window
from saywhat.normalization.languages.ru import TABLES, agreement, written
from saywhat.normalization.languages.ru.lexicon import RANKED, UNITS, WEEKDAYS
from saywhat.normalization.languages.ru.say.voice import Russian

_STARTS = frozenset(re.split(r"(?<=\.)| ", one)[0] for one in written.SPELLINGS)
FIRST_WORDS = frozenset(one.rstrip(".") for one in _STARTS)
_PROSE = re.compile(
    r"""[«„“"'(`\x00\x01]*((?:[А-ЯЁ]?[а-яё\u0301]+|[А-ЯЁ])(?:-[А-ЯЁ]?[а-яё]+)*\.?|[A-Z]?[a-z]{4,})"""
    r"""[»“”"')`.,;:!?…\x00\x01]*|—|--"""
)
_BARE_NUMBER = re.compile(
    r"(?<!\d)(?<![A-Z\d] )[1-9][0-9]{0,3}"
    r"(?=[)»,.;]*$|[)»,.;]+ | ?(?:—|--)| \(\D| ([^\W\d_]+))"
)
_TAKEN_IN = frozenset(re.split(r"[\W\d]", one)[0] for one in (*UNITS, *RANKED, *TABLES.scales))
_JOINED = ("комн", *TABLES.groups["joined"])


def is_plain_run(run: str) -> bool:
    """A word in its punctuation. Most abbreviations need their period: «с» is a preposition."""
    if not (prose := _PROSE.fullmatch(run)):
        return False
    word = (prose[1] or "").lower()
    is_listed = word in _STARTS or word.rstrip(".") in _STARTS
    return not is_listed and word.partition("-")[0] not in WEEKDAYS


class GatedStyle(Style):
    voice: Russian

    def candidates(self, window: Window) -> tuple[Token, dict[str, str], dict[str, str]] | None:
        """Most tokens are a few digits that no unit follows, and need no template."""
        bare = _BARE_NUMBER.match(window.text, window.first, window.last)
        if not bare or _is_taken_in(bare[1]):
            return super().candidates(window)
        token = window.token(*bare.span())
        readings, rules = {}, {}
        for rule, kind, value in written.numbers.whole_values(token):
            for form in agreement.forms(value, token) or [""]:
                label = f"{kind}/{form}" if form else kind
                readings[label] = self.voice.say(value, form)
                rules[label] = rule
        return token, readings, rules


def _is_taken_in(word: str | None) -> bool:
    return word is not None and (word in _TAKEN_IN or word == "к" or word.startswith(_JOINED))
