"""Google's text normalization corpus, as Kaggle's CSV and as Google's TSV."""

from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, read_lines
from saywhat._tables import LINES_SAMPLED, Layout, column_key, find_header, read_rows, read_table
from saywhat.normalization.corpus import styles
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind

CLASSES = tuple(Kind)[:16]
_FINER = {
    Kind.ABBREVIATION: Kind.PLAIN,
    Kind.PLACE: Kind.PLAIN,
    Kind.RANGE: Kind.PLAIN,
    Kind.MATH: Kind.PLAIN,
}
KINDS = (*CLASSES, *_FINER)
"""The kinds that a corpus token can be."""

_CLASS_NAMES = {kind.value: kind for kind in CLASSES}
_KAGGLE_COLUMNS = ("sentence_id", "token_id", "before")
_GOOGLE_LAYOUT = Layout("\t", 3, spaced=False)
_GOOGLE_HEADINGS = {"written", "spoken", "before", "after", "input", "output", "class", "token"}
_TOKENS_BEFORE, _TOKENS_AFTER = 6, 3


class Row(NamedTuple):
    id: str
    written: str
    label: Kind | None = None
    spoken: str = ""


Sentence = list[Row]


def class_of(kind: Kind) -> Kind:
    return _FINER.get(kind, kind)


def kinds_of(label: Kind) -> list[Kind]:
    return [kind for kind in KINDS if class_of(kind) is label]


def token_at(sentence: Sentence, place: int) -> Token:
    before = [row.written.strip() for row in sentence[max(0, place - _TOKENS_BEFORE) : place]]
    after = [row.written.strip() for row in sentence[place + 1 : place + 1 + _TOKENS_AFTER]]
    return Token(sentence[place].written, " ".join([*before, ""]), " ".join(["", *after]))


class Corpus:
    """A file in either format. Its sentences are read as they are needed, and can be read again."""

    def __init__(self, path: StrPath, *, labelled: bool = True) -> None:
        self.path = path
        self._labelled = labelled
        if Path(path).is_fifo():
            raise SaywhatError(f"{path}: a pipe cannot be read twice; give a file, gzipped or not")
        head = list(islice(read_lines(path), LINES_SAMPLED))
        self._is_kaggle = find_header(head, _KAGGLE_COLUMNS, path) is not None
        rows = read_rows(head, _GOOGLE_LAYOUT, path)
        if not self._is_kaggle and not any(_has_class(row.cells) for row in rows):
            raise SaywhatError(
                f"{path}: neither Kaggle's CSV (a header with sentence_id, token_id, class, "
                "before, after) nor Google's TSV (class, written and spoken, parted by tabs)"
            )
        self.style: Style = styles.untaught("kaggle" if self._is_kaggle else "google")

    def __iter__(self) -> Iterator[Sentence]:
        rows = self._kaggle_rows() if self._is_kaggle else self._google_rows()
        is_empty = True
        for _, sentence in groupby(rows, key=lambda numbered: numbered[0]):
            is_empty = False
            yield [row for _, row in sentence]
        if is_empty:
            raise SaywhatError(f"{self.path}: has a header but no rows")

    def _kaggle_rows(self) -> Iterator[tuple[str, Row]]:
        columns = (*_KAGGLE_COLUMNS, "class", "after") if self._labelled else _KAGGLE_COLUMNS
        rows = read_table(read_lines(self.path), columns, self.path)
        for number, (sentence, token, written, *labels) in rows:
            sentence, token = (one.strip().removesuffix(".0") for one in (sentence, token))
            if not sentence.isdecimal() or not token.isdecimal():
                raise SaywhatError(f"{self.path}, line {number}: the ids are not whole numbers")
            label, spoken = (self._label(labels[0], number), labels[1]) if labels else (None, "")
            yield sentence, Row(f"{sentence}_{token}", written, label, spoken)

    def _google_rows(self) -> Iterator[tuple[str, Row]]:
        sentence = token = 0
        has_started = False
        for row in read_rows(read_lines(self.path), _GOOGLE_LAYOUT, self.path):
            number, cells = row.line, row.cells
            has_started = has_started or not _is_title(cells)
            if not has_started or row.is_blank:
                continue
            if cells[0].lower().startswith("<eos>"):
                sentence, token = sentence + bool(token), 0
                continue
            if len(cells) < 3 or any(cells[3:]):
                raise SaywhatError(f"{self.path}, line {number}: {len(cells)} cells, but 3 columns")
            label, written, spoken = cells[:3]
            spoken = (
                written
                if spoken.strip().lower() == "<self>"
                else " ".join(spoken.replace("_letter", "").split())
            )
            yield (
                str(sentence),
                Row(f"{sentence}_{token}", written, self._label(label, number), spoken),
            )
            token += 1

    def _label(self, name: str, number: int) -> Kind:
        if kind := _CLASS_NAMES.get(name) or _CLASS_NAMES.get(name.strip().upper()):
            return kind
        raise SaywhatError(f"{self.path}, line {number}: unknown class {name[:40]!r}")


def _has_class(cells: list[str]) -> bool:
    return len(cells) >= 3 and cells[0].strip().upper() in _CLASS_NAMES


def _is_title(cells: list[str]) -> bool:
    """Or a header. A first row with a slip in it is neither, and must not be passed over."""
    filled = [cell for cell in cells if cell.strip()]
    if _has_class(cells) or "".join(filled[:1]).partition(" ")[0] in _CLASS_NAMES:
        return False
    words = {word for cell in filled for word in column_key(cell).split("_")}
    if "<self>" not in filled and len(words & _GOOGLE_HEADINGS) > 1:
        return True
    return len(filled) < 2 or (len(filled) == 2 and not filled[0].isupper())
