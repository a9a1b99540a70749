"""How far ahead a stage may look. This bounds a stream's delay, and makes its output one call's."""

import re
from collections.abc import Callable
from typing import Protocol

_STOP = re.compile(r"""[.!?]["”’')\]*_\x00]*+(?=\s)""")
_WORD_BEFORE = re.compile(r"[^\W\d_]*\Z")
_FIRST_WORD = re.compile(r"[^\S\r\n]++([^\s\d#$=*×/+])\S*+(?=\s)")
_LONGEST_DOUBTFUL = 4


class Periods(Protocol):
    @property
    def is_plain(self) -> Callable[[str], bool]: ...

    @property
    def goes_on(self) -> Callable[[str], bool]: ...


def is_initial(before: str) -> bool:
    """As in `N. Main`, and unlike the last letter of `U.S.`"""
    return before[-1:].isupper() and not before[-2:-1].isalpha() and before[-2:-1] != "."


def find(
    reach: re.Pattern[str], text: str, start: int, longest: int, style: Periods
) -> tuple[int, bool]:
    """Where `reach` or the sentence ends, and whether more text could move that.

    A short word's period may end no sentence, so one word more is then in sight. Before a number
    or a small letter, as in `No. 5`, it is taken to end none.
    """
    match = reach.match(text, start, start + longest)
    end = match.end() if match else start
    position = start
    while stop := _STOP.search(text, position, end + 1):
        before = text[max(0, stop.start() - 12) : stop.start()]
        is_period, position = stop[0][0] == ".", stop.end()
        if is_period and style.goes_on(before):
            continue
        word = short[0] if is_period and (short := _WORD_BEFORE.search(before)) else ""
        may_be_factorial = stop[0] == "!" and before[-1:].isdecimal()
        is_long = len(word) > _LONGEST_DOUBTFUL
        if style.is_plain(word) if is_long else not (word or may_be_factorial):
            return position, False
        if (first := _FIRST_WORD.match(text, position, end + 1)) and not first[1].islower():
            return first.end(), False
    return end, end == len(text) < start + longest
