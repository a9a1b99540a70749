r"""The commands of LaTeX that take arguments: `\frac`, `\sqrt`, `\sum`, `\text`, accents."""

from collections.abc import Callable

import regex

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.en.sums.nodes import Node, Role
from saywhat.normalization.languages.en.units import UNITS
from saywhat.normalization.values import (
    Fraction,
    Limits,
    Measure,
    Number,
    Operator,
    Root,
    Series,
    Symbols,
    Term,
    Value,
    Word,
    series,
)

_FRACTIONS = (r"\frac", r"\dfrac", r"\tfrac")
_TEXT = (r"\text", r"\mathrm", r"\textbf", r"\textit", r"\operatorname", r"\mbox")
_WITH_LIMITS = (r"\sum", r"\prod", r"\int")
_ACCENTS = (r"\bar", r"\overline", r"\hat", r"\tilde", r"\dot")
_IN_PROSE = late(r"\d+(?:,\d{3})*(?:\.\d+)?|\p{L}[\p{L}']*|[%&$/]")


def command(
    name: str, previous: Node | None, rest: list[Node], read: Callable[[list[Node]], Value]
) -> Value:
    """Takes its arguments from the front of `rest`."""

    def argument() -> Node:
        return rest.pop(0) if rest else Node(Role.MARK, "", 0, 0)

    def script(mark: str) -> Value | None:
        return read([rest.pop(1)]) if len(rest) > 1 and rest[0].text == mark else None

    follows_a_number = previous is not None and previous.role is Role.NUMBER
    if name in _FRACTIONS:
        top, bottom = argument(), argument()
        parts = [node.text.strip("{ }") for node in (top, bottom)]
        if all(part.isascii() and part.isdecimal() for part in parts):
            return series(Term.AND if follows_a_number else None, Fraction(*parts))
        return series(read([top]), Term.OVER, read([bottom]))
    if name in _TEXT:
        return _prose(argument().text.strip("{ }"), previous if follows_a_number else None)
    if name in _WITH_LIMITS and (low := script("_")) is not None:
        del rest[0]
        if (high := script("^")) is not None:
            del rest[0]
        return Limits(Operator(name), low, high)
    if name == r"\sqrt" and rest and regex.fullmatch(r"\[[0-9]{1,2}\]", rest[0].text):
        return Root(argument().text[1:-1])
    if name == r"\binom":
        return series(read([argument()]), Operator(name), read([argument()]))
    if name in _ACCENTS:
        is_repeating = previous is not None and previous.text[-1] in ".0123456789"
        return series(read([argument()]), Term.REPEATING if is_repeating else Operator(name))
    if name in (r"\begin", r"\end"):
        if argument().text in ("{array}", "{tabular}") and name == r"\begin":
            argument()
        return Series()
    if name == "\\\\":
        return Word(",")
    return Operator(name) if name[1:].isalpha() or name in (r"\%", r"\$", r"\|") else Series()


def _prose(text: str, count: Node | None) -> Value:
    if (count or "/" in text) and (unit := UNITS.parse(text)):
        return Measure(None, unit, attributive=count is not None and count.text == "1")
    return Series(tuple(map(_word, _IN_PROSE.findall(text))))


def _word(text: str) -> Value:
    if text[0].isdecimal():
        return Number(*text.replace(",", "").partition(".")[::2])
    return Term.PER if text == "/" else Word(text) if text[0].isalpha() else Symbols(text)
