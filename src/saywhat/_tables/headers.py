"""Finding a table's header under its title, and reading columns by their names."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import regex

from saywhat._errors import SaywhatError
from saywhat._tables.rows import Layout, Row, read_rows, sample_rows
from saywhat._tables.separators import LINES_SAMPLED, SEPARATORS

_NAME = regex.compile(r"(?:[^\W\d]\w*+(?:[ -]|$))*+")
_NUMBER = regex.compile(r"-?\d[\d.,]*")


class Header(NamedTuple):
    names: list[str]
    layout: Layout
    line: int  # Its last, since a quoted name may hold a line break.

    def place_of(self, column: str, name: object) -> int:
        if self.names.count(column_key(column)) > 1:
            raise SaywhatError(f"{name}, line {self.line}: two columns are called {column}")
        return self.names.index(column_key(column))


class _Candidate(NamedTuple):
    """A row that names the wanted columns. It may yet be a title, or data."""

    header: Header
    row: Row
    below: list[Row]

    @property
    def fit(self) -> float:
        """The share of the rows below that are as wide."""
        fitting = sum(len(row.cells) == len(self.row.cells) for row in self.below)
        return fitting / (len(self.below) or 1)

    @property
    def has_only_names(self) -> bool:
        return all(_NAME.fullmatch(cell.strip()) for cell in self.row.cells)

    @property
    def heads_numbers(self) -> bool:
        columns = zip(*(row.cells for row in self.below), strict=False)
        named = zip(self.header.names, columns, strict=False)
        return any(name and all(map(_NUMBER.fullmatch, cells)) for name, cells in named)


def column_key(name: str) -> str:
    """`Sentence ID` and `sentence_id` name the same column."""
    return "_".join(name.lower().replace("-", " ").split())


def find_header(
    head: Sequence[str], columns: Iterable[str], name: object, separator: str | None = None
) -> Header | None:
    """The row of `head` that names all of `columns`."""
    wanted = [column_key(column) for column in columns]
    marks = [separator] if separator else SEPARATORS
    found = [one for mark in marks for one in _candidates(head, wanted, mark)]
    # A name alone on its line would fit any separator that the table does not use.
    found = [one for one in found if len(one.row.cells) > 1 or one.header.layout[0] == marks[0]]
    if not found:
        return None
    chosen, *rivals = sorted(found, key=lambda one: one.row.line)
    for rival in rivals:
        if _is_better(rival, chosen):
            chosen = rival
        elif _is_as_good(rival, chosen, wanted):
            lines = sorted({chosen.row.line, rival.row.line})
            cure = "delete the title" if len(lines) > 1 else "give --separator"
            raise SaywhatError(
                f"{name}, line {' or '.join(map(str, lines))}: the header can be read in two ways; "
                f"{cure}, or give the column's number"
            )
    return chosen.header


def _candidates(head: Sequence[str], wanted: list[str], separator: str) -> Iterator[_Candidate]:
    for row in sample_rows(head, Layout(separator)):
        names = [column_key(cell) for cell in row.cells]
        if set(wanted) <= set(names):
            layout = Layout(separator, len(names), f"{separator} " in row.typed)
            last = row.line + len(regex.findall(r"\r\n?|\n", row.typed.rstrip("\r\n")))
            below = sample_rows(head[last:], layout._replace(spaced=True))
            yield _Candidate(Header(names, layout, last), row, below)


def _is_better(later: _Candidate, earlier: _Candidate) -> bool:
    """Whether the earlier row is a title, which happens to hold a column's name."""
    if later.row.line == earlier.row.line:
        return later.fit > earlier.fit
    if later.header.names == earlier.header.names or not _follows(later, earlier):
        return False  # Data, or the header again, as where files were joined.
    if later.header.layout[:2] != earlier.header.layout[:2]:
        return later.fit > earlier.fit or (len(earlier.row.cells) == 1 and later.fit == 1)
    is_prose = earlier.header.layout.spaced and not later.header.layout.spaced
    return later.has_only_names and (is_prose or later.heads_numbers)


def _follows(later: _Candidate, earlier: _Candidate) -> bool:
    """With no row between them that would be data of the earlier."""
    between = (row for row in earlier.below if earlier.header.line + row.line < later.row.line)
    width = len(earlier.row.cells)
    return width == 1 or not any(len(row.cells) == width and row.cells[1] for row in between)


def _is_as_good(later: _Candidate, earlier: _Candidate, wanted: list[str]) -> bool:
    if later.row.line == earlier.row.line:
        return later.fit == earlier.fit
    places = {tuple(map(one.header.names.index, wanted)) for one in (later, earlier)}
    cases = {cell[0].isupper() for cell in later.row.cells if cell}
    is_like_header = later.has_only_names and len(cases) == 1 and bool(later.below)
    return len(places) > 1 and is_like_header and _follows(later, earlier)


def read_table(
    lines: Iterable[str], columns: Sequence[str], name: object
) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and its cells in `columns`."""
    remaining = iter(lines)
    head = list(islice(remaining, LINES_SAMPLED))
    header = find_header(head, columns, name)
    if header is None:
        raise SaywhatError(f"{name}: found no header with the columns {', '.join(columns)}")
    places = [header.place_of(column, name) for column in columns]
    fewest, most = max(places) + 1, len(header.names)
    below = chain(head[header.line :], remaining)
    for row in read_rows(below, header.layout, name, after_line=header.line):
        if row.is_blank:
            continue
        if len(cells := row.cells) < fewest or any(cells[most:]):
            raise SaywhatError(f"{name}, line {row.line}: {len(cells)} cells, but {most} columns")
        yield row.line, [cells[place] for place in places]
