"""Links and images say their text. Addresses, titles, labels and definitions are not said."""

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import gaps
from saywhat.normalization.markup.claims import Claim, Claims, Rule, Search, drop
from saywhat.normalization.markup.cursor import LOOK_BEHIND, Cursor, Pattern
from saywhat.normalization.markup.markdown.syntax import (
    DESTINATION,
    LINE_END,
    LINE_START,
    NEXT_LINE,
    OPAQUE,
    SOFT_BREAK,
    TARGET,
    TITLE,
)

LONGEST_LINK = 2500
DEEPEST = 8

_LABEL = rf"(?:\\.|[^\[\]\r\n]|{SOFT_BREAK})"
_OPENING = Pattern(r"(?P<image>!)?\[")
_AS_INDEX = Pattern(r"(?<=[\p{L}\p{N})\]])\[")
_PROSE = Pattern(rf"(?:[^\[\]\\`<\r\n]++|{SOFT_BREAK})*+", reach=LONGEST_LINK, near=True)
_WHOLE = Pattern(rf"{OPAQUE}|[\\<]", reach=LONGEST_LINK)
_BRACKET = Pattern(r"(?P<bracket>[\[\]])", reach=LONGEST_LINK)
_TARGET = Pattern(TARGET, reach=LONGEST_LINK)
_REFERENCE = Pattern(rf"\[(?P<label>{_LABEL}*+)\](?!\()", reach=LONGEST_LINK)

_ADDRESS = Pattern(r"[</#]|\.\.?/|[a-z]{2,}:\S|[^\s@]*\w\.[a-z]{2,4}\b")
_GAP = rf"[ \t]*+(?:{NEXT_LINE})?"
_DEFINED = Pattern(rf"{LINE_START}\[(?!\^){_LABEL}++\]", reach=LONGEST_LINK, near=True)
_DEFINITION = Pattern(
    rf":{_GAP}(?P<destination>{DESTINATION})"
    rf"(?:{_GAP}(?<=\s)(?P<title>{TITLE}))?[ \t]*+{LINE_END}",
    reach=LONGEST_LINK,
)
_FOOTNOTE = r"\[\^[\w-]{1,40}+\]"
_URL = r"[A-Za-z][A-Za-z\d+.-]{1,31}+://[^\s<>]*+|www\.[^\s<>]++"
_EMAIL = r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}+@[^\s<>]++"
_AUTOLINK = (
    rf"(?P<mark><(?i:mailto:|tel:))[^\s<>]++(?P<mark>>)|(?P<mark><)(?:{_URL}|{_EMAIL})(?P<mark>>)"
)


class _TooFar(Exception):
    """The closing bracket, if there is one, lies further ahead than a stream can wait."""


def _link(cursor: Cursor) -> Claims:
    opening = cursor.match(_OPENING)
    if not opening:
        return None
    try:
        closing = _closing_bracket(cursor, opening)
    except _TooFar:
        if opening["image"]:
            return [Claim(cursor.start, cursor.start + 1, "", Kind.MARKDOWN)]
        cursor.trail.count("[", 1)
        return None
    if not closing:
        return None
    text = cursor.text[opening.end() : closing.start("bracket")]
    if target := cursor.match(_TARGET, closing.end()):
        is_call = cursor.match(_AS_INDEX) and not set(target["destination"] or "") & set("/.#:")
        end = None if is_call else target.end()
    elif reference := cursor.match(_REFERENCE, closing.end()):
        end = reference.end() if _is_reference(cursor, text, reference["label"]) else None
    else:
        # `Wow![laugh]` is no image.
        end = closing.end() if opening["image"] and not cursor.line[-1:].strip() else None
    if end is None:
        return None
    if not text:
        return [gaps.cut(cursor, end, Kind.MARKDOWN)]
    marks = opening.span(), (closing.start("bracket"), end)
    return [Claim(*span, "", Kind.MARKDOWN) for span in marks]


def _late_target(cursor: Cursor) -> Claims:
    """A link whose text was too long to wait for keeps its brackets, and loses its address."""
    if "[" not in cursor.trail.unclosed:
        return None
    after = cursor.start + 1
    if not (target := cursor.match(_TARGET, after) or cursor.match(_REFERENCE, after)):
        return None
    cursor.trail.count("[", -1)
    return [Claim(*target.span(), "", Kind.MARKDOWN)]


def _closing_bracket(cursor: Cursor, opening: regex.Match[str]) -> regex.Match[str] | None:
    """An image may be inside a link, but of two links only the inner one counts."""
    are_images, position = [bool(opening["image"])], opening.end()
    while len(are_images) <= DEEPEST:
        if (at := cursor.pass_over(_PROSE, _WHOLE, position)) is None:
            raise _TooFar
        if not (match := cursor.match(_BRACKET, at)):
            break
        position = match.end()
        if match["bracket"] == "[":
            are_images.append(cursor.text[position - 2] == "!")
        elif len(are_images) == 1:
            return match
        elif not are_images.pop() and not are_images[0] and cursor.match(_TARGET, position):
            break
    return None


def _is_reference(cursor: Cursor, text: str, label: str) -> bool:
    """A stream cannot wait for the definition, so this goes by the shape alone.

    `grid[i][j]` and `[0][1]` are indices, and `[sighs][laughs]` is for the voice.
    """
    if cursor.match(_AS_INDEX) or sum(map(str.isalpha, text)) < 2:
        return False
    is_cue = cursor.words.is_a(label.partition(" ")[0], "voice tag")
    return not is_cue and not cursor.words.is_a(text, "voice tag")


def _definition(cursor: Cursor) -> Claims:
    """Any word is an address to CommonMark, which would silence the script `[Ann]: Hello`."""
    defined = cursor.match(_DEFINED)
    if not defined or not (match := cursor.match(_DEFINITION, defined.end())):
        return None
    label, destination = defined[0].lower(), match["destination"]
    behind = cursor.text[max(0, cursor.start - LOOK_BEHIND) : cursor.start].lower()
    was_used = behind.count(label) > behind.count(f"{label}:")
    is_name = destination[0].islower() and (was_used or match["title"])
    if is_name or _ADDRESS.compiled.match(destination):
        return [Claim(cursor.start, match.end(), "", Kind.MARKDOWN)]
    return None


def _autolink(match: regex.Match[str], style: Style) -> Claims:
    opening, closing = (Claim(*span, "", Kind.MARKDOWN) for span in match.spans("mark"))
    return [opening._replace(opens_code=True), closing]


DEFINITION = Search("[", _definition)
RULES = (
    Rule("[", rf"{LINE_START}{_FOOTNOTE}:[ \t]*+", drop),
    gaps.unsaid("[", _FOOTNOTE, Kind.MARKDOWN),
    Search("![", _link),
    Search("]", _late_target),
    Rule("<", _AUTOLINK, _autolink, reach=LONGEST_LINK),
)
