"""A transcript, cut into words and marks."""

import re
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

MOST_WORDS = 40
"""In one token."""
REACH = 8
"""A rule may look at this many keys beyond either end of the text, and finds them empty."""

NUMERAL = "0"
"""The key of any number that is in digits already."""
INITIALS = "x.x"
"""The key of any letters with periods between them."""

# What is written already, such as `$5`, `a.b@c.org` or `10-15`, is one word that no rule knows.
# A hyphen between words parts them as a space does.
_WORD = re.compile(
    r"([$£€¥₹#@]?\w[\w\u0300-\u036f]*+"
    r"(?:(?:['’](?![sS]\b)|[.@/]|(?<=\d)[,:–-](?=\d))\w[\w\u0300-\u036f]*+)*+%?"
    r"|['’][sS]\b|[^\w\s‐‑-]|(?<!\w)[‐‑-]|[‐‑-](?!\w)|[^\S \xa0\u2009\u202f])"
)
_PLAIN_WORD = re.compile(r"([^ ]+)")
_MAY_HAVE_SHAPES = re.compile(r"[0-9]|\.\w")
_NUMERAL = re.compile(r"(?:0|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}|[1-9][0-9]{0,20})(?:\.[0-9]+)?")
_INITIALS = re.compile(r"[a-z](?:\.[a-z])+")
_LINE_ENDS = frozenset(("", "\n", "\r"))


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        is_plain = text.isascii() and text.replace(" ", "").isalpha()
        self._pieces = (_PLAIN_WORD if is_plain else _WORD).split(text)
        self.count = len(self._pieces) // 2
        self.written = self._pieces[1::2] + [""] * REACH
        self.keys = list(map(str.lower, self.written))
        """What rules match: each word in lower case, or the key of its shape."""
        if not is_plain and _MAY_HAVE_SHAPES.search(text):
            self.keys = [key if key.isalpha() else _shape(key) for key in self.keys]

    def gap_before(self, at: int) -> str:
        return self._pieces[2 * at] if at <= self.count else ""

    def is_hyphenated(self, at: int) -> bool:
        """To the word before it."""
        return bool(self.gap_before(at).strip())

    def offsets(self, start: int, end: int) -> tuple[int, int]:
        return self._ends[2 * start], self._ends[2 * end - 1]

    @cached_property
    def is_cased(self) -> bool:
        """Whether a capital means anything here."""
        return not self.text.islower() and not self.text.isupper()

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(map(len, self._pieces)))


def _shape(key: str) -> str:
    if _NUMERAL.fullmatch(key):
        return NUMERAL
    return INITIALS if _INITIALS.fullmatch(key) else key


class Habits(NamedTuple):
    """What the writer was asked for, and a rule may ask about."""

    locale: str
    min_number: int


class Stretch(NamedTuple):
    """Some words, from `start` up to `end`, in their place."""

    words: Words
    start: int
    end: int
    habits: Habits

    @property
    def keys(self) -> list[str]:
        return self.words.keys[self.start : self.end]

    @property
    def text(self) -> str:
        start, end = self.words.offsets(self.start, self.end)
        return self.words.text[start:end]

    @property
    def before(self) -> str:
        return self.words.keys[self.start - 1]

    @property
    def after(self) -> str:
        return self.words.keys[self.end]

    def earlier(self, count: int) -> list[str]:
        """The keys before it, the nearest first."""
        return [self.words.keys[self.start - back] for back in range(1, count + 1)]

    def later(self, count: int) -> list[str]:
        return self.words.keys[self.end : self.end + count]

    @property
    def is_bare(self) -> bool:
        """Its line holds nothing else, but for a closing mark."""
        if self.before not in _LINE_ENDS:
            return False
        return self.words.keys[self.end + (self.after in (".", "?", "!"))] in _LINE_ENDS
