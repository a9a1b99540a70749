"""How far ahead a stage may look. This bounds a stream's delay, and makes its output one call's."""

import re
from collections.abc import Callable

_STOP = re.compile(r"""[.!?]["”’')\]*_\x00]*+(?=\s)""")
_WORD_BEFORE = re.compile(r"[^\W\d_]*\Z")
_FIRST_WORD = re.compile(r"[^\S\r\n]++(?![a-z\d#$=*×/+])\S++(?=\s)")
_LONGEST_DOUBTFUL = 4


def find(
    reach: re.Pattern[str], text: str, start: int, longest: int, is_plain: Callable[[str], bool]
) -> tuple[int, bool]:
    """Where `reach` or the sentence ends, and whether more text could move that.

    A short word's period may end no sentence, so one word more is then in sight. Before a number
    or after an initial, as in `No. 5` and `N. Main`, it is taken to end none.
    """
    match = reach.match(text, start, start + longest)
    end = match.end() if match else start
    position = start
    while stop := _STOP.search(text, position, end + 1):
        before = text[max(0, stop.start() - 12) : stop.start()]
        word = short[0] if stop[0][0] == "." and (short := _WORD_BEFORE.search(before)) else ""
        may_be_factorial = stop[0] == "!" and before[-1:].isdecimal()
        if is_plain(word) if len(word) > _LONGEST_DOUBTFUL else not (word or may_be_factorial):
            return stop.end(), False
        is_initial = len(word) == 1 and word.isupper() and before[-2:-1] != "."
        if not is_initial and (first := _FIRST_WORD.match(text, stop.end(), end + 1)):
            return first.end(), False
        position = stop.end()
    return end, end == len(text) < start + longest
