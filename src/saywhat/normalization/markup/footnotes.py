"""Marks of footnotes and citations, told from the indices and powers that look like them."""

import regex

from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup import gaps
from saywhat.normalization.markup.claims import Claims, Search
from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.neighbours import last_word, next_word, words_in

_NUMBER = r"[1-9]\d{0,2}+"
_NUMBERS = rf"(?P<numbers>{_NUMBER})(?:(?:[,;] ?|[-–])(?P<numbers>{_NUMBER}))*+"
_LINK = r"\((?:https?:|#)[^\s()]*+\)"
_CITATION = rf"(?:\[{_NUMBERS}\]|\[\[{_NUMBERS}\]\])(?:{_LINK})?"
_CITATIONS = Pattern(rf"{_CITATION}(?:(?:, ?| |[-–])?{_CITATION})*+(?![\[(]|: )")
_NOTE = Pattern(r"\[(?P<note>\p{L}[\p{L} ]{0,30}+\??)(?:(?<= )\d{1,3}+)?\](?![(])")

_RAISED_DIGITS = "¹²³⁴⁵⁶⁷⁸⁹"
_RAISED_NUMBER = rf"[{_RAISED_DIGITS}][⁰{_RAISED_DIGITS}]{{0,2}}+"
_RAISED = Pattern(rf"{_RAISED_NUMBER}(?:[,˒⁻–-]{_RAISED_NUMBER})*+")
_SUP = Pattern(rf"<sup>(?:(?P<number>{_NUMBERS})|(?P<citation>{_CITATION})++)</sup>")
_POWERS = ("²", "³", "2", "3")
_STAR = Pattern(r"(?<=\p{Ll}{3}[.!]?|\d%)\*(?![*\w])")

# Each of these is matched against the line so far.
_AFTER_CLAUSE = Pattern(r"""(?r)(?:[\p{L}\p{N}%)\]"”“»’'][.,;!?…]+["”“»«’')]*|\p{L}[:"”“»’]) *\Z""")
_AFTER_ASIDE = Pattern(r"(?r)(?:\p{L}{3}|[ (]\d{4})\) *\Z")
_AFTER_WORD = Pattern(r"""(?r)(?:^|[\s("“„«‘'—-])(?:\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}s?)(?:['’]s)?\Z""")
_AFTER_DOTTED_UNIT = Pattern(r"(?r)\d ?(?:in|ft|yd|mi)\.\Z")
_IN_SUM = Pattern(r"[=^×÷√∑π]| [-+*/] \S+\Z")

_GOES_ON_AS_SUM = Pattern(r"[\p{L}\p{N}⁺⁻(/*^=]|\.\p{Ll}| ?(?:[=+×÷·<>≈]|[*/] )", reach=600)
_WRAPPED_HERE = Pattern(r"(?<=^[^\[\n].{30,200}[^\s:]\r?\n)")
_CLAUSE_END = Pattern(r"[.,;:!?)]*+(?![^\r\n])|[.,;:!?)]++\s", reach=600)


def _follows(cursor: Cursor, pattern: Pattern) -> bool:
    return bool(pattern.compiled.search(cursor.line))


def _citation(cursor: Cursor) -> Claims:
    match = cursor.match(_CITATIONS)
    if match and _cites(cursor, match):
        return [gaps.cut(cursor, match.end(), Kind.MARK)]
    return None


def _cites(cursor: Cursor, match: regex.Match[str]) -> bool:
    """`late.[4]`, `faces[4][9]` and `Pernety [8] says`, but not `array[4]` or `press [1]`."""
    line, word, words = cursor.line, last_word(cursor), cursor.words
    numbers = [int(number) for number in match.captures("numbers")]
    if not line.strip():
        # At the head of a line it labels the note itself, unless a sentence was wrapped there.
        return bool(cursor.match(_WRAPPED_HERE)) and next_word(cursor, match.end()).islower()
    if "," in match[0] and numbers != sorted(set(numbers)):
        return False
    if line.rstrip().endswith((":", "],", "];")) or _is_menu(cursor, match):
        return False
    if _follows(cursor, _AFTER_CLAUSE) or _follows(cursor, _AFTER_ASIDE):
        return True
    if _speaks_of_code(cursor) or cursor.match(_GOES_ON_AS_SUM, match.end()):
        return False
    if line.rstrip().endswith("%") or (word.isdecimal() and (len(word) == 4 or line[-1] != " ")):
        return True
    if line.endswith(" "):
        needs_it = ("article", "preposition", "copula", "conjunction", "before label")
        return len(word) > 1 and not words.is_a(word, *needs_it)
    return _follows(cursor, _AFTER_WORD) and not words.is_a(word, "variable")


