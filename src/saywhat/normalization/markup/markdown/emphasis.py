"""Emphasis, by CommonMark's pairing of delimiter runs.

It departs from CommonMark where dropping a mark would change the meaning: in sums (`2*3*4`),
identifiers (`__init__`) and masks (`***-**-4821`).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from unicodedata import category

import regex

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Claims, Rule, Search
from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.markdown.inlines import LONGEST_SPAN, pass_over
from saywhat.normalization.markup.markdown.syntax import OPAQUE, SOFT_BREAK, TARGET
from saywhat.normalization.markup.names import named

DEEPEST = 8
"""With more runs open than this, the first is given up. That keeps the search linear."""

_RUN = r"(?P<run>\*++|_++)(?=(?P<after>(?s:.)?))"
_PROSE = Pattern(rf"(?:[^*_\\`<\]\r\n]++|{SOFT_BREAK})*+", reach=LONGEST_SPAN, near=True)
_WHOLE = Pattern(rf"{OPAQUE}|\]{TARGET}|[\\<\]]", reach=LONGEST_SPAN)
_FIRST = Pattern(rf"(?<![^\\]\*(?=\*)|[^\\]_(?=_)){_RUN}", reach=LONGEST_SPAN)
_ANY = Pattern(_RUN, reach=LONGEST_SPAN)
_NEXT_IN_WORD = Pattern(rf"[\p{{L}}\p{{N}}]*+{_RUN}", reach=LONGEST_SPAN)

_OPERAND = r"[\p{L}\p{N})\]%]"
_TIMES = rf"(?<={_OPERAND})\*++(?!\p{{L}})|(?<=[\d)\]%])\*|(?<=\d )\*[\d$.(]"
_MASK = r"\*{4,}+\d|(?<=\*[-/])\*|\*++(?:[-/]|\) )[*\d]{2}"
_IN_ADDRESS = r"(?<=(?:://|www\.)\S{0,200})(?<=[/=-])"
_WILDCARD = r"\*\.[\w*]"
_OPENS_NOTHING = Pattern(f"{_TIMES}|{_MASK}|{_WILDCARD}|{_IN_ADDRESS}")
_DUNDER = Pattern(
    r"(?<=(?P<member>\w\.)?)__(?P<name>[A-Za-z\d]++(?:_[A-Za-z\d]++)*+)__(?P<used>\(|\.\p{Ll})?"
)


@dataclass(slots=True)
class _Run:
    """`start` and `end` close in as its marks are used up."""

    mark: str
    start: int
    end: int
    length: int
    opens: bool
    closes: bool
    is_in_word: bool


def _emphasis(cursor: Cursor) -> Claims:
    """All the pairs up to the first run's partner. Without a partner, none.

    A partner that may lie further ahead than a stream can wait is taken on trust.
    """
    if not (match := cursor.match(_FIRST)):
        return None
    first, position = _classify(cursor, match), match.end()
    if not first.opens:
        return None
    openers = [first]
    claims: list[Claim] = []
    step, deepest = (_NEXT_IN_WORD, 1) if first.is_in_word else (_ANY, DEEPEST)
    while 0 < len(openers) <= deepest:
        at = position if first.is_in_word else cursor.pass_over(_PROSE, _WHOLE, position)
        if at is None and openers[0] is first and first.length < 4:
            cursor.trail.count(first.mark, first.end - first.start)
            return [Claim(first.start, first.end, "", Kind.MARKDOWN), *claims]
        if at is None or not (match := cursor.match(step, at)):
            break
        run, position = _classify(cursor, match), match.end()
        if run.closes:
            claims += _close(cursor.text, openers, run)
        if run.opens and run.start < run.end:
            openers.append(run)
    return claims if first.end - first.start < first.length else None


def _late_partner(cursor: Cursor) -> Claims:
    if cursor.text[cursor.start] not in cursor.trail.unclosed or not (match := cursor.match(_ANY)):
        return None
    run = _classify(cursor, match)
    if not run.closes or (run.opens and not cursor.line[-1:].isalnum()):
        return None
    cursor.trail.count(run.mark, -run.length)
    return [Claim(run.start, run.end, "", Kind.MARKDOWN)]


def _classify(cursor: Cursor, match: regex.Match[str]) -> _Run:
    start, end = match.span("run")
    mark, before, after = match["run"][0], cursor.text[start - 1 : start], match["after"]
    opens, closes = _flanks(after, before), _flanks(before, after)
    is_in_word = before.isalnum() and after.isalnum()
    if mark == "_":
        opens, closes = opens and not before.isalnum(), closes and not after.isalnum()
        opens = opens and not _is_identifier(cursor, start)
    elif is_in_word and after.isdecimal():
        closes = False
    elif end - start == 2 and before in (*":.!?",) and after.isalpha():
        closes = True  # `**Note:**text` is no bold to CommonMark, but is meant as it.
    opens = opens and not cursor.match(_OPENS_NOTHING, start)
    return _Run(mark, start, end, end - start, opens, closes, is_in_word)


def _flanks(inside: str, outside: str) -> bool:
    if not inside.strip():
        return False
    return not _is_punctuation(inside) or not outside.strip() or _is_punctuation(outside)


def _is_punctuation(character: str) -> bool:
    return category(character)[0] in "PS"


def _is_identifier(cursor: Cursor, start: int) -> bool:
    match = cursor.match(_DUNDER, start)
    if not match:
        return False
    is_special = match["name"].lower() in named("dunder") and not match["name"].istitle()
    return bool(is_special or match["member"] or match["used"] or "_" in match["name"])


def _close(text: str, openers: list[_Run], closer: _Run) -> Iterator[Claim]:
    """Pairs the closer with the nearest openers that fit. Those passed over stay as text."""
    for place in reversed(range(len(openers))):
        opener = openers[place]
        if closer.start == closer.end:
            return
        if _fit(opener, closer, text[opener.end : closer.start]):
            width = min(opener.end - opener.start, closer.end - closer.start)
            yield Claim(opener.end - width, opener.end, "", Kind.MARKDOWN)
            yield Claim(closer.start, closer.start + width, "", Kind.MARKDOWN)
            opener.end -= width
            closer.start += width
            del openers[place + (opener.start < opener.end) :]


def _fit(opener: _Run, closer: _Run, between: str) -> bool:
    if opener.mark != closer.mark:
        return False
    # CommonMark's rule of three, which keeps `*a**b**c*` from closing at its second run.
    is_ambiguous = opener.closes or closer.opens
    if is_ambiguous and (opener.length + closer.length) % 3 == 0 and opener.length % 3:
        return False
    # A lone star inside a word is a product, unless it sets off the word's start or end.
    if closer.is_in_word and closer.length == 1:
        return between.isalpha() and not opener.is_in_word
    return between.isalnum() if opener.is_in_word else between != "/"


RULES = (
    Search("*_", _late_partner),
    Search("*_", _emphasis),
    Rule("*_", r"\*\*++|__++", pass_over),
)
