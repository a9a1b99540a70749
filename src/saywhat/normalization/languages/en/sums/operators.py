"""Which marks of a plain text are operators, and whether they make it a sum."""

from collections.abc import Iterator

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.en.sums.nodes import Node, Role, as_fraction
from saywhat.normalization.values import Number

RELATIONS = frozenset("= == != ≠ ≈ < > ≤ ≥ <= >=".split())
DASHES = frozenset("-–−")

_PLAINLY_OPERATORS = frozenset("+*×÷−")
_MAY_BE_OPERATORS = RELATIONS | DASHES | {*"xX+*×÷/·⋅"}
_LARGEST_DENOMINATOR = 20
_AMOUNT_BEFORE = late(r"(?r)\d[^.,;:]{0,50}$")
_SIZE = late(r"\p{Sc}?([\d,]*\.?\d+)")
_NOWHERE = Node(Role.MARK, "\0", -1, -1)


def mark(nodes: list[Node], before: str) -> bool:
    """Gives the operators their role. False if the text is no sum, and is to be left alone."""
    has_equals = any(node.text in ("=", "≈") for node in nodes)
    if not any(node.is_numeric for node in nodes):
        return False
    # The text may start in the middle of its first amount: 9 large boxes `* 15`.
    amount = Node(Role.WORD, "amount", -1, len(before.rstrip()))
    first = amount if _AMOUNT_BEFORE.search(before) else _NOWHERE
    if not has_equals and not any(_evidence(nodes, first)):
        return False
    _mark_row(nodes, first)
    return True


def _with_neighbours(nodes: list[Node], first: Node) -> Iterator[tuple[Node, Node, Node]]:
    return zip([first, *nodes], nodes, [*nodes[1:], _NOWHERE], strict=False)


def _evidence(nodes: list[Node], first: Node) -> Iterator[bool]:
    """Where there is no equals sign: a mark that can be nothing else, or a letter of algebra."""
    for left, node, right in _with_neighbours(nodes, first):
        if node.role is Role.GROUP:
            yield from _evidence(node.inside, _NOWHERE)
            yield any(one.text == "=" for one in node.inside) and node.is_numeric
        is_algebra = bool({left.text, right.text} & {*"nxy"}) and left.is_numeric
        is_spaced_cross = node.text == "x" and left.role is Role.WORD and not node.touches(right)
        is_operator = (
            node.text in _PLAINLY_OPERATORS
            or (node.text in DASHES and is_algebra)
            or (is_spaced_cross and first is not _NOWHERE and right.role is Role.NUMBER)
        )
        is_size = node.text == "×" and Role.VARIABLE not in (left.role, right.role)
        is_sign = node.text in "+−" and not left.touches(node) and node.touches(right)
        yield is_operator and left.is_operand and right.is_numeric and not (is_size or is_sign)
        yield node.text == "^" and left.role in (Role.VARIABLE, Role.GROUP)
        yield node.role is Role.COMMAND and node.text in _COMMANDS


_COMMANDS = frozenset(r"\times \cdot \div \frac \sqrt \pm \approx \text \sum \leq \geq".split())


def _mark_row(nodes: list[Node], first: Node) -> None:
    _join_fractions(nodes)
    for place, (left, node, right) in enumerate(_with_neighbours(nodes, first)):
        if node.role is Role.GROUP:
            _mark_row(node.inside, _NOWHERE)
        elif node.text in _MAY_BE_OPERATORS and _is_operator(nodes, place, left, right):
            node.role = Role.OPERATOR


def _join_fractions(nodes: list[Node]) -> None:
    """`3/4` is a fraction, and `32/2` a division."""
    for place in reversed([at for at, node in enumerate(nodes[1:-1]) if node.text == "/"]):
        top, slash, bottom = [*nodes[place : place + 3], _NOWHERE, _NOWHERE][:3]
        is_tight = slash.text == "/" and top.touches(slash) and slash.touches(bottom)
        if is_tight and top.text.isdecimal() and bottom.text.isdecimal():
            is_divided = place > 0 and nodes[place - 1].text in "/^"
            if 0 < int(top.text) < int(bottom.text) <= _LARGEST_DENOMINATOR and not is_divided:
                nodes[place : place + 3] = [as_fraction(top, bottom)]


def _is_operator(nodes: list[Node], place: int, left: Node, right: Node) -> bool:
    node = nodes[place]
    is_spaced = not left.touches(node) and not node.touches(right)
    leads_to_result = any(later.text == "=" for later in nodes[place:])
    has_operand_next = right.is_numeric or (right.text in DASHES and node.text not in DASHES)
    if node.text in ("=", "≈"):
        return (has_operand_next or right.is_operand) and (left.is_operand or left is _NOWHERE)
    if node.text in RELATIONS:
        return has_operand_next
    if node.text in ("x", "X"):
        has_factor_next = right.role in (Role.NUMBER, Role.GROUP) or (
            is_spaced and right.is_operand
        )
        is_term = right.role is Role.WORD and not (left.role is Role.NUMBER and leads_to_result)
        return left.is_operand and has_factor_next and not is_term
    if node.text in DASHES:
        if not left.is_operand:
            return node.touches(right) and right.is_numeric and left.text not in DASHES
        is_hyphen = left.role is Role.WORD and left.touches(node) and not left.text.islower()
        is_hyphen |= left.touches(node) and right.role is Role.VARIABLE and not left.is_numeric
        if is_hyphen or _is_range(nodes, place):
            return False
    elif not left.is_operand:
        return False
    elif node.text == "·" and (":" in left.text + right.text or not left.is_numeric):
        return False  # It also parts the items of a line.
    is_formula = any(one.text == "=" for one in nodes[max(0, place - 3) : place]) and not any(
        one.role is Role.NUMBER for one in nodes[:place]
    )
    is_in_words = is_spaced and right.is_operand and (leads_to_result or is_formula)
    return has_operand_next or is_in_words


def _is_range(nodes: list[Node], place: int) -> bool:
    """A dash up to a greater number, where no result below zero shows it to be a minus."""
    low, dash, high = [*nodes[max(0, place - 1) : place + 2], _NOWHERE, _NOWHERE][:3]
    sizes = [_size(end) for end in (low, high)]
    if sizes[0] is None or sizes[1] is None or sizes[0] >= sizes[1]:
        return False
    earlier, later = nodes[: place - 1], nodes[place + 2 :]
    is_in_chain = (earlier and earlier[-1].text in "+-*/×÷x^") or (
        later and later[0].text in "+*×^xyn"
    )
    has_result = [node.text for node in later[:2]] in (["=", "-"], ["=", "−"])
    is_before_equals = bool(later) and later[0].text == "=" and not low.touches(dash)
    return not (is_in_chain or has_result or is_before_equals)


def _size(node: Node) -> float | None:
    """Only for comparing two numbers: none is said through it."""
    if isinstance(node.value, Number) and node.value.fraction:
        return None
    digits = _SIZE.fullmatch(node.text.replace(":", "."))
    return float(digits[1].replace(",", "")) if digits else None
