"""Addresses on the web and on disk."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.forms.form import START, Form
from saywhat.normalization.kinds import Kind
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

# A URL takes no closing bracket that it did not open, and none of the sentence's punctuation.
_URL_TAIL = r"""(?:[^\s<>"“”()\[\]]|\(\w{1,40}\))*(?<![.,;:!?'*_~…])"""
_FOLDER = r"[\w.~%+-]{0,80}[\w~]"
_LABEL = r"[\w-]{1,63}+"
_ALONE = r"""(?<![^\s("'=])"""

# `late.In` is two sentences with the space left out, so an ending may not be such a word.
_ENDINGS = frozenset().union(*wordlists.groups("endings.tsv").values())
_ENDINGS -= wordlists.groups("grammar.tsv")["function"] - {"me", "us"}
_ENDING = regex.compile(r"(?<=\.)\w+")


def _has_known_ending(token: Token, style: Style) -> tuple[Kind, ...] | None:
    endings = _ENDING.findall(token.text)
    is_known = any(not ending.istitle() and ending.lower() in _ENDINGS for ending in endings)
    return None if is_known else ()


FORMS = (
    Form(
        "see ⟨https://example.com/a?b=1⟩.",
        "aA",
        rf"{START}(?i:(?:https?|s?ftp|file|wss?|s3)://|www\.|localhost:)(?=[\w/]){_URL_TAIL}",
        Kind.ELECTRONIC,
        then=":.9",
    ),
    Form(
        "write to ⟨jo.li+news@example.org⟩.",
        "aA9",
        rf"(?<![\w.+-])[\w.+%-]{{1,64}}+@{_LABEL}(?:\.{_LABEL}){{1,6}}",
        Kind.ELECTRONIC,
        then="._+%-@9aAα字",
    ),
    Form(
        "open ⟨src/main_2.py⟩ now",
        "aA9_",
        rf"(?<![\w.])(?:{_LABEL}/){{0,8}}(?:{_LABEL}\.){{1,8}}[A-Za-z]{{2,6}}[34]?(?!\w)"
        rf"(?::\d{{2,5}})?(?:[/?#](?=\w){_URL_TAIL}|/)?",
        Kind.ELECTRONIC,
        then="./_-9aAα字",
        narrow=_has_known_ending,
    ),
    Form(
        "in ⟨~/.config/app⟩.",
        "/~.",
        rf"{_ALONE}(?:~|\.\.?|(?=/\p{{L}}[\w.-]*/[\w.]|/(?:etc|usr|tmp|var|api)\b))(?:/{_FOLDER})+/?",
        Kind.ELECTRONIC,
    ),
    Form(
        r"in ⟨C:\Users\jo⟩.",
        "A",
        rf"{START}[A-Z]:(?:\\(?:Program Files|{_FOLDER}))+\\?",
        Kind.ELECTRONIC,
        then=":",
    ),
    Form(
        "edit ⟨.bashrc⟩ first",
        ".",
        rf"{_ALONE}\.(?:git\w*|[a-z]+rc)\b",
        Kind.ELECTRONIC,
    ),
    Form(
        "as a ⟨.pdf⟩ file",
        ".",
        rf"{_ALONE}\.[a-z]{{2,6}}[34]?\b",
        Kind.ELECTRONIC,
        narrow=_has_known_ending,
    ),
    Form("follow ⟨@jo_li⟩.", "@", r"(?<![\w@])@\p{L}(?:[\w.]{0,40}\w)?", Kind.ELECTRONIC),
    Form(
        "tag it ⟨#ThrowbackThursday⟩",
        "#",
        r"(?<![\w#&])#(?![A-Z]{1,5}-?\d|[\da-fA-F]{6}\b)(?:\d{1,4}(?=\p{L}{3}))?\p{L}\w{1,60}",
        Kind.ELECTRONIC,
    ),
)
