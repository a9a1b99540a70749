"""Reading Universal Binary JSON, as far as XGBoost writes it."""

import struct
from typing import Any

_NUMBERS = {
    ord(mark): struct.Struct(f">{code}") for mark, code in zip("iUIlLdD", "bBhiqfd", strict=True)
}


def fields(stored: bytes, name: str) -> list[Any]:
    """The value of each field of that name, however deep. The others are never parsed."""
    key, found, at = b"L" + len(name).to_bytes(8) + name.encode(), [], 0
    try:
        while (at := stored.find(key, at)) >= 0:
            value, at = _value(stored, at + len(key))
            found.append(value)
    except (struct.error, LookupError, RecursionError) as error:
        raise ValueError("not XGBoost's binary JSON") from error
    return found


def _value(stored: bytes, at: int) -> tuple[Any, int]:
    """The array, string or number that starts here, and where it ends."""
    if stored[at] == ord("["):
        return _array(stored, at + 1)
    return _string(stored, at + 1) if stored[at] == ord("S") else _number(stored, at)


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
