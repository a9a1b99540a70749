"""A value for each node of a sum. In plain text, words and amounts are left to the scanner."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from saywhat.normalization.engine.expressions import Piece
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import GRAMMAR, tables
from saywhat.normalization.languages.en.sums import latex
from saywhat.normalization.languages.en.sums.nodes import Node, Role
from saywhat.normalization.languages.en.sums.operators import DASHES
from saywhat.normalization.languages.en.units import UNITS
from saywhat.normalization.values import (
    Digits,
    Letters,
    Number,
    Operator,
    Power,
    Series,
    Symbols,
    Term,
    Value,
    Word,
    Year,
    series,
)

_ADDING = DASHES | {"+", "±", r"\pm"}
_DIVIDING = {"/", "÷", r"\div"}
_MULTIPLYING = _DIVIDING | {"*", "×", "x", "X", "·", "⋅", r"\times", r"\cdot"}
_FUNCTIONS = {*"fghFGOP", r"\sin", r"\cos", r"\tan", r"\log", r"\ln", r"\exp"}
_JOINING = DASHES | {*"%°\"'/^$€£¢"}
_AFTER_A_TERM = GRAMMAR["function"] | {*".,;?"}
_SIZING = (r"\left", r"\right")
_IN_LATEX = {"<": Operator(r"\lt"), ">": Operator(r"\gt"), "/": Term.OVER, "||": Operator(r"\|")}
_ACCENTS = {"\u0304": Operator(r"\bar"), "\u0302": Operator(r"\hat")}


def whole(nodes: list[Node]) -> Value:
    """Of LaTeX, in which nothing is left to the scanner."""
    return Series(tuple(piece.value for piece in _Row(nodes, is_whole=True).pieces()))


def pieces(nodes: list[Node]) -> Iterator[Piece]:
    return _Row(nodes, is_whole=False).pieces()


class _Row:
    def __init__(self, nodes: list[Node], *, is_whole: bool, outer: "_Row | None" = None) -> None:
        self._nodes: list[Node] = outer._nodes if outer else nodes
        self._rest = [node for node in nodes if not is_whole or node.text not in _SIZING]
        self._is_whole = is_whole
        self._previous: Node | None = None
        self._open_bars: set[str] = set()

    def pieces(self) -> Iterator[Piece]:
        while self._rest:
            node = self._rest.pop(0)
            if node.role is Role.GROUP:
                yield from self._group(node)
            else:
                unread = self._rest[::-1]
                value = self._value(node)
                last = unread[len(self._rest)] if len(unread) > len(self._rest) else node
                if value is not None:
                    kind = _kind_of(value) if node.role is Role.NUMBER else Kind.MATH
                    yield Piece(node.start, max(node.end, last.end), kind, value)
            self._previous = node

    @property
    def _next(self) -> Node | None:
        return self._rest[0] if self._rest else None

    def _value(self, node: Node) -> Value | None:
        if node.role is Role.COMMAND:
            return latex.command(node.text, self._previous, self._rest, whole)
        if node.role is Role.OPERATOR:
            is_about = node.text == "≈" and self._previous
            return Term.IS_ABOUT if is_about else Operator(node.text.lower())
        if node.role is Role.SCRIPT:
            return self._script(node)
        if node.role is Role.NUMBER:
            return self._number(node)
        if node.role is Role.VARIABLE:
            return self._variable(node)
        if node.role is Role.WORD:
            is_product = len(node.text) < 4 and node.text.isascii()
            word = series(*map(Letters, node.text)) if is_product else Word(node.text)
            return word if self._is_whole else None
        return self._mark(node)

    def _script(self, node: Node) -> Value | None:
        plain = unicodedata.normalize("NFKC", node.text).lstrip("+")
        if node.text[0] in "₀₁₂₃₄₅₆₇₈₉":
            return series(Operator("_"), Number(plain))
        is_of_a_unit = self._previous is not None and self._is_unit(self._previous)
        return None if is_of_a_unit else Power(Number(plain.lstrip("−"), sign="-" * ("−" in plain)))

    def _number(self, node: Node) -> Value | None:
        number, following = node.value, self._next
        if not isinstance(number, Number):
            return None
        if number.is_padded and number.is_integer:
            return Digits(number.whole) if self._is_whole else None
        if self._is_whole:
            return number
        # With a unit, a percent sign or the dash of a range, it is part of a longer token.
        marks = [
            near.text for near in (self._previous, following) if near and near.role is Role.MARK
        ]
        if (following and self._is_unit(following)) or not _JOINING.isdisjoint(marks):
            return None
        if self._previous and self._previous.text.lower() in tables.MONTHS:
            return None
        are_years = sum(map(_is_year, self._nodes)) > 1 and _is_year(node)
        return Year(node.text) if are_years else number

    def _is_unit(self, node: Node) -> bool:
        """Or any other word. `m` is one in `5m + 3m`, and a variable in `5m + 3` and `2m + m`."""
        if self._is_whole or node.role is not Role.VARIABLE:
            return not self._is_whole and node.role is Role.WORD
        if not UNITS.parse(node.text) and node.text.lower() not in tables.SCALES:
            return False
        row = self._nodes
        for left, one, right in zip([None, *row], row, [*row[1:], None], strict=False):
            if one.text == node.text and not (left and (left.is_operand or left.text == "/")):
                return False
            is_added = any(near and near.text in _ADDING for near in (left, right))
            is_bare = not right or right.role is Role.OPERATOR or right.text in _AFTER_A_TERM
            if isinstance(one.value, Number) and is_added and is_bare:
                return False
        return node.text not in "yt"

    def _variable(self, node: Node) -> Value | None:
        letter, *accents = list(unicodedata.normalize("NFD", node.text))
        if accents:
            return series(Letters(letter), *map(_ACCENTS.get, accents))
        if not letter.isascii():
            if letter == "Σ" and self._next and self._next.role is Role.GROUP:
                return Operator(r"\sum")
            return Symbols(letter) if self._is_whole else None
        is_initial = [one.text for one in self._rest[:1]] == ["."] and len(self._rest) > 1
        is_initial = is_initial or (self._previous is not None and self._previous.text == ".")
        following = self._next
        is_before_a_noun = (
            following is not None and following.is_operand and not node.touches(following)
        )
        may_be_article = letter in "Aa" and (is_before_a_noun or not following)
        if ((is_initial or may_be_article) and not self._is_whole) or self._is_unit(node):
            return None
        return Letters(letter)

    def _mark(self, node: Node) -> Value | None:
        text, previous, following = node.text, self._previous, self._next
        if following and previous and text in ("^", "**") and not self._is_unit(previous):
            return self._power()
        if self._is_whole:
            return self._mark_of_latex(text)
        if not previous or not previous.touches(node):
            return None
        if text == "_" and following and previous.role is Role.VARIABLE:
            return series(Operator(text), whole([self._rest.pop(0)]))
        if text == "!" and previous.is_numeric and following and following.text in "=/*×+-":
            return Operator(text)
        return None

    def _power(self) -> Value:
        exponent = [self._rest.pop(0)]
        if exponent[0].text in _ADDING and self._rest:
            exponent.append(self._rest.pop(0))
        if exponent[0].text.strip("{}") == r"\circ":
            return Operator(r"\circ")
        inner = exponent[0].inside if exponent[0].role is Role.GROUP else exponent
        return Power(whole([_unmarked(node) for node in inner]))

    def _mark_of_latex(self, text: str) -> Value:
        if text in ("|", "||"):
            is_opening = text not in self._open_bars and any(n.text == text for n in self._rest)
            self._open_bars = self._open_bars | {text} if is_opening else self._open_bars - {text}
            return _IN_LATEX.get(text, Operator(text)) if is_opening else Series()
        if text == ".":
            is_point = self._previous and self._previous.role is Role.NUMBER and self._rest
            return Word("point" if is_point else "")
        if text in "()[]{}&":
            return Series()
        return _IN_LATEX.get(text) or (Operator if text in tables.SIGNS_IN_SUMS else Symbols)(text)

    def _group(self, group: Node) -> Iterator[Piece]:
        link = self._link_to(group)
        is_said = group.text[0] != "{" and self._changes_meaning(group, link)
        # In plain text a bracket that says nothing stays, as punctuation.
        is_argument = self._previous is not None and self._previous.role is Role.COMMAND
        is_replaced = is_said or link is not None or is_argument or self._is_whole
        if is_replaced:
            opening = series(link, Operator("(") if is_said else None)
            yield Piece(group.start, group.start + 1, Kind.MATH, opening)
        yield from _Row(group.inside, is_whole=self._is_whole, outer=self).pieces()
        if is_replaced:
            closing = series(Operator(")") if is_said else None)
            yield Piece(group.end - 1, group.end, Kind.MATH, closing)

    def _link_to(self, group: Node) -> Term | None:
        """What stands unwritten before a bracket: `7(6)` is a product, and `g(6)` a function."""
        left = self._previous
        if left is None or group.text[0] != "(" or not group.is_numeric:
            return None
        if not self._is_whole and not left.touches(group):
            return None
        if left.text in _FUNCTIONS:
            return Term.OF
        is_factor = left.role in (Role.NUMBER, Role.VARIABLE, Role.GROUP, Role.SCRIPT)
        return Term.TIMES if is_factor and left.text[0] not in "{Σ" else None

    def _changes_meaning(self, group: Node, link: Term | None) -> bool:
        """Whether an operator beside the group binds more tightly than one in it."""
        is_operator = [self._is_whole or node.role is Role.OPERATOR for node in group.inside]
        inside = {
            node.text for node, is_one in zip(group.inside, is_operator, strict=True) if is_one
        }
        is_negative = bool(group.inside) and group.inside[0].text in DASHES
        adds = bool(inside & _ADDING) and not (is_negative and len(group.inside) == 2)
        before = self._previous.text if self._previous else ""
        following = self._next
        after = following.text if following else ""
        if after in ("^", "**", "!") or (following and following.role is Role.SCRIPT):
            return bool(inside & (_ADDING | _MULTIPLYING))
        is_factor = following is not None and group.touches(following) and following.is_numeric
        if adds and (link or is_factor or {before, after} & _MULTIPLYING or before in DASHES):
            return True
        return bool(inside & _MULTIPLYING) and before in _DIVIDING


def _unmarked(node: Node) -> Node:
    return replace(node, role=Role.MARK) if node.role is Role.OPERATOR else node


def _is_year(node: Node) -> bool:
    return len(node.text) == 4 and "1700" < node.text < "2040" and node.text[-2:] not in "00 50"


def _kind_of(value: Value) -> Kind:
    if not isinstance(value, Number):
        return Kind.DATE
    return Kind.FRACTION if value.fraction else Kind.DECIMAL if value.decimals else Kind.CARDINAL
