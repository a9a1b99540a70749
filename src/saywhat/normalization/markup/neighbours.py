"""The words on either side of something, on its line. Empty where anything else comes first."""

from saywhat.normalization.markup.cursor import Cursor, Pattern

WORD = r"[\p{L}\p{N}]++(?:['’]\p{L}++)?"
_LAST_WORD = Pattern(r"(?r)(?P<word>[\p{L}\p{N}]+(?:['’]\p{L}+)?) *\Z")
_NEXT_WORD = Pattern(rf" *+[*_`[“]{{0,4}}+(?P<word>{WORD})", reach=600)
_WORDS = Pattern(WORD)


def last_word(cursor: Cursor) -> str:
    match = _LAST_WORD.compiled.search(cursor.line)
    return match["word"] if match else ""


def next_word(cursor: Cursor, at: int) -> str:
    match = cursor.match(_NEXT_WORD, at)
    return match["word"] if match else ""


def words_in(text: str) -> list[str]:
    return _WORDS.compiled.findall(text)
