"""Strings of digits, phone numbers, codes, versions and house numbers."""

import re

from saywhat.normalization.engine.spoken.rules import Found, rule
from saywhat.normalization.engine.spoken.words import INITIALS, MOST_WORDS, Stretch, Words
from saywhat.normalization.languages.en import GRAMMAR
from saywhat.normalization.languages.en.spoken import letters, parser, units
from saywhat.normalization.languages.en.spoken.vocabulary import (
    DIGITS,
    GROUPS,
    LETTERS,
    MULTIPLIERS,
    NUMBER_WORDS,
    PARTS,
    REPEATS,
    SMALL,
    ZEROS,
    is_british,
)
from saywhat.normalization.values import (
    Code,
    Digits,
    Label,
    NetworkAddress,
    Number,
    Telephone,
    Value,
    Version,
)

_STARTS = (*SMALL, *ZEROS, *REPEATS)
_GOES_ON = (*_STARTS, "hundred", "thousand")
_DASHES = ("dash", "hyphen")
_PAUSES = frozenset((*_DASHES, ",", "-"))
_LETTERS = frozenset((*LETTERS, INITIALS))
_FIRST_RUN = 12
"""In words. Looking this far for what must follow it is quicker than reading it."""
_COUNTRY = re.compile(r"[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|...")
_GROUPED = {(3, 4), (3, 3, 4), (1, 3, 3, 4), (3, 2, 4), (4, 4, 4, 4), (5, 4)}
_POSTCODE = re.compile(r"([A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})")


def numeral(keys: parser.Keys, at: int) -> tuple[int, str]:
    """A number in a name, however it is said: `one hundred five`, `one oh five`."""
    end, pieces = parser.chunks(keys, at)
    whole = parser.cardinal(keys, at)
    return (whole[0], str(whole[1])) if whole and whole[0] >= end else (end, "".join(pieces))


@PARTS.define(_STARTS, then=_GOES_ON)
def dictated(words: Words, at: int) -> Found:
    end, pieces = parser.chunks(words.keys, at)
    # Two pieces are a pair or a quantity, unless both are digits.
    return [(end, pieces)] if len(pieces) > 2 or list(map(len, pieces)) == [1, 1] else ()


@PARTS.define(_STARTS, then=(*_GOES_ON, *_PAUSES))
def groups(words: Words, at: int) -> Found:
    """Runs of digits with pauses or dashes between them."""
    keys, limit = words.keys, at + MOST_WORDS
    if _PAUSES.isdisjoint(keys[at : at + _FIRST_RUN]):
        return ()
    found: list[tuple[int, str]] = []
    while at < limit:
        end, pieces = parser.chunks(keys, at)
        if not pieces or (len(pieces) == 1 and pieces[0] not in ("1", "800") and not found):
            break
        found.append((end, "".join(pieces)))
        if keys[end] not in _PAUSES:
            break
        at = end + 1
    runs = [run for _, run in found]
    return [(found[size - 1][0], tuple(runs[:size])) for size in range(2, len(found) + 1)]


@PARTS.define(_STARTS, then=(*_GOES_ON, "point", "dot"))
def dotted(words: Words, at: int) -> Found:
    """Three numbers or more, with `point` or `dot` between them."""
    keys, found, limit = words.keys, [], at + MOST_WORDS
    if {"point", "dot"}.isdisjoint(keys[at : at + _FIRST_RUN]):
        return ()
    while at < limit:
        end, run = numeral(keys, at)
        if not run:
            break
        found.append((end, run))
        if keys[end] not in ("point", "dot"):
            break
        at = end + 1
    return [(found[-1][0], tuple(run for _, run in found))] if len(found) > 1 else ()


@PARTS.define(_STARTS, LETTERS, [INITIALS], then=(*_GOES_ON, *LETTERS, *_DASHES, INITIALS, "."))
def runs(words: Words, at: int) -> Found:
    """Letters and numbers in turn: `b twelve`, `s w one a`."""
    keys, limit = words.keys, at + MOST_WORDS
    if _LETTERS.isdisjoint(keys[at : at + _FIRST_RUN]):
        return ()
    found: list[tuple[int, tuple[str, ...]]] = []
    pieces: tuple[str, ...] = ()
    while at < limit:
        is_dash = keys[at] in _DASHES and bool(pieces)
        start = at + is_dash
        is_zero = keys[start] == "o" and bool(pieces) and pieces[-1].isdecimal()
        end, run = (start, "") if is_zero else letters.spelled(words, start)
        if not run:
            end, run = numeral(keys, start)
        # A voice is given `A-four` for `A4`. Any other hyphen is the writer's.
        if not run or (pieces and words.is_hyphenated(start) and words.written[start - 1] != "A"):
            break
        is_repeated = pieces and not is_dash and run.isdecimal() and pieces[-1].isdecimal()
        if is_repeated:
            break
        at, pieces = end, (*pieces, *["-"] * is_dash, run)
        found.append((end, pieces))
    return found[1:][-2:]


