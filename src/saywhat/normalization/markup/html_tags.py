"""HTML among text: its formatting tags go, and what a browser shows of it stays."""

import regex

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import characters, gaps, tags
from saywhat.normalization.markup.claims import Claim, Claims, Search
from saywhat.normalization.markup.cursor import LONGEST_BLOCK, Cursor, Pattern
from saywhat.normalization.markup.names import named
from saywhat.normalization.markup.neighbours import next_word

_VALUE = r"""(?:"[^"]*+"|'[^']*+'|[^\s"'=<>`]++)"""
_ATTRIBUTE = rf"(?P<names>[A-Za-z_:][\w:.-]*+)(?:\s*+=\s*+(?P<values>{_VALUE})|(?P<values>))"
_TAG = Pattern(
    rf"[ \t]*+<(?P<closing>/)?(?P<name>[A-Za-z][A-Za-z\d]*+)(?:\s++{_ATTRIBUTE})*+\s*+/?>",
    reach=tags.LONGEST_TAG,
)
_SPACE = Pattern(" ")
_REST_OF_GAP = Pattern(r"[ \t]*+(?=(?P<next>[\r\n]|(?P<more>.))?)", reach=2 * tags.LONGEST_TAG)
_UNSHOWN = r"(?i:<(?P<name>script|style)(?:\s[^<>]*+)?>(?:[^<]++|<(?!/?(?P=name)\b))*+</(?P=name)>)"

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SCRIPT = Pattern(r"<sup>(?P<raised>[-−]?\d++[-+]?)</sup>|(?<=\d)<sub>(?P<lowered>\d++)</sub>")


def _script(cursor: Cursor) -> Claims:
    """Without its tags, `10<sup>2</sup>` would be a hundred and two."""
    if not (match := cursor.match(_SCRIPT)):
        return None
    plain = (match["raised"] or "").translate(_RAISED) or match["lowered"].translate(_LOWERED)
    return [characters.standing_for(plain, *match.span())]


def _formatting(cursor: Cursor) -> Claims:
    if not (tag := _known_tag(cursor, cursor.start)):
        return None
    if _is_mentioned(cursor, tag):
        brackets = (tag.start(), tag.start("name")), (tag.end("name"), tag.end())
        return [Claim(*span, "", Kind.MARKDOWN) for span in brackets]
    if not _is(tag, "inline"):
        return [_part_words(cursor, tag)]
    if not _is_image(tag):
        return [Claim(*tag.span(), "", Kind.MARKDOWN)]
    alt = _alt_text(tag)
    if alt is None:
        return [gaps.cut(cursor, tag.end(), Kind.MARKDOWN)]
    # The alt text stays in place, so that it is read like any other.
    around = (tag.start(), alt[0]), (alt[1], tag.end())
    return [Claim(*span, "", Kind.MARKDOWN) for span in around]


def _known_tag(cursor: Cursor, at: int) -> regex.Match[str] | None:
    tag = cursor.match(_TAG, at)
    if not tag or not any(_is(tag, group) for group in ("inline", "line", "cell", "block")):
        return None
    pairs = zip(tag.captures("names"), tag.captures("values"), strict=True)
    if any(not value and name.lower() not in named("flag") for name, value in pairs):
        return None
    is_bookmark = tag["name"] == "mark" and "name" in tag.captures("names")  # SSML's own.
    return None if is_bookmark else tag


def _is(tag: regex.Match[str], group: str) -> bool:
    return tag["name"].lower() in named(group)


def _is_mentioned(cursor: Cursor, tag: regex.Match[str]) -> bool:
    """In `the <div> element` the name is a word of the sentence."""
    if tag["closing"] or tag["names"] or not cursor.match(_SPACE, tag.end()):
        return False
    return cursor.words.is_a(next_word(cursor, tag.end()), "after tag")


def _is_image(tag: regex.Match[str]) -> bool:
    return tag["name"].lower() == "img"


def _alt_text(tag: regex.Match[str]) -> tuple[int, int] | None:
    for name, (start, end) in zip(tag.captures("names"), tag.spans("values"), strict=True):
        quotes = tag.string[start : start + 1] in ("'", '"')
        if name.lower() == "alt" and start + quotes < end - quotes:
            return start + quotes, end - quotes
    return None


def _part_words(cursor: Cursor, first: regex.Match[str]) -> Claim:
    """A run of such tags is one pause. It adds no line break, so lines in and out still pair up."""
    run = [first]
    while (tag := _known_tag(cursor, run[-1].end())) and not _is(tag, "inline"):
        run.append(tag)
    rest = cursor.match(_REST_OF_GAP, run[-1].end())
    assert rest  # It matches anywhere.
    pause = ""
    if gaps.lacks_stop(cursor) and rest["next"] and not cursor.line.endswith(">"):
        if any(_is(tag, "block") for tag in run) and (rest["more"] or first["closing"]):
            pause = "."
        elif _is(first, "cell"):
            pause = ","
    space = " " if cursor.line.strip() and rest["more"] else ""
    return Claim(cursor.gap, rest.end(), pause + space, Kind.MARKDOWN, "\n")


RULES = (
    gaps.unsaid("<", _UNSHOWN, Kind.MARKDOWN, reach=LONGEST_BLOCK),
    gaps.unsaid("<", f"{tags.COMMENT}|{tags.DECLARATION}", Kind.MARKDOWN, reach=tags.LONGEST_TAG),
    Search("<", _script),
    Search("<", _formatting),
)
