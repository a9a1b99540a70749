"""Whether the period of an abbreviation is also its sentence's."""

import regex

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import GRAMMAR, tables

_LINE_ENDS = regex.compile(r"""["”')\]]*[^\S\r\n]*(?:$|[\r\n])""")
_CAPITAL_NEXT = regex.compile(r"""["”')\]]*\s+["“(]?(\p{Lu}[\p{L}']*+)(?!(?<!\p{L}\p{L})\.)""")


def ends_sentence(token: Token, kind: str) -> bool:
    if len(token.text) < 2 or token.text[-1] != ".":
        return False
    if _LINE_ENDS.match(token.after):
        return True
    following = _CAPITAL_NEXT.match(token.after)
    if following is None or tables.has_condition(token.text, "leads"):
        return False
    word = following[1].lower()
    if word in GRAMMAR["function"]:
        return True
    # `Dr. Patel` and `U.S. Army` go on, and so do `5 p.m. Friday` and `Apple Inc. CEO`.
    is_title = kind != Kind.PLACE and token.text.lower() in ("dr.", "st.")
    if is_title or kind == Kind.LETTERS or len(token.text) == 2:
        return False
    return word not in GRAMMAR["continues"] and not following[1].isupper()