def _has_cue(stretch: Stretch, group: str, reach: int) -> bool:
    return not GROUPS[group].isdisjoint(stretch.earlier(reach))


def _is_string(pieces: list[str], stretch: Stretch) -> bool:
    """Not `ten twenty thirty`, `twenty nineteen twenty twenty` or `oh one more thing`."""
    keys = stretch.keys
    if stretch.after in MULTIPLIERS or (stretch.after == "point" and stretch.later(2)[1] in DIGITS):
        return False
    singles = sum(len(piece) == 1 for piece in pieces)
    if len(pieces) == 2:
        is_sighed = keys[0] in ("oh", "o") and keys[1] in ("oh", "o")
        return singles == 2 and not is_sighed and units.counts_nothing(stretch)
    if set(keys) <= {"oh", "o"} or "thousand" in keys[:-1]:
        return False
    if singles == len(pieces) or _has_cue(stretch, "dialled", 4):
        return True
    is_phone = len("".join(pieces)) in (7, 10, 11)
    return singles >= 2 and (is_phone or (2 * singles > len(pieces) and "hundred" not in keys))


def _grouped(digits: str, stretch: Stretch) -> tuple[str, ...] | None:
    sizes: tuple[int, ...] = ()
    if digits[0] == "0":
        if len(digits) == 11 and digits[1] != "0":
            sizes = (3, 4, 4) if digits[1] == "2" else (4, 3, 4) if digits[1] in "38" else (5, 6)
    elif not is_british(stretch):
        shapes = {7: (3, 4), 10: (3, 3, 4), 11: (1, 3, 3, 4) if digits[0] == "1" else ()}
        sizes = shapes.get(len(digits), ())
    ends = [sum(sizes[: count + 1]) for count in range(len(sizes))]
    return tuple(digits[end - size : end] for end, size in zip(ends, sizes, strict=True)) or None


def _digits(dictated: list[str], stretch: Stretch) -> Digits | None:
    return Digits("".join(dictated)) if _is_string(dictated, stretch) else None


def _phone(dictated: list[str], stretch: Stretch) -> Telephone | None:
    digits = "".join(dictated)
    if len(digits) < 7 or not _is_string(dictated, stretch):
        return None
    is_called = _has_cue(stretch, "called", 6) or stretch.is_bare
    if not is_called and (len(digits) == 7 or _has_cue(stretch, "no phone", 5)):
        return None
    found = _grouped(digits, stretch)
    return Telephone(found) if found else None


def _social_security(dictated: list[str], stretch: Stretch) -> Telephone | None:
    digits = "".join(dictated)
    if len(digits) != 9 or {"ssn", "social", "security"}.isdisjoint(stretch.earlier(5)):
        return None
    return Telephone((digits[:3], digits[3:5], digits[5:]))


def _paused(groups: tuple[str, ...], stretch: Stretch) -> Telephone | None:
    sizes = tuple(map(len, groups))
    is_dictated = sum(key in DIGITS for key in stretch.keys) >= sum(sizes) - 4
    is_british_phone = groups[0][0] == "0" and sum(sizes) in (10, 11)
    is_shaped = is_dictated and (sizes in _GROUPED or is_british_phone)
    return Telephone(groups) if is_shaped or "," not in stretch.keys else None


def _international(
    stretch: Stretch, dictated: list[str] | None = None, groups: tuple[str, ...] = ()
) -> Telephone | None:
    digits = "".join(dictated or groups)
    if not 8 <= len(digits) <= 15:
        return None
    if not groups and digits[0] == "1" and len(digits) == 11:
        groups = ("1", digits[1:4], digits[4:7], digits[7:])
    elif not groups and (country := _COUNTRY.match(digits)):
        groups = (country[0], digits[country.end() :])
    return Telephone(groups, international=True)


def _dotted(dotted: tuple[str, ...], stretch: Stretch) -> Value | None:
    is_address = len(dotted) == 4 and all(len(run) < 4 and int(run) < 256 for run in dotted)
    return NetworkAddress(dotted) if is_address and "dot" in stretch.keys else None


def _version(dotted: tuple[str, ...], stretch: Stretch) -> Version | None:
    keys = stretch.keys
    if keys[0] == "v":
        return Version(dotted, announced=True)
    if "dot" in keys or stretch.before == "version":
        return Version(dotted)
    # `two point six two point seven` is two decimals.
    middle = keys[keys.index("point") + 1 :]
    is_two = len(dotted) == 3 and middle.index("point") > 1 and middle[0] in DIGITS
    is_two = is_two and middle[0] not in ZEROS
    return (
        Version(dotted)
        if len(dotted) > 2 and not is_two and units.counts_nothing(stretch)
        else None
    )


