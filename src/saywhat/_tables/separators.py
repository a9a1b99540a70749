"""Telling the mark that parts a table's cells from the marks in its text."""

from collections import Counter
from collections.abc import Callable, Sequence

import regex

from saywhat._errors import SaywhatError
from saywhat._tables.rows import Layout, sample_rows

SEPARATORS = (",", ";", "\t", "|")
LINES_SAMPLED = 50

_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "bar": "|", "pipe": "|"}
_NEVER_PROSE = ("\t", "=>", "->")
_QUOTED_CELL = regex.compile(r'(?m)"(?<=(?:^|[,;\t|=>~]) *")(?:[^"]|"")*+"(?= *(?:[-,;\t|=~\r]|$))')
_THOUSANDS = regex.compile(r"(?<=\b\d{1,3}),(?=\d{3}\b)")


def parse_separator(typed: str, longer: Sequence[str] = ()) -> str:
    """What `--separator` says. A tab is hard to type, so it has names."""
    separator = _NAMES.get(typed.lower(), typed)
    if separator not in longer and (len(separator) != 1 or separator in '" \r\n'):
        raise SaywhatError(f"--separator {typed!r}: give one mark, such as , ; | or the word tab")
    return separator


def find_separator(
    lines: Sequence[str], name: object, marks: Sequence[str] = SEPARATORS, usual: str = ""
) -> str:
    """For a table without a header. `usual` settles what the lines themselves leave open."""
    rows = [row for row in _QUOTED_CELL.sub("a", "".join(lines)).split("\n") if row.strip()]
    holders = {mark: [row for row in rows if _count(mark, row)] for mark in marks}
    most = max(map(len, holders.values()))
    likely = [mark for mark in marks if 2 * len(holders[mark]) > most] or [marks[0]]
    tests: list[Callable[[str], int]] = [
        lambda mark: 2 * sum(not _is_prose(mark, row, marks) for row in holders[mark]) > most,
        lambda mark: len(holders[mark]),
        lambda mark: -_NEVER_PROSE.index(mark) if mark in _NEVER_PROSE else -len(_NEVER_PROSE),
        lambda mark: max(Counter(_count(mark, row) for row in holders[mark]).values(), default=0),
        lambda mark: mark == usual,
    ]
    for test in tests:
        best = max(map(test, likely))
        likely = [mark for mark in likely if test(mark) == best]
    if len(likely) > 1:
        raise SaywhatError(
            f"{name}: both {likely[0]!r} and {likely[1]!r} could part its cells; "
            "give --separator, or save it with tabs"
        )
    return likely[0]


def layout_of(lines: Sequence[str], separator: str) -> Layout:
    """With the commonest width, of the lines that can be read in one way only if there are any."""
    plain = [line for line in lines if '"' not in line and separator in line]
    rows = sample_rows(lines, Layout(separator, _commonest_width(plain, Layout(separator))))
    return Layout(separator, _commonest([len(row.cells) for row in rows]))


def _commonest_width(lines: Sequence[str], layout: Layout) -> int:
    return _commonest([len(row.cells) for row in sample_rows(lines, layout)])


def _commonest(widths: list[int]) -> int:
    return Counter(widths).most_common(1)[0][0] if widths else 0


def _count(mark: str, row: str) -> int:
    return row.count(mark) - row.count(f"{mark}>") * (mark == "=")


def _is_prose(mark: str, row: str, marks: Sequence[str]) -> bool:
    """As in `5; row`, `1,000`, and `5|6` after another mark."""
    rest = _THOUSANDS.sub("", row)
    first = min((at for one in marks if (at := rest.find(one)) >= 0), default=0)
    rest = rest[: first + 1] + regex.sub(r"(?<=\d)[,;|=~](?=\d)", "", rest[first + 1 :])
    return mark not in rest.replace(", ", "").replace("; ", "")
