"""Whether an emoji stands for a word: whether its sentence has a hole without it."""

from saywhat.normalization.markup.cursor import Cursor, Pattern
from saywhat.normalization.markup.emoji import names
from saywhat.normalization.markup.neighbours import last_word, next_word
from saywhat.normalization.markup.vocabulary import Vocabulary

_HEARTS = frozenset("❤♥🧡💛💚💙💜🖤🤍🤎🩷💕💖💗💓💞😍")
_ARROWS = frozenset("➡➔➜⮕")
# Faces, hands, hearts and confetti are nearly always a tone of voice.
_MOOD = Pattern(r"[😀-🙏🤐-🤗🤠-🤯🥰-🥺🫠-🫨🫰-🫸🤘-🤟👆-👐☝☺☹✌✨🌟⭐💫🎉🎊🚀💪💯💥💓-💟❤♥]")
_CELL_START = Pattern(r"(?<=\|[ *_]{0,40})")
_CELL_END = Pattern(r"[ *_]*+(?:\||(?![^\r\n]))")
_ENCLOSED = Pattern(r"""(?<=\()[^\w\s()]++\)|(?<=["“'‘])[^\w\s"”'’]++["”'’]""")
_CLAUSE_END = Pattern(r"[ *_]*+(?:[.,;:!?)]|(?![^\r\n]))")
_AFTER_NOUN = ("preposition", "conjunction", "copula", "explains", "article", "subject", "adverb")


def starts_cell(cursor: Cursor) -> bool:
    return bool(cursor.match(_CELL_START))


def fills_cell(cursor: Cursor, end: int) -> bool:
    return starts_cell(cursor) and bool(cursor.match(_CELL_END, end))


def read(cursor: Cursor, pictures: list[str], end: int) -> str | None:
    words, first = cursor.words, pictures[0]
    before, after = last_word(cursor), next_word(cursor, end)
    if first in _HEARTS and (love := _love(words, before, after)):
        return words.readings.get(f"{before.lower()} {love}") or words.readings[love]
    if first in _ARROWS and before and after:
        return words.readings["arrow"]
    is_shown = fills_cell(cursor, end) or cursor.match(_ENCLOSED) or words.is_a(after, "picture")
    if not (is_shown or _is_noun(cursor, first, end)):
        return None
    if first in _HEARTS and words.is_a(before, "preposition", "takes object"):
        return words.readings["love"]
    spoken = ", ".join(names.name(picture, words) for picture in dict.fromkeys(pictures))
    return None if after.lower() in spoken.split() else spoken


def _love(words: Vocabulary, before: str, after: str) -> str | None:
    """`We ❤️ our customers` and `Kids ❤️ pizza`, but not `Thank you ❤️ see you soon`."""
    if not before or not after:
        return None
    if words.is_a(before, "subject"):
        return "loves" if words.is_a(before, "third person") else "love"
    has_object = after.islower() and words.is_a(after, "article", "object")
    if words.is_a(before, "before verb"):
        return "love" if has_object else None
    if not after.islower() or words.is_a(before, "opener", "copula"):
        return None
    if words.is_a(after, "copula") or words.is_a(before[-1], "plural ending"):
        return "love"
    return "loves" if has_object and before.istitle() else None


def _is_noun(cursor: Cursor, picture: str, end: int) -> bool:
    """In `a 🍕 for lunch` and `🐶 means dog`, but not before its own noun, as in `a 🎉 party`."""
    words = cursor.words
    before, after = last_word(cursor), next_word(cursor, end)
    if not before:
        return after.islower() and words.is_a(after, "copula", "explains")
    goes_on = after.islower() and words.is_a(after, *_AFTER_NOUN)
    if not goes_on and not cursor.match(_CLAUSE_END, end):
        return False
    if words.is_a(before, "article", "before noun", "picture"):
        return True
    is_mood = bool(_MOOD.compiled.match(picture))
    if words.is_a(before, "copula", "takes object"):
        return not is_mood or words.is_a(after, "preposition", "adverb")
    is_count = before.isdecimal() and len(before) < 3
    return not is_mood and (is_count or words.is_a(before, "preposition", "conjunction"))
