"""Where a sentence ends, and how a reading joins what was said before it."""

from functools import cache

import regex

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import GRAMMAR, tables

_LINE_ENDS = late(r"""["”')\]]*[^\S\r\n]*(?:$|[\r\n])""")
_CAPITAL_NEXT = late(r"""["”')\]]*\s+["“(]?(\p{Lu}[\p{L}']*+)(?!(?<!\p{L}\p{L})\.)""")
_AFTER_A_SENTENCE = late(r"""(?r)(?:(?:\p{L}\p{L}|[)"”])\.|[!?])["”')\]]*\s+["“(]?$""")
_AFTER_THE = late(r"(?ri)\b(?:the|our|my|your|their|every)\s+$")


@cache
def end_pattern() -> regex.Pattern[str]:
    """A period after an initial, or after a title that was left, ends one only before `The`."""
    titles = [title for title in tables.ABBREVIATIONS if tables.has_condition(title, "leads")]
    short = rf"\b(?:\p{{Lu}}|(?=\p{{Lu}})(?i:{any_of(titles)}))"
    opener = rf"""\s+["“(]?(?=\p{{Lu}})(?i:{any_of(GRAMMAR["function"])})[\s,]"""
    return regex.compile(
        rf"""(?:[!?…]|\.(?:(?<!{short}\.)|(?={opener})))["”’')\]]*+(?=\s+[^\s\p{{Ll}}.])"""
        r"""|:(?=[ \t\r]*+\n\s*+\S)|\S(?=(?:[ \t\r]*+\n){2}\s*+\S)"""
    )


def join(said: str, written: str, spoken: str) -> str:
    """A number that opens a sentence gets its capital, and an article is not said twice."""
    if spoken.startswith("the ") and _AFTER_THE.search(said):
        return spoken.removeprefix("the ")
    if not written[0].isalpha() and not said[-2:-1].isalnum() and _AFTER_A_SENTENCE.search(said):
        return spoken[:1].upper() + spoken[1:]
    return spoken


def ends_sentence(token: Token, kind: str) -> bool:
    if len(token.text) < 2 or token.text[-1] != ".":
        return False
    if kind != Kind.PLACE and tables.has_condition(token.text, "leads"):
        # A title's name may be on the next line, but `the Dr.` has none.
        return token.last_word.lower() in ("a", "the") and not token.after.strip()
    if _LINE_ENDS.match(token.after):
        return True
    following = _CAPITAL_NEXT.match(token.after)
    if following is None:
        return False
    word = following[1].lower()
    if word in GRAMMAR["function"]:
        return True
    # `U.S. Army` goes on, and so do `5 p.m. Friday` and `Apple Inc. CEO`.
    if kind in (Kind.LETTERS, Kind.LEXICON) or len(token.text) == 2:
        return False
    return word not in GRAMMAR["continues"] and not following[1].isupper()
