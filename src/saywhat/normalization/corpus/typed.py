"""Corpus sentences joined back into text, as a person would have typed it."""

from saywhat.normalization.corpus.files import Row, Sentence
from saywhat.normalization.kinds import Kind

# The corpus lower-cased these and took their period.
_TITLES = frozenset({"dr", "st", "mr", "jr", "sr", "mt", "ltd", "bros", "prof", "vol", "dept"})
_CLOSING = frozenset(".,;:!?)]»")
_OPENING = frozenset("([¿¡«#~$")


def as_typed(row: Row) -> str:
    written = row.written.strip()
    return f"{written.capitalize()}." if written in _TITLES and row.spoken != written else written


def join(sentence: Sentence) -> tuple[str, list[tuple[int, int]]]:
    """The text, and where in it each row stands."""
    text, places = "", []
    is_quoting = is_glued = False
    for place, row in enumerate(sentence):
        written = as_typed(row)
        previous = sentence[place - 1] if place else row
        following = sentence[place + 1] if place + 1 < len(sentence) else None
        glues_left = written in _CLOSING or (written == '"' and is_quoting)
        glues_right = written in _OPENING or (written == '"' and not is_quoting)
        glues_right |= len(written) > 1 and written.endswith("-")
        if written in ("-", ":", "/") and following and _is_tight(previous, row, following):
            glues_left = glues_right = True
        if _are_one_code(previous, row):
            glues_left = True
        if written.startswith(".") and previous.written.lower() in ("p", "pp"):
            glues_left = True
        if written == "." and text.endswith("."):
            written = ""
        is_quoting ^= written == '"'
        text += "" if is_glued or glues_left or not text else " "
        places.append((len(text), len(text) + len(written)))
        text += written
        is_glued = glues_right
    return text, places


def _is_tight(previous: Row, mark: Row, following: Row) -> bool:
    """`1914-1918`, `16:9` and `17-year`, but `1982 - The march`."""
    before, after = previous.written[-1:], following.written[:1]
    if mark.written == ":":
        return (
            mark.label is Kind.PLAIN and len(previous.written) < 3 and following.written.isdecimal()
        )
    if " " in (previous.written + following.written).strip() and following.label is Kind.DATE:
        return False
    return before.isalnum() and (after.isdecimal() or after.islower() or mark.written == "/")


def _are_one_code(one: Row, other: Row) -> bool:
    """The corpus cuts `H5N1` apart, and only then calls a lone capital LETTERS."""
    letters, digits = (other, one) if one.written.isdecimal() else (one, other)
    is_spelled = letters.label is Kind.LETTERS and letters.written.isalpha()
    return is_spelled and digits.written.isdecimal() and len(letters.written) == 1
