"""Whether two readings differ only in house style: case, punctuation, `oh` for `zero`."""

import unicodedata

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.corpus import Row, Sentence
from saywhat.normalization.kinds import Kind

_EQUIVALENTS = [(regex.compile(rf"\b(?:{one})\b"), other) for one, other, *_ in (
    [*row, ""] for row in wordlists.rows("house_style.tsv")
)]  # fmt: skip
_WORD = regex.compile(r"[\p{L}\d]+")
_MARKS = regex.compile(r"[\p{M}']")


def agrees(spoken: str, sentence: Sentence) -> bool:
    """Spaces are ignored too, so `F B I` agrees with `FBI`: a voice spells such a word itself."""
    return _canonical(spoken) == _canonical(" ".join(map(_expected, sentence)))


def _expected(row: Row) -> str:
    """The corpus respells British words, and says `sil` for letters of other scripts."""
    is_respelled = (
        row.label is Kind.PLAIN
        and len(row.written) > 4
        and abs(len(row.written) - len(row.spoken)) < 3
    )
    if is_respelled or row.spoken == "sil":
        return row.written
    return row.spoken.replace("e acute", "e").replace(" sil ", " ")


def _canonical(spoken: str) -> str:
    unaccented = _MARKS.sub("", unicodedata.normalize("NFD", spoken.lower()))
    text = " ".join(_WORD.findall(unaccented))
    for one, other in _EQUIVALENTS:
        text = one.sub(other, text)
    return text.replace(" ", "")
