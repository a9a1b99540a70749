"""Finding one column in each row of a table. The `csv` module would not say where a cell stands."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

import regex

from saywhat._errors import SaywhatError
from saywhat._tables import LINES_SEARCHED_FOR_HEADER, as_text_cell, column_key, find_header
from saywhat.normalization.bulk.records import Record

LONGEST_ROW = 10_000_000
_QUOTED_CELL = regex.compile(r'(?<=^|[,;\t])"(?:[^"]|"")*+"(?=[,;\t\r\n]|$)')


def records(lines: Iterable[str], column: str, name: str) -> Iterator[Record]:
    """`column` is a name in the header, or a number from 1 for a table without a header."""
    remaining = iter(lines)
    head = list(islice(remaining, LINES_SEARCHED_FOR_HEADER))
    if column.isdecimal():
        if not int(column):
            raise SaywhatError("columns are numbered from 1")
        place, above = int(column) - 1, 0
        separator, width = _shape_of(head)
    elif header := find_header(head, [column]):
        if header.names.count(column_key(column)) > 1:
            raise SaywhatError(f"{name}, line {header.line}: two columns are called {column}")
        place, above, width = header.names.index(column_key(column)), header.line, len(header.names)
        separator = header.separator
    else:
        raise SaywhatError(f"{name}: no header with a column {column!r}; or give its number")
    yield from map(Record, head[:above])
    for number, row, cells in _split(chain(head[above:], remaining), separator, name, above):
        if not row.replace(separator, "").strip():
            yield Record(row)
        elif place >= len(cells) or any(start < end for start, end in cells[width:]):
            raise SaywhatError(
                f"{name}, line {number}: {len(cells)} cells, so no sure column {column}"
            )
        else:
            yield _cell_record(row, *cells[place], separator)


def _shape_of(head: list[str]) -> tuple[str, int]:
    """The separator that most rows hold, the least likely to be text first; and their width."""
    rows = [_QUOTED_CELL.sub("", line) for line in head if line.strip()] or [""]
    separator = max("|\t;,", key=lambda mark: sum(mark in row for row in rows))
    return separator, 1 + Counter(row.count(separator) for row in rows).most_common(1)[0][0]


def _split(
    lines: Iterator[str], separator: str, name: str, number: int
) -> Iterator[tuple[int, str, list[tuple[int, int]]]]:
    """Each row as typed, with the places of its cells. LJSpeech, with its bars, has no quoting."""
    bare = rf"[^{separator}\r\n]*+"
    cell = {"|": bare, "\t": rf'(?:"(?:[^"\t]|"")*+"|{bare})'}.get(
        separator, rf'(?:"(?:[^"]|"")*+"|(?!"){bare})'
    )
    pattern = regex.compile(rf"(?P<cell>{cell})(?:[{separator}](?P<cell>{cell}))*[\r\n]*")
    for line in lines:
        number, pieces = number + 1, [line]
        is_open, size = line.count('"') % 2 and not pattern.fullmatch(line), 0
        while is_open and size < LONGEST_ROW and (more := next(lines, "")):
            pieces.append(more)
            is_open, size = more.count('"') % 2 == 0, size + len(more)
        if not (match := pattern.fullmatch(row := "".join(pieces))):
            raise SaywhatError(f"{name}, line {number}: broken row (a stray quotation mark)")
        yield number, row, match.spans("cell")
        number += len(pieces) - 1


def _cell_record(row: str, start: int, end: int, separator: str) -> Record:
    typed = row[start:end]
    is_quoted = separator != "|" and regex.fullmatch(r'"(?:[^"]|"")*+"', typed) is not None
    text = typed[1:-1].replace('""', '"') if is_quoted else typed

    def encode(spoken: str) -> str:
        if as_text_cell(text) == text and separator != "|":
            spoken = as_text_cell(spoken)  # Dropping a marker must not uncover a formula.
        if separator in "|\t" and not is_quoted:
            return regex.sub(rf"[{separator}\r\n]", " ", spoken)
        needs_quotes = is_quoted or any(mark in spoken for mark in f'{separator}"\r\n')
        return '"{}"'.format(spoken.replace('"', '""')) if needs_quotes else spoken

    return Record(row, start, end, text, encode)
