"""Code spans, escapes, hard breaks and the tildes of struck-out text."""

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Claims, Rule, Search, drop, drop_marks
from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.markdown.syntax import CODE, ESCAPE, SOFT_BREAK

LONGEST_SPAN = 1000
_LONGEST_MASK = 16

# Tildes that touch a word outside are a tone of voice: `thanks~~ see you~~`.
STRUCK = (
    r"(?<![~\p{L}])(?P<mark>~~)(?![\s~])"
    rf"(?:[^~\r\n]|~(?!~)|{SOFT_BREAK})++(?<!\s)(?P<mark>~~)(?!~)"
)
_TICKS = r"(?<![^\\]`|\A`)(?P<ticks>`++)"
_ANY_TICKS = Pattern(_TICKS)
_CODE_SPAN = Pattern(rf"{_TICKS}(?P<code>{CODE})(?P=ticks)", reach=LONGEST_SPAN, near=True)
_OPEN_SPAN = Pattern(rf"(?<!\w)(?!```){_TICKS}(?=\S){CODE}", reach=LONGEST_SPAN, near=True)
_TEX_QUOTATION = Pattern(
    r"``[^`\r\n]*?[\w.,!?](?:''|&#39;&#39;)(?![`\w])", reach=LONGEST_SPAN, near=True
)
# In `C:\docs\*.txt` and `\\server\share` a backslash is itself.
_NOT_IN_PATH = r"(?<!(?:\b[A-Za-z]:|\\[^\W_][^\s\\]{0,100}))(?!\\\\\w[\w.-]*+\\)"


def _code_span(cursor: Cursor) -> Claims:
    """A partner that may lie further ahead than a stream can wait is taken on trust."""
    if not (ticks := cursor.match(_ANY_TICKS)):
        return None
    if ticks[0] in cursor.trail.unclosed:
        cursor.trail.count(ticks[0], -1)
    elif cursor.match(_TEX_QUOTATION):
        return None
    elif match := cursor.match(_CODE_SPAN):
        return _marks_of(match)
    elif cursor.runs_out(_OPEN_SPAN, cursor.start):
        cursor.trail.count(ticks[0], 1)
    else:
        return None
    return drop(ticks, cursor.style)


def _marks_of(match: regex.Match[str]) -> Claims:
    """One space of padding on each side belongs to the marks."""
    code, (start, end) = match["code"], match.span("code")
    padding = code[0] == code[-1] == " " and not code.isspace()
    return [
        Claim(match.start(), start + padding, "", Kind.MARKDOWN, opens_code=True),
        Claim(end - padding, match.end(), "", Kind.MARKDOWN),
    ]


def _unescape(match: regex.Match[str], style: Style) -> Claims:
    """The second claim keeps the other rules off the mark."""
    mark = match.end() - 1
    return [
        Claim(match.start(), mark, "", Kind.MARKDOWN),
        Claim(mark, match.end(), None, Kind.MARKDOWN, match[0][-1]),
    ]


def pass_over(match: regex.Match[str], style: Style) -> Claims:
    """A run that opens nothing. One too long to mask digits is hidden from the later stages."""
    mask = " " if len(match[0]) > _LONGEST_MASK else match[0]
    return [Claim(*match.span(), None, Kind.MARKDOWN, mask)]


RULES = (
    Search("`", _code_span),
    Rule("~", STRUCK, drop_marks, reach=LONGEST_SPAN),
    Rule("`~", r"``++|~~++", pass_over),
    Rule("\\", f"{_NOT_IN_PATH}{ESCAPE}", _unescape),
    Rule("\\", rf"{_NOT_IN_PATH}\\(?={SOFT_BREAK})", drop),
)
