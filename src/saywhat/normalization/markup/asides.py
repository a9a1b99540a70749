"""What is on the page but is no part of what it says: thoughts, struck-out text, ornaments."""

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import gaps
from saywhat.normalization.markup.claims import Claim, Claims, Search
from saywhat.normalization.markup.cursor import LONGEST_BLOCK, Cursor, Pattern
from saywhat.normalization.markup.markdown import inlines

# It ends at its closing tag. A second opening one shows that the first was only mentioned.
_THOUGHT = r"<(?P<name>think|thinking)>(?:[^<]++|<(?!/?(?P=name)>))*+</(?P=name)>"
_THOUGHT_AT_START = rf"(?<=\A\s{{0,40}}){_THOUGHT}\s{{0,40}}+"

_DELETED = r"(?i:<(?P<name>del|strike)(?:\s[^<>]*+)?>(?:[^<\n]++|<(?!/?(?P=name)\b))*+</(?P=name)>)"
# `s` is also SSML's sentence, which ends with a stop or stands alone.
_STRUCK_PHRASE = r"(?:(?<=[\w,:] )<s>[^<\n]*+(?<![.!?])</s>|<s>[^<\n]*+(?<![.!?])</s>(?= [^<\s]))"

_ORNAMENT = "*~#•·◆◇❖✦✧★☆§=+"
_SPACED_ROW = r"(?P<ornament>\S)(?:[ \t\xa0]{1,12}+(?P=ornament)(?!\S)){2,}+"
_ALONE = rf"(?<=^[ \t]{{0,80}})(?:{_SPACED_ROW}|~{{3,}}+)[ \t]*+(?![^\r\n])"
_AFTER_SENTENCE = r"""(?<=\w[.!?…]{1,4}["”’')]{0,2}[ \t]{1,40})"""
# Other rows of stars in a line are a schedule for cron, or mask a card's digits.
_BEFORE_SENTENCE = r"""[ \t]++["“‘]?\p{Lu}"""
_AFTER_WORD = r"(?<=^[ \t]{0,80}|[\p{L},;—][ \t]{1,40})"
_IN_LINE = (
    rf"{_AFTER_SENTENCE}(?:{_SPACED_ROW}|\*{{3,}}+(?={_BEFORE_SENTENCE}))"
    rf"|{_AFTER_WORD}{_SPACED_ROW}(?={_BEFORE_SENTENCE}|[ \t]++\p{{Ll}})"
)
_FLEURONS = r"(?:[⁂❦❧][ \t]?)*[⁂❦❧]"

# Not a shift or a stream in code: `a << 2`, `cout << x; cin >> y`.
_CHEVRONS = Pattern(
    r"(?<!\S|(?:\b[A-Za-z]|\d|cout|cerr) )(?P<mark><<++ *+)[\p{L}\"“'](?:[^<>;=\n ]| ++(?!>))*+"
    r"(?P<mark> *+>>++)",
    reach=200,
)


def _chevrons(cursor: Cursor) -> Claims:
    match = cursor.match(_CHEVRONS)
    return [Claim(*span, "", Kind.MARK, " ") for span in match.spans("mark")] if match else None


THOUGHT = gaps.unsaid("<", f"{_THOUGHT_AT_START}|{_THOUGHT}", Kind.MARK, reach=LONGEST_BLOCK)
STRUCK = (
    gaps.unsaid("~", inlines.STRUCK, Kind.MARK, reach=inlines.LONGEST_SPAN),
    gaps.unsaid("<", f"{_DELETED}|{_STRUCK_PHRASE}", Kind.MARK, reach=inlines.LONGEST_SPAN),
)
ORNAMENTS = (
    gaps.unsaid(_ORNAMENT, f"{_ALONE}|{_IN_LINE}", Kind.MARK),
    gaps.unsaid("⁂❦❧", _FLEURONS, Kind.MARK),
    Search("<", _chevrons),
)
