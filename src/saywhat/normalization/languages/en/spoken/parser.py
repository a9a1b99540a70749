"""The one parser of number words. Each function gives where a number ends, and its value."""

from saywhat.normalization.engine.spoken.words import MOST_WORDS
from saywhat.normalization.languages.en.spoken.vocabulary import (
    DIGITS,
    GROUPS,
    MULTIPLIERS,
    NUMBER_WORDS,
    ORDINALS,
    REPEATS,
    SCALES,
    SMALL,
    ZEROS,
)

Keys = list[str]
Parsed = tuple[int, int] | None

_MOST_PAIRS = 8
"""In a dictated number, as in a card's."""
_TAKE_A_SMALL_NUMBER = frozenset(("percent", "per", "basis", "percentage"))


def below_hundred(keys: Keys, at: int) -> Parsed:
    if not (value := SMALL.get(keys[at])):
        return None
    if value >= 20 and (ones := SMALL.get(keys[at + 1], 10)) < 10:
        return at + 2, value + ones
    return at + 1, value


def two_digits(keys: Keys, at: int) -> Parsed:
    """The second half of a year or a time: `oh five`, `forty`."""
    if keys[at] in ZEROS:
        ones = SMALL.get(keys[at + 1], 10)
        return (at + 2, ones) if ones < 10 else None
    found = below_hundred(keys, at)
    return found if found and found[1] >= 10 else None


def hundreds(keys: Keys, at: int, head: Parsed = None) -> Parsed:
    """Up to `ninety nine hundred and ninety nine`. `head` is a first word that is read already."""
    head = head or below_hundred(keys, at)
    if not head or keys[head[0]] != "hundred":
        return head
    end, value = head[0] + 1, head[1] * 100
    rest = below_hundred(keys, end + (keys[end] == "and"))
    # In `two hundred and three hundred`, the three starts another number.
    if rest and keys[rest[0]] != "hundred":
        return rest[0], value + rest[1]
    return end, value


def cardinal(keys: Keys, at: int, head: Parsed = None) -> Parsed:
    if keys[at] == "zero":
        return at + 1, 0
    group = hundreds(keys, at, head)
    if not group or keys[group[0]] not in SCALES:
        return group
    end, total, last_power = at, 0, 99
    while group:
        power = SCALES.get(keys[group[0]], 0)
        if not power:
            is_own = _is_remainder(keys, end, group, last_power)
            return (group[0], total + group[1]) if is_own else (end, total)
        if total and group[1] * 10**power >= 10**last_power:
            break
        end, total, last_power = group[0] + 1, total + group[1] * 10**power, power
        start = end + (keys[end] == "and" or _is_pause(keys, end))
        is_one_hundred = keys[start : start + 2] == ["a", "hundred"]
        group = hundreds(keys, start, (start + 1, 1) if is_one_hundred else None)
    return end, total


def _is_pause(keys: Keys, at: int) -> bool:
    """`two thousand, three hundred and five`, but not the list `two thousand, three thousand`."""
    if keys[at] != "," or not (head := below_hundred(keys, at + 1)):
        return False
    return head[1] < 10 and keys[head[0]] == "hundred"


def _is_remainder(keys: Keys, start: int, group: tuple[int, int], power: int) -> bool:
    """Not so in `ten million and twenty percent`, where the last words are another number."""
    end, value = group
    if value >= 1000 or (keys[end] in _TAKE_A_SMALL_NUMBER and keys[start] == "and"):
        return False
    if power == 3 or value >= 100 or keys[start - 1] == "thousand":
        return True
    is_claimed = keys[end] in NUMBER_WORDS or keys[end] in ("point", "percent")
    is_listed = keys[start] == "and" and keys[end].isalpha() and keys[end] != "dollars"
    return not (is_claimed or is_listed or keys[end] in GROUPS["period"])


def ordinal(keys: Keys, at: int, suffix: str = "") -> Parsed:
    """It is a cardinal but for its last word. With the suffix `s`, it is a denominator."""
    head = cardinal(keys, at, (at, 1) if keys[at] == "hundred" else None)
    last = head[0] + (keys[head[0]] == "and") if head else at
    if not keys[last].endswith(suffix) or keys[last].removesuffix(suffix) not in ORDINALS:
        return None
    as_cardinal = [*keys[at:last], ORDINALS[keys[last].removesuffix(suffix)], "", "", ""]
    found = cardinal(as_cardinal, 0, (0, 1) if as_cardinal[0] in MULTIPLIERS else None)
    return (last + 1, found[1]) if found and found[0] == last + 1 - at else None


def digits(keys: Keys, at: int) -> tuple[int, str]:
    """Said one by one, with `double` and `triple`. There may be none."""
    found, limit = "", at + MOST_WORDS
    while at < limit:
        if keys[at] in DIGITS:
            found, at = found + DIGITS[keys[at]], at + 1
        elif keys[at] in REPEATS and keys[at + 1] in DIGITS and at + 1 < limit:
            found, at = found + DIGITS[keys[at + 1]] * REPEATS[keys[at]], at + 2
        else:
            break
    return at, found


def chunks(keys: Keys, at: int) -> tuple[int, list[str]]:
    """The pieces in which a long number is dictated: `eight hundred`, `five`, `twelve`."""
    found: list[str] = []
    limit, pairs = at + MOST_WORDS - 2, 0
    while at < limit and pairs < _MOST_PAIRS:
        if head := below_hundred(keys, at):
            at, piece, pairs = head[0], str(head[1]), pairs + (head[1] >= 10)
            if keys[at] in ("hundred", "thousand"):
                at, piece = at + 1, piece + ("00" if keys[at] == "hundred" else "000")
            found.append(piece)
        elif keys[at] in ZEROS:
            at += 1
            found.append("0")
        elif keys[at] in REPEATS and keys[at + 1] in DIGITS:
            found += DIGITS[keys[at + 1]] * REPEATS[keys[at]]
            at += 2
        else:
            break
    return at, found


def decimals(keys: Keys, at: int) -> tuple[int, str]:
    """What follows `point`: `six one`, `sixty one`, `oh five`."""
    end, found = digits(keys, at)
    if keys[end] == "point" and len(found) > 1 and found[-1] != "0":
        return end - 1, found[:-1]  # Two point six, two point seven.
    if keys[end] == "hundred" and len(found) > 1:
        return end - 1, found[:-1]
    if not found.strip("0") and (pair := below_hundred(keys, end)):
        return pair[0], found + str(pair[1])
    return end, found
