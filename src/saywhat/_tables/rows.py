"""Cutting lines into rows and cells, with the `csv` module."""

import csv
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from saywhat._errors import SaywhatError

LONGEST_CELL = 10_000_000
_ALWAYS_QUOTING = ",;"
"""Other tables, such as LJSpeech's and Google's, often have no quoting: there a `"` may be text."""


class Layout(NamedTuple):
    separator: str
    width: int = 0  # Zero where it is not known.
    spaced: bool = True  # Spaces after a separator are no part of a cell.


class Row(NamedTuple):
    line: int
    typed: str
    cells: list[str]
    has_quoting: bool = True

    @property
    def is_blank(self) -> bool:
        return not "".join(self.cells).strip()

    def span(self, place: int) -> tuple[int, int]:
        """Where a cell of a spaced layout stands in `typed`, with its quotation marks."""
        start = end = -1
        for cell in self.cells[: place + 1]:
            start = end + 1
            while self.typed.startswith(" ", start):
                start += 1
            is_quoted = self.has_quoting and self.typed.startswith('"', start)
            end = start + len(cell) + is_quoted * (2 + cell.count('"'))
        return start, end


def read_rows(
    lines: Iterable[str], layout: Layout, name: object, *, after_line: int = 0
) -> Iterator[Row]:
    """Every row, blank or not. A broken one is refused as part of the file `name`."""
    for row, fault in _rows(lines, layout, after_line):
        if fault:
            cure = 'mend its quotation marks: a " inside a quoted cell is written ""'
            if "limit" in fault:
                cure = "split the cell, or close its quotation mark"
            raise SaywhatError(f"{name}, line {row.line}: broken row ({fault}); {cure}")
        yield row


def sample_rows(lines: Iterable[str], layout: Layout) -> list[Row]:
    """The rows that are not blank, for trying a layout that may be the wrong one."""
    return [row for row, _ in _rows(lines, layout, 0) if not row.is_blank]


def _rows(lines: Iterable[str], layout: Layout, number: int) -> Iterator[tuple[Row, str]]:
    """Each row and its fault, if any. A row with a fault is one line, read without quoting."""
    # The module has one limit for the whole process, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
    separator, width, spaced = layout
    source = _Lines(lines)
    quoted = csv.reader(source, delimiter=separator, skipinitialspace=spaced, strict=True)
    bare = csv.reader(source, delimiter=separator, skipinitialspace=spaced, quoting=csv.QUOTE_NONE)
    may_be_bare = separator not in _ALWAYS_QUOTING
    while True:
        try:
            cells, fault = next(quoted), ""
        except StopIteration:
            return
        except csv.Error as error:
            cells, fault = [], str(error)
        taken = source.taken()
        is_bare = bool(fault) or (may_be_bare and _fits_bare(taken, cells, separator, width))
        if is_bare:
            source.put_back(taken)
            try:
                cells, fault = next(bare), "" if may_be_bare else fault
            except csv.Error as error:
                cells, fault = [], str(error)
            taken = source.taken()
        yield Row(number + 1, "".join(taken), cells, not is_bare), fault
        number += len(taken)


def _fits_bare(lines: list[str], cells: list[str], separator: str, width: int) -> bool:
    """Whether quotation marks have joined what, without them, is whole rows or a row's cells."""
    if len(lines) == 1:
        return len(cells) < width == lines[0].count(separator) + 1
    return lines[0].count(separator) == lines[-1].count(separator) == (width or len(cells)) - 1


class _Lines:
    """Remembers what a reader has taken, which `csv` does not tell."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)
        self._taken: list[str] = []
        self._returned: list[str] = []

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        self._taken.append(line := self._returned.pop() if self._returned else next(self._lines))
        return line

    def taken(self) -> list[str]:
        taken, self._taken = self._taken, []
        return taken

    def put_back(self, lines: list[str]) -> None:
        self._returned += reversed(lines)


def as_text_cell(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    is_live = cell.startswith(("\t", "\r", "\n")) or cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_live else cell
