r"""Simple LaTeX between dollars or in `\( \)`: operators, fractions, powers, roots, Greek."""

from collections.abc import Iterator

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Rule
from saywhat.normalization.readers import amounts, math, numbers
from saywhat.normalization.styles import Style

DEEPEST = 20
"""A formula with braces nested deeper than this is left as ordinary text."""

_WORDS = wordlists.mapping("operators.tsv") | wordlists.mapping("latex.tsv")
_PIECE = regex.compile(rf"\\[A-Za-z]+|\\.|{amounts.NUMBER}|[A-Za-z]+|\S")
_TEXT = (r"\text", r"\mathrm", r"\textbf", r"\operatorname")
_FRACTIONS = (r"\frac", r"\dfrac", r"\tfrac")
# `$5 and` is money. Giving up at the first word also keeps a stream from waiting for a partner.
_STARTS_AS_MONEY = r"(?=[\d.])(?:[^$\s]|\s(?![A-Za-z]{2}|[aI] [a-z])){1,300}+"
# Nor are `$HOME` and `$AAPL` formulas, whose only long words are commands and their arguments.
_NO_PROSE = (
    r"(?![\s\d.,])"
    r"(?:\\[A-Za-z]++(?:\{[^{}$\n]*+\})?|[A-Za-z]{1,3}+(?![A-Za-z])|[^$\nA-Za-z])++"
)


def _claim(match: regex.Match[str], style: Style) -> list[Claim] | None:
    formula = match["formula"]
    depth = deepest = 0
    for character in formula:
        depth += (character == "{") - (character == "}")
        deepest = max(deepest, depth)
    if depth or deepest > DEEPEST or not any(map(str.isalnum, formula)):
        return None
    pieces = _PIECE.findall(formula.replace("{,}", ","))[::-1]
    spoken: list[str] = []
    while pieces:
        spoken += _say_group(pieces, style)
    return [Claim(*match.span(), " ".join(filter(None, spoken)), Kind.LATEX, " ")]


def _say_group(pieces: list[str], style: Style) -> Iterator[str]:
    """Takes `pieces` from their end, up to a closing brace."""
    while pieces and (piece := pieces.pop()) != "}":
        if piece == "{":
            yield from _say_group(pieces, style)
        elif piece in _FRACTIONS:
            yield _say_fraction(_argument(pieces), _argument(pieces), style)
        elif piece in _TEXT:
            yield from (
                one if one.isalpha() else _say_piece(one, style) for one in _argument(pieces)
            )
        elif piece == r"\sqrt" and pieces[-3:] == ["]", "3", "["]:
            del pieces[-3:]
            yield "the cube root of"
        elif piece == "^":
            exponent = _argument(pieces)
            spoken = _say(exponent, style)
            yield (
                spoken
                if exponent == [r"\circ"]
                else math.say_power(_power(exponent, spoken), style)
            )
        else:
            yield _say_piece(piece, style)


def _power(exponent: list[str], spoken: str) -> str:
    return exponent[0] if exponent in (["2"], ["3"]) else spoken


def _argument(pieces: list[str]) -> list[str]:
    """The next piece, or what is between the next braces, in reading order."""
    if pieces[-1:] != ["{"]:
        return [pieces.pop()] if pieces else []
    taken, depth = [], 0
    while pieces:
        taken.append(pieces.pop())
        depth += (taken[-1] == "{") - (taken[-1] == "}")
        if not depth:
            return taken[1:-1]
    return taken[1:]


def _say(pieces: list[str], style: Style) -> str:
    return " ".join(filter(None, _say_group(pieces[::-1], style)))


def _say_fraction(top: list[str], bottom: list[str], style: Style) -> str:
    if len(top) == len(bottom) == 1 and (top[0] + bottom[0]).isdecimal():
        return amounts.say(amounts.Amount(numerator=top[0], denominator=bottom[0]), style)
    return f"{_say(top, style)} over {_say(bottom, style)}"


def _say_piece(piece: str, style: Style) -> str:
    if piece in _WORDS:
        return _WORDS[piece]
    if amount := amounts.parse(piece):
        is_padded = len(amount.whole) > 1 and amount.whole[0] == "0" and amount.is_integer
        return numbers.digits(amount.whole, style) if is_padded else amounts.say(amount, style)
    if piece.isalpha():
        return " ".join(piece) if len(piece) < 4 else piece
    return piece[1:] if piece[1:].isalpha() else ""


RULES = (
    Rule("$", r"\$\$(?P<formula>[^$]{1,400}+)\$\$", _claim),
    Rule(
        "$",
        rf"(?<![\w$])\$(?P<formula>{_STARTS_AS_MONEY}|{_NO_PROSE})(?<![\s/,(-])\$(?![\w$])",
        _claim,
    ),
    Rule("\\", r"\\\((?P<formula>(?:[^\\\n]|\\[^()])++)\\\)", _claim),
    Rule("\\", r"\\\[(?P<formula>(?:[^\\]|\\[^\[\]])++)\\\]", _claim),
)
