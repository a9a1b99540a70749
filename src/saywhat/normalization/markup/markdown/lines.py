"""Where in its line the cursor is. Most hyphens and colons are turned away here, cheaply."""

from collections.abc import Callable

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.markup.claims import Claims, Rule, Search
from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.markdown.syntax import LINE_START, LONGEST_LINE


def line_starts_with(cursor: Cursor, pattern: Pattern) -> bool:
    """Of the line as it is written, up to the cursor."""
    earliest = max(0, cursor.start - LONGEST_LINE)
    start = max(earliest, cursor.text.rfind("\n", earliest, cursor.start) + 1)
    return bool(pattern.compiled.match(cursor.text, start, cursor.start))


def line_rule(
    starts: str, source: str, claim: Callable[[regex.Match[str], Style], Claims]
) -> Search:
    """A rule for what may come first in a line, after the markers of its quotes and lists."""
    rule = Rule(starts, rf"{LINE_START}(?:{source})", claim, reach=LONGEST_LINE)

    def find(cursor: Cursor) -> Claims:
        before = cursor.text[cursor.start - 1 : cursor.start]
        return rule.find(cursor) if before in " \t\n>" else None

    return Search(starts, find)
