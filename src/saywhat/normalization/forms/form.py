"""A written form, and the pieces of pattern that several families of forms share."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

import regex

from saywhat.normalization.kinds import Kind
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

START = r"(?<![\p{L}\d])"
END = r"(?![\p{L}\d]|[.,:/]\d)"
NTH = r"(?i:st|nd|rd|th)"
# A dash is a sign only where nothing stands before it to subtract from.
SIGN = r"""(?:(?<![\p{L}\d)%°'"+/.]|(?<!\d)[-−–]|(?<![-−]\d+)-)(?:[-−+±]|(?<!\S)–))?"""


class Form:
    """A pattern, and the kinds that its matches may be, the likeliest first.

    `example` marks a match in ⟨brackets⟩, and is tested. `narrow` rules kinds out where a word list
    settles the matter. `corpus` limits the form to one labelling convention.

    `starts` and `then` only save time. They hold each sort of character that a match can start
    with (see `sort_of`), and each that can follow its first digits or letters (see `following`).
    """

    def __init__(
        self,
        example: str,
        starts: str,
        source: str,
        *kinds: Kind,
        then: str = "",
        narrow: Callable[[Token, Style], tuple[Kind, ...] | None] | None = None,
        corpus: bool | None = None,
    ) -> None:
        self.example = example
        self.starts = starts
        self.then = then
        self.source = source
        self.kinds = kinds
        self.narrow = narrow
        self.corpus = corpus

    @cached_property
    def pattern(self) -> regex.Pattern[str]:
        """Compiled at first use: most texts need few of the forms."""
        return regex.compile(self.source)

    def kinds_of(self, token: Token, style: Style) -> tuple[Kind, ...]:
        narrowed = self.narrow(token, style) if self.narrow else None
        return self.kinds if narrowed is None else narrowed


_SORTS = regex.compile(
    r"(?P<digit>[0-9])|(?P<lower>[\p{Latin}&&\p{Ll}])|(?P<upper>\p{Latin})|(?P<greek>\p{Greek})"
    r"|(?P<foreign>[\p{L}\p{M}\d])|(?P<currency>\p{Sc})|(?P<numeral>\p{No})|(?P<dash>[−–—])",
    regex.V1,
)
_SORT_NAMES = {
    "digit": "9",
    "lower": "a",
    "upper": "A",
    "greek": "α",
    "foreign": "字",
    "currency": "$",
    "numeral": "½",
    "dash": "-",
}
ANY_SYMBOL = "¤"


@lru_cache(maxsize=4096)
def sort_of(character: str) -> str:
    """A stand-in for all digits, all lower-case letters and so on. A symbol stands for itself."""
    if character.isspace():
        return " "
    match = _SORTS.match(character)
    return _SORT_NAMES[match.lastgroup or ""] if match else character


_OPENING = re.compile(r"(?:[0-9]+|[A-Za-z]+)(?:( [A-Za-z])|(?![.,;:!?)]{1,2}(?:\s|$))(.))?")


def following(text: str, start: int) -> str:
    """The character after the first run: `w` for a space and a word, `|` for a phrase's end."""
    match = _OPENING.match(text, start)
    if match is None:
        return ""
    return "w" if match[1] else sort_of(match[2]) if match[2] else "|"


def any_of(words: Iterable[str]) -> str:
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(regex.escape, longest_first))})"
