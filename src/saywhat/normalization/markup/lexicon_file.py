"""Reading a lexicon from a file."""

import json
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path

import regex

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, format_of, read_lines
from saywhat._tables import Row, column_key, find_separator, layout_of, read_rows
from saywhat.normalization.engine.wordlists import WordLists

SEPARATORS = ("\t", "=>", "->", "|", ";", ",", "=", "~")
_JSON = regex.compile(r'\s*(?:\{\s*(?:\}\s*$|"(?:[^"\\\n]|\\.)*"\s*:)|\[\s*[{\[]\s*")')
_LAST_WORD = regex.compile(r"_(?:form|text|word|as|\(.*\))$")
_RESULTS = ("to", "after", "replacement", "replace_with", "output", "target")
"""These columns hold what is put in, whichever the direction."""

Entry = tuple[str, str, str]
"""Where it stands, and its written and spoken forms."""


def entries_of(
    lexicon: Mapping[str, str] | StrPath | None, *, inverse: bool = False
) -> Mapping[str, str] | None:
    """Of the option `lexicon`, which is a mapping or a file."""
    if isinstance(lexicon, str | PathLike):
        return load(lexicon, inverse=inverse)
    if not isinstance(lexicon, Mapping | None):
        raise SaywhatError(f"lexicon: expected a mapping or a file, not {type(lexicon).__name__}")
    return lexicon


def load(path: StrPath, separator: str | None = None, *, inverse: bool = False) -> dict[str, str]:
    """A JSON object, or two columns: written, spoken. For the inverse they are spoken, written."""
    lines = list(read_lines(path))
    if format_of(path) == ".json" or _JSON.match("".join(lines)):
        found = _json_entries("".join(lines), path)
    else:
        found = _table_entries(lines, path, separator, inverse)
    entries: dict[str, str] = {}
    for place, written, spoken in found:
        if entries.setdefault(written, spoken) != spoken:
            raise SaywhatError(f"{place}: a second, different reading of {written!r}; keep one")
    return entries


def _json_entries(text: str, path: StrPath) -> Iterator[Entry]:
    try:
        pairs = json.loads(text, object_pairs_hook=tuple)  # A dict would hide a repeated key.
    except json.JSONDecodeError as error:
        raise SaywhatError(f"{path}, line {error.lineno}: not JSON ({error.msg})") from error
    except (ValueError, RecursionError) as error:
        raise SaywhatError(f"{path}: not JSON ({error})") from error
    if not isinstance(pairs, tuple):
        raise SaywhatError(f"{path}: expected one JSON object, of written and spoken forms")
    for written, spoken in pairs:
        if not isinstance(spoken, str):
            raise SaywhatError(f"{path}: the reading of {written!r} is not text")
        if regex.search(r"\p{Surrogate}", written + spoken):
            raise SaywhatError(f"{path}: the entry {written!r} holds half a surrogate pair")
        yield str(path), written, spoken


def _table_entries(
    lines: list[str], path: StrPath, given: str | None, inverse: bool
) -> Iterator[Entry]:
    lines = ["\n" if line.startswith("# ") else line.rstrip(" \r\n") + "\n" for line in lines]
    usual = "," if format_of(path) == ".csv" else ""
    shown = separator = given or find_separator(lines, path, SEPARATORS, usual)
    if len(separator) > 1:
        lines, separator = [line.replace(separator, "\t", 1) for line in lines], "\t"
    # People type `"SQL" = "sequel"`, and `csv` allows no space after a quoted cell.
    gap = regex.compile(rf'(?<=") +(?={regex.escape(separator)})')
    lines = [gap.sub("", line) for line in lines]
    rows = read_rows(lines, layout_of(lines, separator), path)
    for number, cells in _under_header([row for row in rows if _is_entry(row)], path, inverse):
        written, *spoken = (cell.strip() for cell in cells)
        if not written or not spoken or not spoken[0] or any(spoken[1:]):
            raise SaywhatError(
                f"{path}, line {number}: expected the written and the spoken form, "
                f"parted by one {shown!r}"
            )
        yield f"{path}, line {number}", written, spoken[0]


def _is_entry(row: Row) -> bool:
    """A spreadsheet puts quotation marks around a comment that holds a comma."""
    return not row.is_blank and not (row.cells[0].startswith("# ") and not any(row.cells[1:]))


def _under_header(rows: list[Row], path: StrPath, inverse: bool) -> Iterable[tuple[int, list[str]]]:
    """A header stands above every entry, under any title. It may name other columns too."""
    for place, row in enumerate(rows):
        written, spoken = (_places(row, column) for column in ("written", "spoken"))
        if written and spoken:
            pair, width = (written[0], spoken[0]), len(row.cells)
            if inverse and column_key(row.cells[spoken[0]]) not in _RESULTS:
                pair = spoken[0], written[0]
            return [(one.line, _picked(one, pair, width)) for one in rows[place + 1 :]]
        if sum(bool(cell.strip()) for cell in row.cells) < 2:
            continue
        if (0 in written or 1 in spoken) and all(map(_is_capitalized, row.cells[:2])):
            raise SaywhatError(
                f"{path}, line {row.line}: this may be a header or an entry; "
                "start the file with the header written, spoken"
            )
        break
    return [(row.line, row.cells) for row in rows]


def _places(row: Row, column: str) -> list[int]:
    """The cells that name a column, the plainest name first."""
    rows = WordLists(Path(__file__).parent).rows("lexicon_columns.tsv")
    names = [name for group, listed in rows if group == column for name in listed.split()]
    keys = [_LAST_WORD.sub("", column_key(cell)) for cell in row.cells]
    return [keys.index(name) for name in names if name in keys]


def _picked(row: Row, places: tuple[int, int], width: int) -> list[str]:
    if any(row.cells[width:]):
        return []
    return ["".join(row.cells[place : place + 1]) for place in places]


def _is_capitalized(cell: str) -> bool:
    return cell[:1].isupper()
