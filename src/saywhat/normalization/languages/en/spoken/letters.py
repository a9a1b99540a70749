"""Spelled letters, and telling their `a` and `i` from the words."""

from collections.abc import Collection

from saywhat.normalization.engine.spoken.rules import Found, rule
from saywhat.normalization.engine.spoken.words import INITIALS, MOST_WORDS, Stretch, Words
from saywhat.normalization.languages.en import GRAMMAR, dictionary, tables
from saywhat.normalization.languages.en.spoken.vocabulary import (
    DIGITS,
    GROUPS,
    LETTERS,
    PARTS,
    SMALL,
)
from saywhat.normalization.values import Letters

_TAKE_AN = frozenset("AEFHILMNORSX")
_WORDS_TOO = frozenset("AIO")


def spelled(words: Words, at: int) -> tuple[int, str]:
    """The letters in a row, however each is typed. There may be none."""
    keys, found, start = words.keys, "", at
    while at - start < MOST_WORDS and not (found and words.is_hyphenated(at)):
        if keys[at] == INITIALS:
            found += words.written[at].replace(".", "").upper()
            at += 1 + _has_own_period(words, at)
        elif keys[at] in LETTERS and not _starts_a_word(words, at) and not _is_zero(keys, at):
            found, at = found + LETTERS[keys[at]], at + 1
        else:
            break
    return at, found


def _is_zero(keys: list[str], at: int) -> bool:
    """`i s b n o seven five`, but `c o two`."""
    return keys[at] == "o" and keys[at + 1] in DIGITS and keys[at + 2] in DIGITS


def _starts_a_word(words: Words, at: int) -> bool:
    """`e commerce`, `T-shirt`"""
    following = words.keys[at + 1]
    is_prefix = following in GROUPS["after a letter"] and words.keys[at] in "etxuvco"
    return is_prefix or (words.is_hyphenated(at + 1) and following not in (*SMALL, "zero"))


def _has_own_period(words: Words, at: int) -> bool:
    """Whether initials end in a period that is not the sentence's too."""
    if words.keys[at + 1] != ".":
        return False
    following = words.written[at + 2]
    if following[:1].isupper():
        goes_on = following.lower() in GRAMMAR["continues"] or following in GROUPS["zone"]
        is_letter = len(following) == 1 and following not in "AI"
        return goes_on or is_letter or words.keys[at + 2] == INITIALS or not words.is_cased
    return following[:1].isalnum() or following in (",", ";", ":", "?", "!", "'s", "’s")


def one_of(names: Collection[str], words: Words, at: int) -> Found:
    """An initialism that is spelled, or typed as one word. Other letters may follow it."""
    written = words.written[at].replace(".", "").upper()
    if written in names:
        is_dotted = words.keys[at] == INITIALS and _has_own_period(words, at)
        return [(at + 1 + is_dotted, written)]
    found = []
    for size in (2, 3, 4):
        name = "".join(LETTERS.get(key, "?") for key in words.keys[at : at + size])
        if name in names:
            found.append((at + size, name))
    return found


def is_known(letters: str) -> bool:
    is_listed = letters in tables.INITIALISMS or letters in tables.ACRONYMS
    return is_listed or letters == "US" or dictionary.is_spelled(letters.lower())


def _is_word(words: Words, at: int, beside: int) -> bool | None:
    """Whether its case shows an `a` to be the article. None where case does not tell."""
    own, other = words.written[at], words.written[beside]
    if own == "eigh" or words.keys[at] == INITIALS:
        return False
    if words.is_cased and own in ("a", "A") and other.isupper():
        return own == "a" or (None if not words.keys[at - 1].isalpha() else False)
    return None


def _opens_with_a_word(words: Words, at: int, letters: str) -> bool:
    """`a u s company`, but `a b c news`."""
    if letters[0] not in "AI":
        return False
    if (shown := _is_word(words, at, at + 1)) is not None:
        return shown
    if letters[0] == "I" or len(letters) == 2:
        return letters[1] == "I" and letters != "AI"
    is_bare_noun = words.keys[at - 1] not in GROUPS["determiner"] | {"an"}
    if letters[1:] in GROUPS["after an article"] and is_bare_noun:
        return words.keys[at + len(letters)].isalpha()
    if is_known(letters) or letters[1] in _TAKE_AN or words.keys[at - 1] in ("the", "an"):
        return False
    return is_known(letters[1:]) or (len(letters) > 3 and words.keys[at + len(letters)].isalpha())


def _closes_with_a_word(words: Words, end: int, letters: str) -> bool:
    """`in the u k a lot`, but `the f d a said`."""
    if letters[-1] not in "AI" or not words.keys[end].isalpha() or words.keys[end - 1] == ".":
        return False
    if (shown := _is_word(words, end - 1, end - 2)) is not None:
        return shown
    if is_known(letters):
        return False
    if letters[-1] == "I":
        return words.keys[end] in GROUPS["after I"]
    return words.keys[end] not in GRAMMAR["function"] and (
        len(letters) < 3 or is_known(letters[:-1])
    )


@PARTS.define([f"{one} {other}" for one in LETTERS for other in (*LETTERS, INITIALS)], [INITIALS])
def letters(words: Words, at: int) -> Found:
    end, found = spelled(words, at)
    if len(found) < 2 or _opens_with_a_word(words, at, found):
        return ()
    if _closes_with_a_word(words, end, found):
        end, found = end - 1, found[:-1]
    return [(end, found)] if len(found) > 1 else ()


def _initialism(letters: str, stretch: Stretch) -> Letters | None:
    if INITIALS in stretch.keys:
        # Periods are the writer's own, but for those that a voice is given to say an A.
        is_open = "." not in (stretch.keys[-1], stretch.after)
        is_for_a_voice = (
            "A" in letters and stretch.text.isupper() and (is_open or letters in tables.INITIALISMS)
        )
        return Letters(letters) if is_for_a_voice else None
    if letters == "AI":
        return (
            None if stretch.after in GROUPS["after I"] - {"will", "can", "was"} else Letters("AI")
        )
    is_stutter = _WORDS_TOO.issuperset(letters) and "eigh" not in stretch.keys
    return None if is_stutter and not stretch.is_bare else Letters(letters)


RULES = (rule("letters", "{letters}", LETTERS=_initialism),)
