"""From text to a row of operands, marks and bracketed groups."""

import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

import regex

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.values import Fraction, Number, Value

DEEPEST = 20
"""A bracket inside more than these is a mark like any other."""

_NUMBER = r"(?:[1-9]\d{0,2}(?:(?:,|\{,\}|\\,)\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_COMMON = (
    r"(?P<command>\\[A-Za-z]+|\\[^\s\d])|(?P<script>[⁺⁻]?[⁰¹²³⁴-⁹]+|[₀-₉]+)"
    r"|(?P<mark>\*\*|[<>!=]=|[-=]>|\+/-|\|\||\S)"
)
_IN_LATEX = late(rf"(?P<number>{_NUMBER})|(?P<word>\p{{L}}[\p{{L}}\p{{M}}]*)|{_COMMON}")
_IN_TEXT = late(
    # Addresses, dates, versions, rates and times hold marks that are no operators.
    r"(?<!\S)(?P<word>\S*(?:://|@|\?\w+=)\S*|\d{4}-\d\d-\d\d\S*|\d\d?/\d\d?/\d{4}|\d+\.\d+\.\d\S*)"
    r"|(?P<word>[<>] ?(?:or|/) ?=)|(?<=\d ?)(?P<word>(?![nxy]/)\p{L}+(?:/\p{L}+)+)"
    rf"|(?P<amount>\d+:\d\d|(?:\p{{Sc}} ?)(?:{_NUMBER})|\d+ (?:[1-7]/[2-8]\b(?!/)|[¼-¾])|[¼-¾⅐-⅞])"
    rf"|(?P<number>{_NUMBER})|(?P<word>[xX](?=[\d.\p{{Sc}}])|\p{{L}}[\p{{L}}\p{{M}}\d']*)|{_COMMON}"
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Role(Enum):
    NUMBER = auto()
    VARIABLE = auto()
    WORD = auto()
    GROUP = auto()
    SCRIPT = auto()
    COMMAND = auto()
    MARK = auto()
    OPERATOR = auto()


_ROLES = {role.name.lower(): role for role in Role} | {"amount": Role.NUMBER}
_NUMERIC = (Role.NUMBER, Role.VARIABLE, Role.COMMAND)
_NO_OPERANDS = (Role.MARK, Role.OPERATOR)
_SEPARATORS = str.maketrans("", "", ",{}\\")
_number = lru_cache(maxsize=1 << 10)(Number)


@dataclass(slots=True)
class Node:
    role: Role
    text: str
    start: int
    end: int
    value: Value | None = None
    """Where it is None in plain text, the scanner reads the node as it would anywhere."""
    inside: list["Node"] = field(default_factory=list)

    @property
    def is_numeric(self) -> bool:
        if self.role is Role.GROUP:
            return any(node.is_numeric for node in self.inside[:2])
        return self.role in _NUMERIC or self.text == "√"

    @property
    def is_operand(self) -> bool:
        return self.role not in _NO_OPERANDS or self.text in "%°!\"'"

    def touches(self, following: "Node") -> bool:
        return self.end == following.start


def fold(text: str, start: int, end: int, *, is_latex: bool) -> list[Node]:
    """A bracket without its partner is a mark."""
    rows: list[list[Node]] = [[]]
    for match in (_IN_LATEX if is_latex else _IN_TEXT).finditer(text, start, end):
        node = _node(match)
        if node.text in _CLOSERS and len(rows) <= DEEPEST:
            rows.append([node])
        elif len(rows) > 1 and node.text == _CLOSERS[rows[-1][0].text]:
            opener, *inside = rows.pop()
            written = text[opener.start : node.end]
            rows[-1].append(Node(Role.GROUP, written, opener.start, node.end, inside=inside))
        else:
            rows[-1].append(node)
    return [node for row in rows for node in row]


def _node(match: regex.Match[str]) -> Node:
    text, sort = match[0], match.lastgroup or ""
    role, value = _ROLES[sort], None
    if sort == "number":
        whole, _, decimals = text.translate(_SEPARATORS).partition(".")
        value = _number(whole, decimals)
    elif sort == "word" and len(text if text.isascii() else _without_accent(text)) == 1:
        role = Role.VARIABLE
    return Node(role, text, match.start(), match.end(), value)


def _without_accent(text: str) -> str:
    return unicodedata.normalize("NFD", text).rstrip("\u0304\u0302")


def as_fraction(top: Node, bottom: Node) -> Node:
    fraction = Number(fraction=Fraction(top.text, bottom.text))
    return Node(Role.NUMBER, f"{top.text}/{bottom.text}", top.start, bottom.end, fraction)
