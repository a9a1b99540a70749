"""The number words, turned round from those that the voice says, and the spoken word lists."""

from string import ascii_lowercase

from saywhat.normalization.engine.spoken.rules import Parts
from saywhat.normalization.engine.spoken.words import Stretch
from saywhat.normalization.languages.en import LISTS, tables
from saywhat.normalization.languages.en.say import Voice, numbers

PARTS = Parts()
"""Each family adds its own."""
GROUPS = LISTS.groups("spoken/words.tsv")

_VOICE = Voice()
_SINGLE_WORDS = (*range(1, 20), *range(20, 100, 10))

SMALL = {numbers.cardinal(one, _VOICE): one for one in _SINGLE_WORDS} | {"fourty": 40}
ZEROS = frozenset(("zero", "oh", "o", "nought"))
DIGITS = {word: str(one) for word, one in SMALL.items() if one < 10} | dict.fromkeys(ZEROS, "0")
REPEATS = {"double": 2, "triple": 3, "treble": 3}
SCALES = {name: power for power, name in tables.SCALE_NAMES.items() if power > 2} | {
    numbers.cardinal(10**power, _VOICE).split()[1]: power for power in (15, 18, 21)
}
MULTIPLIERS = frozenset(("hundred", *SCALES))
ORDINALS = {numbers.ordinal(one, _VOICE): numbers.cardinal(one, _VOICE) for one in _SINGLE_WORDS}
"""Each with its cardinal."""
ORDINALS |= {f"{word}th": word for word in MULTIPLIERS}
NUMBER_WORDS = frozenset((*SMALL, *MULTIPLIERS, "zero"))
LETTERS = {letter: letter.upper() for letter in ascii_lowercase} | {"eigh": "A"}


def is_british(stretch: Stretch) -> bool:
    return stretch.habits.locale == "en-GB"


def is_bare(stretch: Stretch) -> bool:
    return stretch.is_bare


def is_not_bare(stretch: Stretch) -> bool:
    return not stretch.is_bare


def by_phrase(name: str) -> dict[str, str]:
    """A list whose rows hold some ways to say a thing, and the way to write it."""
    return {spoken: written for spoken, (written,) in LISTS.by_spelling(name)}
