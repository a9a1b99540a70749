"""Tables as people save them: any common separator, header case, a title, blank rows."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, read_lines

SEPARATORS = ",;\t|"
LINES_SEARCHED_FOR_HEADER = 50


@dataclass(frozen=True)
class Header:
    names: list[str]
    separator: str
    line: int
    spaced: bool  # Typed with a space after each separator, which is then no part of a cell.


def column_key(name: str) -> str:
    """`Sentence ID` and `sentence_id` name the same column."""
    return "_".join(name.lower().replace("-", " ").split())


def find_header(lines: Iterable[str], columns: Iterable[str]) -> Header | None:
    """The first line that names all of `columns`. No later line is consumed."""
    wanted = {column_key(column) for column in columns}
    for number, line in enumerate(islice(lines, LINES_SEARCHED_FOR_HEADER), 1):
        for separator in SEPARATORS:
            cells = line.split(separator)
            names = [column_key(cell.strip().strip('"')) for cell in cells]
            if wanted <= set(names):
                return Header(names, separator, number, f"{separator} " in line)
    return None


def read_rows(
    lines: Iterable[str],
    separator: str,
    path: StrPath,
    *,
    after_line: int = 0,
    spaced: bool = False,
) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the line on which it starts."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=True)
    number = after_line + 1
    try:
        for row in reader:
            if "".join(row).strip():
                yield number, row
            number = after_line + reader.line_num + 1
    except csv.Error as error:
        raise SaywhatError(f"{path}, line {number}: broken row ({error})") from error


def read_table(
    path: StrPath, columns: Sequence[str], *, optional: Sequence[str] = ()
) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and its cells in `columns`, then in those of `optional` that exist."""
    lines = read_lines(path)
    header = find_header(lines, columns)
    if header is None:
        raise SaywhatError(f"{path}: found no header with the columns {', '.join(columns)}")
    present = [name for name in map(column_key, (*columns, *optional)) if name in header.names]
    for name in present:
        if header.names.count(name) > 1:
            raise SaywhatError(f"{path}, line {header.line}: two columns are called {name}")
    places = [header.names.index(name) for name in present]
    fewest, most = max(places) + 1, len(header.names)
    rows = read_rows(lines, header.separator, path, after_line=header.line, spaced=header.spaced)
    for number, row in rows:
        if len(row) < fewest or any(row[most:]):
            raise SaywhatError(f"{path}, line {number}: {len(row)} cells, but {most} columns")
        yield number, [row[place] for place in places]


def as_text_cell(cell: str) -> str:
    """For reports: a spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r", "\n")) else cell
