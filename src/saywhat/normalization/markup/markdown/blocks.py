"""Headings, quotes and lists: the markers go, and a full stop marks where a block ends."""

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import gaps
from saywhat.normalization.markup.claims import Claim, Claims, Search, drop
from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.markdown.lines import line_rule, line_starts_with
from saywhat.normalization.markup.markdown.syntax import (
    BULLET,
    CONTAINERS,
    ENDS_PARAGRAPH,
    HASHES,
    INDENT,
    ITEM,
    LINE_END,
    NEWLINE,
    NEXT_LINE,
    QUOTES,
    RULER,
    UNDERLINE,
)
from saywhat.normalization.markup.neighbours import WORD, last_word

_SHORT_LINE = 40
"""No one wraps text narrower than this, so a shorter line was ended on purpose."""

_UNDER_TEXT = rf"(?<=[^\s>]>?[ \t]{{0,40}}{NEWLINE}{QUOTES}{INDENT})"

_HEADING = Pattern(rf"^{CONTAINERS}{HASHES}")
_CLOSING_HASHES = Pattern(rf"(?<=[ \t])#++[ \t]*+{LINE_END}")
_UNDERLINED = Pattern(f"{NEXT_LINE}{UNDERLINE}")
_ITEM = Pattern(rf"^{QUOTES}{INDENT}{ITEM}")
_INDENTED = Pattern(rf"^{QUOTES}[ \t]{{2}}")
_UNDER_ITEM = Pattern(rf"(?<={_ITEM.source}.{{0,500}}(?:\n{_INDENTED.source}.{{1,160}}){{1,6}})")
_LINE_BREAK = Pattern(rf"(?<!\r){NEWLINE}")
_GOES_ON = Pattern(
    rf"{NEXT_LINE}(?!{ENDS_PARAGRAPH})[^\p{{L}}\p{{N}}\r\n]*+(?P<word>{WORD})?(?P<label>\**:)?"
)
_SET_OFF = Pattern(r"(?<=  |\*\*|__)")


def _close_heading(cursor: Cursor) -> Claims:
    match = cursor.match(_CLOSING_HASHES) if line_starts_with(cursor, _HEADING) else None
    return [gaps.cut(cursor, match.end(), Kind.MARKDOWN)] if match else None


def _add_stop(cursor: Cursor) -> Claims:
    """A voice runs one line into the next unless it is given a full stop."""
    if not gaps.lacks_stop(cursor):
        return None
    is_heading = line_starts_with(cursor, _HEADING) or cursor.match(_UNDERLINED)
    ends_block = is_heading or (_is_in_item(cursor) and _ends_sentence(cursor))
    if not ends_block or not (line_break := cursor.match(_LINE_BREAK)):
        return None
    return [Claim(cursor.gap, line_break.end(), f".{line_break[0]}", Kind.MARKDOWN, "\n")]


def _is_in_item(cursor: Cursor) -> bool:
    if line_starts_with(cursor, _ITEM):
        return True
    return line_starts_with(cursor, _INDENTED) and bool(cursor.match(_UNDER_ITEM))


def _ends_sentence(cursor: Cursor) -> bool:
    """Where an item goes on in the next line, it was wrapped unless something shows otherwise."""
    if not (next_line := cursor.match(_GOES_ON)):
        return True
    word, words = next_line["word"] or "", cursor.words
    leads_on = ("article", "preposition", "conjunction", "copula", "subject")
    if not word[:1].isupper() or words.is_a(last_word(cursor), *leads_on):
        return False
    is_short = len(cursor.line) + len(word) < _SHORT_LINE and "\n " not in next_line[0]
    opens_sentence = bool(next_line["label"]) or words.is_a(word, "opener")
    return is_short or opens_sentence or bool(cursor.match(_SET_OFF))


# `>5 years` and `>= 2` are comparisons, and `>_<` and `>:(` are faces.
QUOTE = line_rule(">", r">(?:[ \t]++|(?![\d=$.:<(]|_<))", drop)
RULES = (
    QUOTE,
    line_rule("#", rf"{HASHES}[ \t]*+", drop),
    Search("#", _close_heading),
    line_rule("=", rf"(?:{_UNDER_TEXT}|(?====)){UNDERLINE}", drop),
    line_rule("-*_", rf"{RULER}|{_UNDER_TEXT}{UNDERLINE}", drop),
    line_rule("-*+•", rf"{BULLET}(?:[ \t]++|{LINE_END})", drop),
    line_rule("[", rf"(?<={ITEM})\[[ xX]\][ \t]++", drop),  # A task's box.
    Search("\r\n", _add_stop),
)
