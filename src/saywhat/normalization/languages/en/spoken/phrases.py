"""Set phrases: idioms, which stay in words, and names, which have one written form."""

from itertools import product

from saywhat.normalization.engine.spoken.rules import Pass, rule
from saywhat.normalization.engine.spoken.words import Stretch
from saywhat.normalization.languages.en import LISTS
from saywhat.normalization.languages.en.spoken import units
from saywhat.normalization.languages.en.spoken.vocabulary import NUMBER_WORDS, PARTS, by_phrase
from saywhat.normalization.values import Word

_IDIOMS = [
    " ".join(words)
    for line in LISTS.lines("spoken/idioms.txt")
    for words in product(*(choice.split("/") for choice in line.split()))
]

PARTS.table("idiom", dict.fromkeys(_IDIOMS, Pass.KEEP))
PARTS.table("name", by_phrase("spoken/names.tsv"))


def _starts_no_number(stretch: Stretch) -> bool:
    """`every one hundred miles` holds no `every one`."""
    if stretch.keys[-1] not in NUMBER_WORDS:
        return True
    return stretch.after not in NUMBER_WORDS and units.counts_nothing(stretch)


def _is_figurative(stretch: Stretch) -> bool:
    is_number = stretch.is_bare and stretch.keys[-2:] == ["and", "one"]
    return _starts_no_number(stretch) and not is_number


RULES = (
    rule("idiom", "{idiom}", when=_is_figurative, PLAIN=lambda idiom: idiom),
    rule("name", "{text:name}", when=units.counts_nothing, CODE=Word),
)
