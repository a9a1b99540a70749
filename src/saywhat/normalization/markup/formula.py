"""Saying a simple LaTeX formula: operators, fractions, powers, roots, sums, Greek."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import amounts, math, numbers, units, verbatim
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_WORDS = wordlists.mapping("operators.tsv") | wordlists.mapping("latex.tsv")
_PIECE = regex.compile(rf"\\[A-Za-z]+|\\.|{amounts.NUMBER}|[A-Za-z]+|\S", regex.DOTALL)
_THOUSANDS = regex.compile(r"(?<=\d)(?:\{,\}|\\,)(?=\d{3})")
_TEXT = (r"\text", r"\mathrm", r"\textbf", r"\operatorname")
_FRACTIONS = (r"\frac", r"\dfrac", r"\tfrac")
_WITH_LIMITS = (r"\sum", r"\prod", r"\int")
_SILENT = "()[]{}&"


def say(formula: str, style: Style) -> str:
    return _Formula(_PIECE.findall(_THOUSANDS.sub(",", formula)), style).say()


class _Formula:
    def __init__(self, pieces: list[str], style: Style) -> None:
        self._left = pieces[::-1]
        self._style = style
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
                rank = "cube" if degree == "3" else numbers.ordinal(degree, self._style)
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
        return _Formula(pieces, self._style).say()

    def _say_fraction(self, top: list[str], bottom: list[str]) -> str:
        link = "and " if self._previous.isdecimal() else ""
        if len(top) == len(bottom) == 1 and (top[0] + bottom[0]).isdecimal():
            return link + amounts.say(amounts.Amount("", "", "", top[0], bottom[0]), self._style)
        return f"{self._say(top)} over {self._say(bottom)}"

    def _say_text(self, pieces: list[str]) -> str:
        if self._previous[-1:].isdecimal() and (unit := units.name("".join(pieces), self._style)):
            return unit.singular if self._previous == "1" else unit.plural
        return " ".join(
            filter(None, (one if one.isalpha() else self._say_piece(one) for one in pieces))
        )

    def _say_power(self, exponent: list[str]) -> str:
        if exponent in ([r"\circ"], ["2"], ["3"]):
            return _WORDS.get(exponent[0]) or math.say_power(exponent[0], self._style)
        return f"to the power of {self._say(exponent)}"

    def _say_piece(self, piece: str) -> str:
        if piece in _WORDS:
            return _WORDS[piece]
        if amount := amounts.parse(piece):
            if amount.is_integer and amount.is_padded:
                return numbers.digits(amount.whole, self._style)
            return amounts.say(amount, self._style)
        if piece == ".":
            return "point" if self._previous.isdecimal() and self._left else ""
        if piece.isascii() and piece.isalpha():
            return " ".join(piece) if len(piece) < 4 else piece
        if piece[0] == "\\":
            return piece[1:] if piece[1:].isalnum() else ""
        return "" if piece in _SILENT else verbatim.read(Token(piece), self._style)
