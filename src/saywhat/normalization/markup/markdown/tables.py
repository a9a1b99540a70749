"""Tables: cells are parted by commas, and a row ends with a full stop."""

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Claims, Search, drop
from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.markdown.lines import line_rule, line_starts_with
from saywhat.normalization.markup.markdown.syntax import (
    CONTAINERS,
    LINE_END,
    NEWLINE,
    NEXT_LINE,
)

_DASHES = r" *+:?-++:? *+"
_UNDER_HEADER = rf"(?:\|{_DASHES}|{_DASHES}(?=\|))(?:\|{_DASHES})*+\|?[ \t]*+(?:{NEWLINE}|\Z)"
_ROW = Pattern(rf"^{CONTAINERS}\|")
# Without bars at its edges, a table is known by the row above, or the line of dashes below.
_ROW_ABOVE = r"(?<=(?:\S \| |-:? ?\| ?:?-).{0,200}\n.{0,200})"
_DASHES_BELOW = rf"(?=[^\r\n]{{0,200}}+{NEXT_LINE}{_DASHES}\|)"
_IN_BARE_TABLE = Pattern(f"{_ROW_ABOVE}|{_DASHES_BELOW}")
_BAR = Pattern(rf"\|[ \t|]*+(?P<last>{LINE_END})?")


def _bar(cursor: Cursor) -> Claims:
    is_in_table = line_starts_with(cursor, _ROW) or cursor.match(_IN_BARE_TABLE)
    if not is_in_table or not (bar := cursor.match(_BAR)):
        return None
    stop = "" if cursor.line.rstrip()[-1:] in ".!?:" else "."
    pause = ", " if bar["last"] is None else stop
    return [Claim(cursor.gap, bar.end(), pause, Kind.MARKDOWN, "\n")]


RULES = (
    line_rule("|-:", _UNDER_HEADER, drop),
    line_rule("|", r"\|[ |]*+(?=[^|\n]*+\|)", drop),
    Search("|", _bar),
)
