"""SRT and WebVTT: which lines are a cue's text. All others stay byte for byte.

The libraries for these formats write a file anew from what they understood of it, so they cannot
keep that promise.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from saywhat._errors import SaywhatError
from saywhat.normalization.documents import cues
from saywhat.normalization.documents.parts import Part, kept

LONGEST_CUE = 5000
LONGEST_STRETCH = 1_000_000
"""Between one cue's times and the next's, where WebVTT's notes and styles stand."""

_TIME = r"-?\d+(?: ?[:,.] ?\d+){1,3}"
_TIMES = re.compile(rf"[\s\ufeff]*(?:\d+\s+)?{_TIME}\s*[-–—]+ ?>\s*{_TIME}")
_NUMBER = re.compile(r"[\s\ufeff]*\d+\s*")
_OTHER_BLOCK = re.compile(r"\ufeff?(?:NOTE|STYLE|REGION|WEBVTT)(?!\S)")


def read(lines: Iterable[str], name: str, *, is_vtt: bool) -> Iterator[Part]:
    label = None
    for number, times, under, has_next in _stretches(lines, name):
        if not times and not has_next and not is_vtt and "".join(under).strip("\ufeff \t\r\n"):
            raise SaywhatError(f"{name} has no cue's times; for plain text, add --format text")
        has_label = has_next and _ends_in_label(under, label, is_first=not times, is_vtt=is_vtt)
        label = under.pop() if has_label else None
        end = 0 if not times else _end_of_payload(under) if is_vtt else len(under)
        if sum(map(len, under[:end])) > LONGEST_CUE:
            raise SaywhatError(
                f"{name}, line {number}: a cue of over {LONGEST_CUE:,} characters; split it"
            )
        yield kept(times)
        for is_blank, run in groupby(under[:end], str.isspace):
            typed = "".join(run)
            yield from [kept(typed)] if is_blank else cues.read(typed, escapes=is_vtt)
        yield kept("".join(under[end:]) + (label or ""))


def _stretches(lines: Iterable[str], name: str) -> Iterator[tuple[int, str, list[str], bool]]:
    """Each line of times, with its number, the lines up to the next, and whether there is one."""
    start, times, size = 1, "", 0
    under: list[str] = []
    for number, line in enumerate(lines, 1):
        if _TIMES.match(line):
            yield start, times, under, True
            start, times, under, size = number, line, [], 0
            continue
        under.append(line)
        if (size := size + len(line)) > LONGEST_STRETCH:
            raise SaywhatError(
                f"{name}, line {start}: over {LONGEST_STRETCH:,} characters without a cue's times; "
                "for plain text, add --format text"
            )
    yield start, times, under, False


def _ends_in_label(lines: list[str], last: str | None, *, is_first: bool, is_vtt: bool) -> bool:
    """Whether the last line is the next cue's number or identifier. `last` is this cue's."""
    if not lines or lines[-1].isspace():
        return False
    is_number = bool(_NUMBER.fullmatch(lines[-1]))
    if lines[-2].isspace() if len(lines) > 1 else is_first:
        return is_number or is_vtt
    # With no blank line between cues, only a likeness to the last label tells it from text.
    if is_first or last is None:
        return is_number and is_first
    return _shape(lines[-1]) == _shape(last)


def _shape(label: str) -> str:
    return re.sub(r"\d+", "0", label).strip("\ufeff \t\r\n")


def _end_of_payload(lines: list[str]) -> int:
    """In WebVTT an empty line ends a cue. One of spaces does not, unless it was meant to."""
    for place, line in enumerate(lines):
        follows_gap = place > 0 and lines[place - 1].isspace()
        if not line.strip("\r\n") or (follows_gap and _OTHER_BLOCK.match(line)):
            return place
    return len(lines)
