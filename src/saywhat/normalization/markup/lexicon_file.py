"""Reading a lexicon from a file."""

import json
from collections.abc import Iterator
from pathlib import Path

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, read_lines
from saywhat._tables import column_key, read_rows

_SEPARATORS = ("\t", "=>", "->", "|", ";", ",", "=", "~")
_HEADER_WORDS = {"written", "spoken", "word", "term", "text", "reading", "pronunciation"}
_HEADER_WORDS |= {"from", "to", "replacement", "before", "after", "phrase", "alias", "say"}


def load(path: StrPath) -> dict[str, str]:
    """A JSON object, or two columns: written, spoken."""
    if Path(path).suffix.lower() == ".json":
        return _load_json(path)
    entries: dict[str, str] = {}
    for number, written, spoken in _read_entries(path):
        if entries.setdefault(written, spoken) != spoken:
            raise SaywhatError(f"{path}, line {number}: a second, different reading of {written!r}")
    return entries


def _load_json(path: StrPath) -> dict[str, str]:
    try:
        entries = json.loads("".join(read_lines(path)))
    except json.JSONDecodeError as error:
        raise SaywhatError(f"{path}, line {error.lineno}: not JSON ({error.msg})") from error
    if not isinstance(entries, dict):
        raise SaywhatError(f"{path}: expected one JSON object, of written and spoken forms")
    return entries


def _read_entries(path: StrPath) -> Iterator[tuple[int, str, str]]:
    lines = ["\n" if line.startswith("# ") else line for line in read_lines(path)]
    # The separator is the one that most lines hold, and of those the least likely to be text.
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    if len(separator) > 1:
        lines, separator = [line.replace(separator, "\t", 1) for line in lines], "\t"
    if separator == "\t":
        rows = [(number, _unquote(line)) for number, line in enumerate(lines, 1) if line.strip()]
    else:
        rows = list(read_rows(lines, separator, path))
    for place, (_, cells) in enumerate(rows[:10]):
        if len(cells) > 1 and all(column_key(cell) in _HEADER_WORDS for cell in cells[:2]):
            rows = rows[place + 1 :]
            if column_key(cells[0]) == "spoken":
                rows = [(number, [*row[1::-1], *row[2:]]) for number, row in rows]
            break
    for number, cells in rows:
        written, *spoken = (cell.strip() for cell in cells)
        if not written or not spoken or not spoken[0] or any(spoken[1:]):
            raise SaywhatError(
                f"{path}, line {number}: expected the written and the spoken form, "
                f"parted by one {separator!r}"
            )
        yield number, written, spoken[0]


def _unquote(line: str) -> list[str]:
    """Between tabs a quotation mark is text, unless a spreadsheet put it around the whole cell."""
    cells = [cell.strip() for cell in line.split("\t")]
    return [
        cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell
        for cell in cells
    ]
