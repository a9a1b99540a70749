"""Google's text normalization corpus, as Kaggle's CSV and as Google's TSV."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, read_lines
from saywhat._tables import LINES_SEARCHED_FOR_HEADER, find_header, read_table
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
        head = list(islice(read_lines(path), LINES_SEARCHED_FOR_HEADER))
        self._is_kaggle = find_header(head, _KAGGLE_COLUMNS) is not None
        if not self._is_kaggle and not any(map(_is_google_row, head)):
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
        for number, (sentence, token, written, *labels) in read_table(self.path, columns):
            sentence, token = sentence.strip(), token.strip()
            if not sentence.isdecimal() or not token.isdecimal():
                raise SaywhatError(f"{self.path}, line {number}: the ids are not whole numbers")
            label, spoken = (self._label(labels[0], number), labels[1]) if labels else (None, "")
            yield sentence, Row(f"{sentence}_{token}", written, label, spoken)

    def _google_rows(self) -> Iterator[tuple[str, Row]]:
        sentence = token = 0
        has_started = False
        for number, line in enumerate(read_lines(self.path), 1):
            has_started = has_started or _is_google_row(line)
            if not has_started or not line.strip():
                continue
            if line.lower().startswith("<eos>"):
                sentence, token = sentence + bool(token), 0
                continue
            cells = line.rstrip("\r\n").split("\t")
            if len(cells) < 3 or any(cells[3:]):
                raise SaywhatError(f"{self.path}, line {number}: {len(cells)} cells, but 3 columns")
            label, written, spoken = cells[:3]
            spoken = (
                written if spoken == "<self>" else " ".join(spoken.replace("_letter", "").split())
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


def _is_google_row(line: str) -> bool:
    return line.count("\t") >= 2 and line.partition("\t")[0].strip().upper() in _CLASS_NAMES
