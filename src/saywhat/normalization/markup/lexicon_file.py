"""Reading a lexicon from a file."""

import json
from collections.abc import Iterator
from pathlib import Path

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, read_lines
from saywhat._tables import column_key, read_rows

_SEPARATORS = ("\t", "=>", "->", "|", ";", ",", "=", "~")
_WRITTEN_COLUMNS = {"written", "word", "term", "text", "from", "before", "phrase", "grapheme"}
_SPOKEN_COLUMNS = {
    "spoken",
    "reading",
    "pronunciation",
    "to",
    "after",
    "replacement",
    "alias",
    "say",
}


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
    for number, cells in _under_header(rows):
        written, *spoken = (cell.strip() for cell in cells)
        if not written or not spoken or not spoken[0] or any(spoken[1:]):
            raise SaywhatError(
                f"{path}, line {number}: expected the written and the spoken form, "
                f"parted by one {separator!r}"
            )
        yield number, written, spoken[0]


def _under_header(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Only the first row of two cells or more can be a header. It may name other columns too."""
    for place, (_, cells) in enumerate(rows):
        names = [column_key(cell) for cell in cells]
        if sum(map(bool, names)) < 2:
            continue
        written = [at for at, name in enumerate(names) if name in _WRITTEN_COLUMNS]
        spoken = [at for at, name in enumerate(names) if name in _SPOKEN_COLUMNS]
        if not written or not spoken:
            break
        under = []
        for number, row in rows[place + 1 :]:
            pair = ["".join(row[at : at + 1]) for at in (written[0], spoken[0])]
            under.append((number, row if any(row[len(names) :]) else pair))
        return under
    return rows


def _unquote(line: str) -> list[str]:
    """Between tabs a quotation mark is text, unless a spreadsheet put it around the whole cell."""
    cells = [cell.strip() for cell in line.split("\t")]
    return [
        cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell
        for cell in cells
    ]
