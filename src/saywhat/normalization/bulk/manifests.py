"""One field of a JSON Lines manifest, or one column of a table. All else stays as it was typed."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, tee
from typing import NamedTuple

import regex

from saywhat._errors import SaywhatError
from saywhat._tables import LINES_SEARCHED_FOR_HEADER, as_text_cell, column_key, find_header
from saywhat.normalization.bulk.lines import Mapper

LONGEST_ROW = 10_000_000
_BATCH = 1000
_DECODER = json.JSONDecoder()


class Record(NamedTuple):
    """A row as typed, and where in it the text to normalize stands."""

    typed: str
    start: int = 0
    end: int = 0
    text: str = ""
    encode: Callable[[str], str] = str


def normalize_records(records: Iterable[Record], mapper: Mapper) -> Iterator[str]:
    originals, remaining = tee(records)
    batches = iter(lambda: [record.text for record in islice(remaining, _BATCH)], [])
    for spoken in mapper(batches):
        yield "".join(map(_rewrite, islice(originals, len(spoken)), spoken))


def _rewrite(record: Record, spoken: str) -> str:
    if spoken == record.text:
        return record.typed
    return record.typed[: record.start] + record.encode(spoken) + record.typed[record.end :]


def json_records(lines: Iterable[str], field: str, name: str) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        try:
            yield _json_record(line, field) if line.strip() else Record(line)
        except (ValueError, RecursionError) as error:
            cause = error if isinstance(error, SaywhatError) else f"not JSON ({error})"
            raise SaywhatError(f"{name}, line {number}: {cause}") from error


def _json_record(line: str, field: str) -> Record:
    entry = json.loads(line)
    if not isinstance(entry, dict):
        raise SaywhatError("not a JSON object")
    keys = [field] if field in entry else [key for key in entry if key.lower() == field.lower()]
    if len(keys) != 1:
        raise SaywhatError(f"no field {field!r}; it has {', '.join(entry) or 'none'}")
    if not isinstance(entry[keys[0]], str):
        raise SaywhatError(f"the field {field!r} is not text")
    # Parsing and writing the object again would change its spacing, escapes and long numbers.
    places, end = {}, 0
    while line[(start := _skip(line, end, "{,"))] != "}":
        key, end = _DECODER.raw_decode(line, start)
        _, end = _DECODER.raw_decode(line, start := _skip(line, end, ":"))
        places[key] = start, end
    is_ascii = line.isascii()
    return Record(
        line, *places[keys[0]], entry[keys[0]], lambda text: json.dumps(text, ensure_ascii=is_ascii)
    )


def _skip(line: str, position: int, characters: str) -> int:
    while line[position].isspace() or line[position] in characters:
        position += 1
    return position


def table_records(lines: Iterable[str], column: str, name: str) -> Iterator[Record]:
    """`column` is a name in the header, or a number from 1 for a table without a header."""
    remaining = iter(lines)
    head = list(islice(remaining, LINES_SEARCHED_FOR_HEADER))
    if column.isdecimal():
        place, above, width = int(column) - 1, 0, None
        separator = max("|\t;,", key=lambda mark: sum(mark in line for line in head))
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
        elif not 0 <= place < len(cells) or (width and any(a < b for a, b in cells[width:])):
            raise SaywhatError(
                f"{name}, line {number}: {len(cells)} cells, so no sure column {column}"
            )
        else:
            yield _cell_record(row, *cells[place], separator)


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
