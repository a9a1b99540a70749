"""Finding one column in each row of a table."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

import regex

from saywhat._errors import SaywhatError
from saywhat._tables import (
    LINES_SAMPLED,
    as_text_cell,
    find_header,
    find_separator,
    layout_of,
    read_rows,
)
from saywhat.normalization.bulk.records import Record


def records(
    lines: Iterable[str], column: str, name: str, separator: str | None = None
) -> Iterator[Record]:
    """`column` is a name in the header, or a number from 1 for a table without a header."""
    remaining = iter(lines)
    head = list(islice(remaining, LINES_SAMPLED))
    if column.isdecimal():
        if not int(column):
            raise SaywhatError("columns are numbered from 1")
        place, above = int(column) - 1, 0
        layout = layout_of(head, separator or find_separator(head, name))
    elif header := find_header(head, [column], name, separator):
        place, above = header.place_of(column, name), header.line
        layout = header.layout._replace(spaced=True)
    else:
        raise SaywhatError(
            f"{name}: no header with a column {column!r}; give its number, or --separator"
        )
    yield from map(Record, head[:above])
    for row in read_rows(chain(head[above:], remaining), layout, name, after_line=above):
        if row.is_blank:
            yield Record(row.typed)
        elif place >= len(row.cells) or any(row.cells[layout.width :]):
            raise SaywhatError(
                f"{name}, line {row.line}: {len(row.cells)} cells parted by {layout.separator!r}, "
                f"so no sure column {column}; mend the row, or give --separator"
            )
        else:
            (start, end), text = row.span(place), row.cells[place]
            encode = partial(_cell, text, layout.separator, end - start > len(text))
            yield Record(row.typed, start, end, text, encode)


def _cell(text: str, separator: str, is_quoted: bool, spoken: str) -> str:
    # Dropping a marker must not uncover a formula. No spreadsheet opens a table with bars.
    if spoken[:2] != text[:2] and separator != "|":
        spoken = as_text_cell(spoken)
    if separator in "|\t" and not is_quoted:
        return regex.sub(rf"[{separator}\r\n]", " ", spoken)
    needs_quotes = is_quoted or any(mark in spoken for mark in f'{separator}"\r\n')
    return '"{}"'.format(spoken.replace('"', '""')) if needs_quotes else spoken
