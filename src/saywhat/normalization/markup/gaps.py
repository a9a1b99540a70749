"""Taking something out of a sentence, and putting a stop in where the layout stood for one."""

from saywhat.normalization.engine.assembler import MOST_SPACES
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Claims, Search
from saywhat.normalization.markup.cursor import LONGEST_BLOCK, Cursor, Pattern

_OPENING = Pattern(r"""(?r)(?:^[ \t]*|[(\[“‘„«¿¡]|(?<!\S)["'*_]+)\Z""")
_UNSTOPPED = Pattern(r"(?r)[\p{L}\p{N}][^\p{L}\p{N}.!?:;,…。！？：]*\Z")
_WORD_START = Pattern(r"[\p{L}\p{N}\p{Sc}(“„«¿¡]", reach=2 * LONGEST_BLOCK)
_SPACES = Pattern(rf" {{1,{MOST_SPACES}}}+", reach=2 * LONGEST_BLOCK)


def cut(cursor: Cursor, end: int, kind: Kind) -> Claim:
    """Says nothing up to `end`, and leaves no space doubled or before a full stop."""
    line = cursor.line
    if _OPENING.compiled.search(line) or (line[-1].isspace() and cursor.gap == cursor.start):
        spaces = cursor.match(_SPACES, end)
        return Claim(cursor.start, spaces.end() if spaces else end, "", kind, " ")
    return Claim(cursor.gap, end, " " * touches_word(cursor, end), kind, " ")


def touches_word(cursor: Cursor, end: int) -> bool:
    return bool(cursor.match(_WORD_START, end))


def unsaid(starts: str, source: str, kind: Kind, *, reach: int = 500) -> Search:
    """A rule that cuts whatever its pattern matches."""
    pattern = Pattern(source, reach=reach)

    def find(cursor: Cursor) -> Claims:
        match = cursor.match(pattern)
        return [cut(cursor, match.end(), kind)] if match else None

    return Search(starts, find)


def lacks_stop(cursor: Cursor) -> bool:
    """Whether the line so far has words, and no punctuation after the last that makes a pause."""
    return bool(_UNSTOPPED.compiled.search(cursor.line))