def _is_word_at_an_end(pieces: tuple[str, ...], stretch: Stretch) -> bool:
    """`a twenty year low`, `the one i want`, but `gate a twelve`."""
    keys, written = stretch.keys, stretch.words.written
    if _has_cue(stretch, "labelled", 1) or (len(pieces) > 3 and keys[-1] != "i"):
        return False
    if keys[0] in ("a", "i", "o") and (len(pieces[0]) == 1 or not _starts_as_letters(stretch)):
        is_capital = stretch.words.is_cased and written[stretch.start] == "A"
        is_marked = stretch.before.isalpha() or stretch.words.is_hyphenated(stretch.start + 1)
        is_shown = (is_capital and is_marked) or stretch.before in ("the", "an")
        if not is_shown and not (stretch.is_bare and keys[1] not in MULTIPLIERS):
            return True
    is_capital = stretch.words.is_cased and written[stretch.end - 1] == "A"
    return (
        keys[-1] in ("a", "i") and len(pieces[-1]) == 1 and not is_capital and not stretch.is_bare
    )


def _starts_as_letters(stretch: Stretch) -> bool:
    return bool(letters.letters(stretch.words, stretch.start))


def _code(runs: tuple[str, ...], stretch: Stretch) -> Code | None:
    keys = stretch.keys
    if all(not run.isalpha() for run in runs) or _is_word_at_an_end(runs, stretch):
        return None
    if runs[-1].isdecimal() and not units.counts_nothing(stretch):
        return None
    is_named = stretch.is_bare or _has_cue(stretch, "labelled", 3)
    if keys[0] in ("q", "h") and keys[1] in ("one", "two", "three", "four") and len(runs) < 4:
        is_one_digit = len(runs) == 2 and len(runs[1]) == 1
        if not is_one_digit and not (is_named and keys[0] == "h"):
            return None  # A quarter, and then another number.
    if len(runs) == 2 and runs[0].isdecimal() and not is_named:
        is_year = len(runs[0]) == 4 and runs[0][:2] in ("18", "19", "20")
        if runs[1].lower() not in GROUPS["after a number"] or is_year:
            return None
    if INITIALS in keys and len(runs) == 2 and "A" not in "".join(runs):
        return None
    if postcode := _POSTCODE.fullmatch("".join(runs)):
        return Code(((postcode[1], " ", postcode[2]),))
    return Code((runs,))


def _may_be_a_name_and_a_number(stretch: Stretch) -> bool:
    """`in the u s twenty stores`"""
    keys = stretch.keys
    is_long = keys[0] == INITIALS or (keys[0] in LETTERS and keys[1] in LETTERS)
    is_named = stretch.is_bare or stretch.before in GROUPS["labelled"]
    return is_long and keys[-1] not in LETTERS and not is_named


def _may_be_counting(stretch: Stretch) -> bool:
    """`one two three, go`, `two three years`"""
    keys = stretch.keys
    is_plain = all(key in SMALL for key in keys[1:]) and keys[0] not in ("o", *REPEATS)
    return len(keys) < 4 and is_plain and not stretch.is_bare


def _house(number: Number, stretch: Stretch) -> Label | None:
    """`four privet drive`, but not `one way street`."""
    name, *others = stretch.later(3)
    if not name.isalpha() or name in GRAMMAR["function"] or name in GROUPS["no street name"]:
        return None
    if not number.is_integer or number.scale or name in units.COUNTED or name in NUMBER_WORDS:
        return None
    is_street = others[0] in GROUPS["street"] or (
        name in GROUPS["bearing"] and others[1] in GROUPS["street"]
    )
    is_addressed = stretch.before in ("at", "to", "is", "") and number.whole != "1"
    return Label(number.whole) if is_street and is_addressed and stretch.keys[0] in SMALL else None


def _announced(small: int, stretch: Stretch) -> Version | None:
    return Version((str(small),)) if stretch.before == "version" else None


RULES = (
    rule("international", "plus {dictated}|{groups}", TELEPHONE=_international),
    rule("phone", "{dictated}", TELEPHONE=_phone),
    rule("social security", "{dictated}", DIGIT=_social_security),
    rule("digits in groups", "{groups}", TELEPHONE=_paused),
    rule("network address", "{dotted}", ELECTRONIC=_dotted),
    rule("version", "[v] {dotted}", VERSION=_version),
    rule("major version", "{small}", VERSION=_announced),
    rule("house number", "{number}", ADDRESS=_house),
)
LOOSE_RULES = (
    rule("digits", "{dictated}", keep=_may_be_counting, DIGIT=_digits),
    rule("code", "{runs}", apart=_may_be_a_name_and_a_number, CODE=_code),
)
