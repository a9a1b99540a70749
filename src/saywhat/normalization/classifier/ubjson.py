"""Reading Universal Binary JSON, as far as XGBoost writes it."""

import struct
from typing import Any

_NUMBERS = {
    ord(mark): struct.Struct(f">{code}") for mark, code in zip("iUIlLdD", "bBhiqfd", strict=True)
}
_CONSTANTS = {ord("T"): True, ord("F"): False, ord("Z"): None}


def loads(stored: bytes) -> Any:
    try:
        return _value(stored, 0)[0]
    except (struct.error, LookupError, RecursionError) as error:
        raise ValueError("not XGBoost's binary JSON") from error


def _value(stored: bytes, at: int) -> tuple[Any, int]:
    """The value that starts here, and where it ends."""
    mark, at = stored[at], at + 1
    if mark == ord("{"):
        fields = {}
        while stored[at] != ord("}"):
            name, at = _string(stored, at)
            fields[name], at = _value(stored, at)
        return fields, at + 1
    if mark == ord("["):
        return _array(stored, at)
    if mark == ord("S"):
        return _string(stored, at)
    return (_CONSTANTS[mark], at) if mark in _CONSTANTS else _number(stored, at - 1)


def _number(stored: bytes, at: int) -> tuple[Any, int]:
    layout = _NUMBERS[stored[at]]
    return layout.unpack_from(stored, at + 1)[0], at + 1 + layout.size


def _string(stored: bytes, at: int) -> tuple[str, int]:
    length, at = _number(stored, at)
    return stored[at : at + length].decode(), at + length


def _array(stored: bytes, at: int) -> tuple[Any, int]:
    """`$` gives the type of every item, and `#` their count, which XGBoost always writes."""
    if stored[at] == ord("$"):
        item, (count, at) = _NUMBERS[stored[at + 1]], _number(stored, at + 3)
        return struct.unpack_from(f">{count}{item.format[1]}", stored, at), at + count * item.size
    count, at = _number(stored, at + 1)
    items = []
    for _ in range(count):
        one, at = _value(stored, at)
        items.append(one)
    return items, at
