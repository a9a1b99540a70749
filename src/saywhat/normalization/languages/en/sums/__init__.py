"""Sums and algebra, plain or in LaTeX. One parser reads both.

`nodes.py` folds a text into operands, operators and groups, with the commands of `latex.py`.
`operators.py` decides which marks are operators, and `reading.py` gives each its value.
"""

import re

from saywhat.normalization.engine.expressions import Piece
from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.en.sums import nodes, operators, reading
from saywhat.normalization.values import Value

_SIGN = r"[=+*×÷^≈\\]"
_ANY_SIGN = r"(?:[-–−=+*×÷^≈/<>≤≥·⋅\\]|[xX]\b)"
# A sum shows itself within two words: `350-140 =`, `x = `, `2n-1`. Where an amount has more words
# than that, the sum is taken from its first operator on: 9 large boxes `* 15`.
_OPENING = late(
    rf"(?!\p{{L}}{{2}})(?:\S*?(?:{_SIGN}|\b[nxy][-−]\d|\d[nxy]\b)|\S++ {_ANY_SIGN}"
    rf"|(?:[-–−/·⋅]|[xX](?!\p{{L}}))(?<=\d[^.,;:]{{0,50}} .| \d+ \p{{L}}+.))"
)
# It ends with its clause, or where six words follow one another.
_REACH = re.compile(r"(?:(?!(?:[^\W\d]{2,}+ ++){6})\S*+(?<![.,;:?])[^\S\r\n]++)*+\S*+")


class Sums:
    starts = "\\"
    reach = _REACH

    def opens(self, text: str, start: int) -> bool:
        return _OPENING.match(text, start) is not None

    def pieces(self, text: str, start: int, end: int) -> list[Piece]:
        found = nodes.fold(text, start, end, is_latex=False)
        return list(reading.pieces(found)) if operators.mark(found, text[:start]) else []

    def formula(self, latex: str) -> Value:
        return reading.whole(nodes.fold(latex, 0, len(latex), is_latex=True))
