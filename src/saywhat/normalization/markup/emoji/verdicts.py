"""Ticks and crosses: yes and no, unless they are bullets or only repeat the words beside them."""

from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.emoji.meaning import fills_cell, starts_cell
from saywhat.normalization.markup.neighbours import last_word, next_word, words_in

_TICKS, _CROSSES = "✅✔☑✓", "❌❎✖✗✘🚫⛔"
MARKS = frozenset(_TICKS + _CROSSES)

_LINE = r"[^\n]{0,120}"
_ANOTHER = rf"(?:[{_CROSSES}]|[\w:] ?[{_TICKS}])"
_ONE_BEFORE = Pattern(rf"(?<={_ANOTHER}{_LINE}(?:\n{_LINE}){{0,3}})")
_ONE_AFTER = Pattern(rf"[,;] |(?:{_LINE}\n){{0,2}}?{_LINE}?{_ANOTHER}")
_ENDS_CELL = Pattern(r"[ *_]*+\|")
_CLAUSE_AFTER = Pattern(r"[^\r\n.,;:!?|]{0,30}")
_CLAUSE_BEFORE = Pattern(r"(?r)[^.,;:!?]*[.!]? *\Z")


def read(cursor: Cursor, marks: list[str], end: int) -> str | None:
    is_tick, words = marks[0] in _TICKS, cursor.words
    answer = words.readings["yes" if is_tick else "no"]
    if fills_cell(cursor, end):
        return answer
    following = next_word(cursor, end)
    near = (following, last_word(cursor))
    if any(words.is_a(word, "yes" if is_tick else "no") for word in near):
        return None
    if is_tick:
        is_said = starts_cell(cursor) or _tick_answers(cursor, end)
    else:
        is_said = not any(words.is_a(word, "no") for word in _clause(cursor, end))
    if not is_said:
        return None
    # The comma keeps "no, weekly" from being heard as "no weekly".
    return f"{answer}," if following and not words.is_a(following, "conjunction") else answer


def _tick_answers(cursor: Cursor, end: int) -> bool:
    """After a label or a question, or where things beside it are ticked and crossed."""
    line = cursor.line.rstrip()
    if not words_in(line) or line.endswith((".", "!")):
        return False
    is_asked = line.endswith((":", "?", " -", "–", "—")) and not next_word(cursor, end)
    if is_asked or cursor.match(_ENDS_CELL, end):
        return True
    return bool(cursor.match(_ONE_BEFORE) or cursor.match(_ONE_AFTER, end))


def _clause(cursor: Cursor, end: int) -> list[str]:
    """The words that a cross is about: those before it, or after one that is a bullet."""
    if words_in(cursor.line) and not starts_cell(cursor):
        clause = _CLAUSE_BEFORE.compiled.search(cursor.line)
    else:
        clause = cursor.match(_CLAUSE_AFTER, end)
    return words_in(clause[0]) if clause else []
