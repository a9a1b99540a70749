"""Whether two readings differ only in house style: case, punctuation, `oh` for `zero`."""

import unicodedata

import regex

from saywhat.normalization.corpus import LISTS
from saywhat.normalization.corpus.files import Row, Sentence
from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import tables

_EQUIVALENTS = [
    (regex.compile(rf"\b(?:{pattern})\b"), "".join(stand_in))
    for pattern, *stand_in in LISTS.rows("house_style.tsv")
]
# The corpus leaves most abbreviations as they are. Where one can mean only one thing, either way
# is right; `St` and `Sun` must be decided.
_SHORTENED = {
    entries[0].spoken.lower(): written
    for table in (tables.PLACES, tables.ABBREVIATIONS)
    for written, entries in reversed(table.items())
    if written.isalpha() and written not in ("st", "dr") and "word" not in entries[0].conditions
}
_EXPANSION = regex.compile(rf"\b{any_of(_SHORTENED)}\b")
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
    return _EXPANSION.sub(lambda match: _SHORTENED[match[0]], text).replace(" ", "")
