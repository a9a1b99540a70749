"""Fenced code, also in lists and quotes. Outside those, an unclosed fence is ordinary text."""

from functools import lru_cache, partial

import regex

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Claims, Search
from saywhat.normalization.markup.cursor import LONGEST_BLOCK, Cursor, Pattern
from saywhat.normalization.markup.markdown.syntax import (
    CONTAINERS,
    INDENT,
    ITEM,
    LINE_END,
    LONGEST_LINE,
    NEWLINE,
    QUOTES,
)
from saywhat.normalization.values import CodeBlock

# Tildes before a blank line are a break between scenes, and a long row of them is an underline.
_FENCE = r"(?P<fence>`{3,12}+(?![^\n]*`)|~{3,6}+(?!~|[ \t]*+\r?\n\r?\n))"
_INFO = r"[ \t]*+(?P<language>[A-Za-z]*+)[^\r\n]*+"
_FIRST_CODE = rf"(?:{NEWLINE}(?:{INDENT}> ?)*+(?P<first_indent>[ \t]*+))++"
# A fence in the wrong place counts too, or its partner would open a block of prose.
_PLACE = rf"(?<=^(?P<containers>{CONTAINERS}))|(?<=[:.] )(?=```[a-z]*+{NEWLINE})(?P<containers>)"
_OPENING = Pattern(rf"(?:{_PLACE}){_FENCE}{_INFO}(?={_FIRST_CODE})")
_ITEM_OR_INDENTED = rf"^{QUOTES}(?:{INDENT}{ITEM}|[ \t]{{2}}{INDENT}[^\s>])"
_IN_LIST = Pattern(rf"(?<={_ITEM_OR_INDENTED}.{{0,{LONGEST_LINE}}}\n[\s>]{{1,100}})")


def _code_block(cursor: Cursor, *, named: bool) -> Claims:
    if not (opening := cursor.match(_OPENING)):
        return None
    containers = opening["containers"]
    indent = containers.rpartition(">")[2].removeprefix(" " * (">" in containers)).expandtabs(4)
    margin = _margin(cursor, opening, indent)
    body = _body(opening["fence"], containers.count(">"), len(indent), margin)
    if not (block := cursor.match(body, opening.end())):
        return None
    name = cursor.style.voice.say(CodeBlock(opening["language"]))
    return [Claim(cursor.start, block.end(), name if named else "", Kind.MARKDOWN, "\n")]


def _margin(cursor: Cursor, opening: regex.Match[str], indent: str) -> int:
    """How far a line must be indented to be in the list item that the fence is in."""
    if indent.strip():
        return len(indent)
    if not indent or not cursor.match(_IN_LIST):
        return 0
    # Language models indent a fence under its item, and then not the code.
    return min(len(indent), len(opening["first_indent"].expandtabs(4)))


@lru_cache(maxsize=256)
def _body(fence: str, quotes: int, indent: int, margin: int) -> Pattern:
    """Up to the closing fence, or to the first line that is outside the quote or list item.

    There is no match where a second block opens first, since the first was then never closed.
    """
    quoted = rf"{NEWLINE}(?:{INDENT}> ?){{{quotes}}}"
    any_fence = rf"(?: {{0,{indent + 3}}}+|\t{{1,{indent // 4 + 1}}}+){fence}{fence[0]}*+"
    indented = rf"{quoted}(?: {{{margin}}}| *+\t)"
    blank_lines = rf"(?:{quoted}[ \t]*+(?=[\r\n]))*+"
    after_code = rf"{NEWLINE}[^`\r\n]*+(?<=[^\s>]){fence}"
    ends = rf"(?:{quoted}{any_fence}|{after_code}{LINE_END})"
    code = rf"(?:{blank_lines}(?={indented})(?!{ends}){NEWLINE}[^\r\n]*+)*+"
    closing = rf"{blank_lines}{ends}(?:[ \t]*+{LINE_END}|(?= \p{{L}}++,? \p{{L}}))"
    leaving = rf"(?={blank_lines}(?!{indented}){NEWLINE}(?s:.))"
    return Pattern(rf"{code}(?:{closing}|{leaving})", reach=LONGEST_BLOCK)


DROPPED = Search("`~", partial(_code_block, named=False))
NAMED = Search("`~", partial(_code_block, named=True))
