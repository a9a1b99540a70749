"""Saying a simple LaTeX formula: operators, fractions, powers, roots, sums, Greek."""

import regex

from saywhat.normalization.languages.en import LISTS, tables
from saywhat.normalization.languages.en.say import numbers
from saywhat.normalization.languages.en.say.voice import Voice, say
from saywhat.normalization.values import Formula, Fraction, Measure, Number, Power, Symbols

_WORDS = tables.OPERATORS | LISTS.mapping("latex.tsv")
_NUMBER = regex.compile(r"(?=\.?\d)([1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d*)(?:\.(\d+))?")
_PIECE = regex.compile(rf"\\[A-Za-z]+|\\.|{_NUMBER.pattern}|[A-Za-z]+|\S", regex.DOTALL)
_THOUSANDS = regex.compile(r"(?<=\d)(?:\{,\}|\\,)(?=\d{3})")
_TEXT = (r"\text", r"\mathrm", r"\textbf", r"\operatorname")
_FRACTIONS = (r"\frac", r"\dfrac", r"\tfrac")
_WITH_LIMITS = (r"\sum", r"\prod", r"\int")
_SILENT = "()[]{}&"


@say.register
def say_formula(formula: Formula, voice: Voice) -> str:
    pieces = _PIECE.finditer(_THOUSANDS.sub(",", formula.latex))
    return _Formula([piece[0] for piece in pieces], voice).say()


class _Formula:
    def __init__(self, pieces: list[str], voice: Voice) -> None:
        self._left = pieces[::-1]
        self._voice = voice
        self._previous = ""
        self._is_absolute = False

    def say(self) -> str:
        spoken = []
        while self._left:
            piece = self._left.pop()
            spoken.append(self._say_next(piece))
            self._previous = piece
        return " ".join(filter(None, spoken))

    def _say_next(self, piece: str) -> str:
        if piece in _FRACTIONS:
            return self._say_fraction(self._argument(), self._argument())
        if piece in _TEXT:
            return self._say_text(self._argument())
        if piece in _WITH_LIMITS and self._takes("_"):
            low, high = self._argument(), self._argument() if self._takes("^") else []
            limits = (
                f"from {self._say(low)} to {self._say(high)}" if high else f"over {self._say(low)}"
            )
            return f"{_WORDS[piece].removesuffix(' of')} {limits} of"
        match piece:
            case r"\sqrt" if self._left[-3:][::2] == ["]", "["] and self._left[-2].isdecimal():
                _, degree, _ = (self._left.pop() for _ in range(3))
                rank = "cube" if degree == "3" else numbers.ordinal(degree, self._voice)
                return f"the {rank} root of"
            case r"\binom":
                return f"{self._say(self._argument())} choose {self._say(self._argument())}"
            case r"\overline" if self._previous[-1:] in tuple(".0123456789"):
                return f"{self._say(self._argument())} repeating"
            case r"\begin" | r"\end":
                self._argument()
                return ""
            case "^":
                return self._say_power(self._argument())
            case "|":
                self._is_absolute = not self._is_absolute and "|" in self._left
                return "the absolute value of" if self._is_absolute else ""
        return self._say_piece(piece)

    def _takes(self, mark: str) -> bool:
        return self._left[-1:] == [mark] and bool(self._left.pop())

    def _argument(self) -> list[str]:
        """What is between the next braces, or else the next piece."""
        if not self._takes("{"):
            return [self._left.pop()] if self._left else []
        taken, depth = [], 1
        while self._left:
            piece = self._left.pop()
            if not (depth := depth + (piece == "{") - (piece == "}")):
                break
            taken.append(piece)
        return taken

    def _say(self, pieces: list[str]) -> str:
        return _Formula(pieces, self._voice).say()

    def _say_fraction(self, top: list[str], bottom: list[str]) -> str:
        link = "and " if self._previous.isdecimal() else ""
        if len(top) == len(bottom) == 1 and (top[0] + bottom[0]).isdecimal():
            return link + self._voice.say(Fraction(top[0], bottom[0]))
        return f"{self._say(top)} over {self._say(bottom)}"

    def _say_text(self, pieces: list[str]) -> str:
        if self._previous[-1:].isdecimal() and (unit := self._voice.units.parse("".join(pieces))):
            return self._voice.say(Measure(None, unit, attributive=self._previous == "1"))
        return " ".join(
            filter(None, (one if one.isalpha() else self._say_piece(one) for one in pieces))
        )

    def _say_power(self, exponent: list[str]) -> str:
        if exponent in ([r"\circ"], ["2"], ["3"]):
            return _WORDS.get(exponent[0]) or self._voice.say(Power(Number(exponent[0])))
        return f"to the power of {self._say(exponent)}"

    def _say_piece(self, piece: str) -> str:
        if piece in _WORDS:
            return _WORDS[piece]
        if written := _NUMBER.fullmatch(piece):
            amount = Number(written[1].replace(",", ""), written[2] or "")
            if amount.is_integer and amount.is_padded:
                return numbers.digits(amount.whole, self._voice)
            return self._voice.say(amount)
        if piece == ".":
            return "point" if self._previous.isdecimal() and self._left else ""
        if piece.isascii() and piece.isalpha():
            return " ".join(piece) if len(piece) < 4 else piece
        if piece[0] == "\\":
            return piece[1:] if piece[1:].isalnum() else ""
        return "" if piece in _SILENT else self._voice.say(Symbols(piece))
