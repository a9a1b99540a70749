"""What no rule need look at. Most text is passed over here."""

import re
from functools import lru_cache

from saywhat.normalization.languages.common.written.words import is_ordinary
from saywhat.normalization.languages.de import GRAMMAR, MONTH_NUMBERS, TABLES, WEEKDAYS

_PROSE = re.compile(r"""[„‚»«"'(]*([A-Za-zÄÖÜäöüß]+(?:-[A-Za-zÄÖÜäöüß]+)*)[“‘«»"').,;:!?]*""")
_LETTERS = re.compile(r"[^\W\d_]+")
_BARE = re.compile(r"[0-9]++(?: ([^\W\d_]{2,}+)|(?:[,;)]|(?<=\d{4})(?<!00)\.)(?:$| (?![-–—])))")
_RANGED = frozenset((*MONTH_NUMBERS, *WEEKDAYS.values(), "Sonnabend"))
"""A hyphen between two of these is said."""
_WITH_A_NUMBER = GRAMMAR["with a number"].union(
    *map(_LETTERS.findall, (*TABLES.units, *TABLES.currencies, *TABLES.scales))
)


@lru_cache(maxsize=1 << 12)
def is_plain(word: str) -> bool:
    """A rule may start with `Hauptstr.`"""
    return is_ordinary(TABLES, word) and not word.endswith(("str", "nr"))


def is_plain_run(run: str) -> bool:
    """Of what stands between two spaces."""
    if (word := run.removesuffix(",")).isalpha():
        return is_ordinary(TABLES, word)
    parts = prose[1].split("-") if (prose := _PROSE.fullmatch(run)) else []
    return bool(parts) and all(map(is_plain, parts)) and _RANGED.isdisjoint(parts[1:])


def is_bare(text: str, start: int) -> bool:
    """As in `5 Gäste` and `1990, als`."""
    found = _BARE.match(text, start)
    return found is not None and found[1] not in _WITH_A_NUMBER