def _is_menu(cursor: Cursor, match: regex.Match[str]) -> bool:
    """`[1] Sales [2] Support`: where the number before it was said, this one is too."""
    previous = int(match.captures("numbers")[0]) - 1
    return cursor.line.endswith(" ") and f"[{previous}] " in cursor.line


def _speaks_of_code(cursor: Cursor) -> bool:
    near = words_in(cursor.line.rpartition(". ")[2])[-6:]
    return any(cursor.words.is_a(word, "code") for word in near)


def _editors_note(cursor: Cursor) -> Claims:
    """`[citation needed]` and `[note 2]`, and `[a]` after a sentence."""
    match = cursor.match(_NOTE)
    if not match or not cursor.line.strip():
        return None
    note = match["note"].strip()
    is_letter = len(note) == 1 and note.islower() and cursor.line[-1] in '.,;"”'
    is_numbered = match[0][-2].isdecimal() and cursor.words.is_a(note, "note")
    if is_letter or is_numbered or cursor.words.is_a(note.replace(" ", "-"), "editor's note"):
        return [gaps.cut(cursor, match.end(), Kind.MARK)]
    return None


def _superscript(cursor: Cursor) -> Claims:
    match = cursor.match(_RAISED)
    if match and _is_no_power(cursor, match[0], match.end()):
        return [gaps.cut(cursor, match.end(), Kind.MARK)]
    return None


def _sup_element(cursor: Cursor) -> Claims:
    match = cursor.match(_SUP)
    if match and (match["citation"] or _is_no_power(cursor, match["number"], match.end())):
        return [gaps.cut(cursor, match.end(), Kind.MARK)]
    return None


def _is_no_power(cursor: Cursor, number: str, end: int) -> bool:
    """`ratified²` and `flood.¹⁴`, but not `r²`, `10²`, `km²`, `radius²` or `¹⁴C`."""
    line, word = cursor.line, last_word(cursor)
    if line[-1:].isspace():
        return False
    if _follows(cursor, _AFTER_CLAUSE):
        return not (number in _POWERS and _follows(cursor, _AFTER_DOTTED_UNIT))
    if cursor.match(_GOES_ON_AS_SUM, end) or _IN_SUM.compiled.search(line[-30:]):
        return False
    if cursor.words.is_a(word, "squared"):
        return number not in _POWERS and len(word) > 3
    is_long = len(word) > 2 or cursor.words.is_a(word, "object")
    return is_long and _follows(cursor, _AFTER_WORD)


def _star(cursor: Cursor) -> Claims:
    """`free* on all orders`, but not the sum `pens* price`, or the wildcard `test*`."""
    match = cursor.match(_STAR)
    if not match or "*" in cursor.line:
        return None
    following = next_word(cursor, match.end())
    ends_clause = cursor.match(_CLAUSE_END, match.end()) and not _speaks_of_code(cursor)
    if ends_clause or cursor.words.is_a(following, "preposition", "conjunction"):
        return [gaps.cut(cursor, match.end(), Kind.MARK)]
    return None


SUP_ELEMENT = Search("<", _sup_element)
RULES = (
    Search("[", _citation),
    Search("[", _editors_note),
    Search(_RAISED_DIGITS, _superscript),
    # Before a year a dagger says "died".
    gaps.unsaid("†‡", r"(?<=[^\s(])[†‡]++(?!\d)|(?<=^[ \t]{0,16})[†‡]++(?! ?\d)", Kind.MARK),
    gaps.unsaid("【", r"【\d[\d:]*+†[^】\n]*+】", Kind.MARK),  # A chat model's source.
)
STAR = Search("*", _star)
