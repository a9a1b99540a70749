"""Characters that stand for plain ones, or for none. Later stages read what they stand for."""

import html
import unicodedata
from html.entities import html5

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import FILLER, LIGATURES
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Claims, Rule, Search, keep
from saywhat.normalization.markup.cursor import Cursor, Pattern

_LIGATURE = f"[{LIGATURES}]"
# The mathematical alphabets, the letters that Unicode had before them, and boxed ones.
_STYLED = "[\U0001d400-\U0001d7ffℂℊ-ℎℐ-ℒℕℙ-ℝℤℨℬℭℯ-ℱℳℴⒶ-ⓩ🄰-🅉]"
_FULL_WIDTH = "[！-～]"
_CJK = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Bopomofo}、-〿ー・]"

_NEVER_SHOWN = r"[\xad\u2060-\u2064\ufeff]"
# Zero-width spaces, joiners and marks of direction: other scripts and emoji are written with them.
_STEERING = r"[\u200b-\u200f\u202a-\u202e\u2066-\u2069]"
_STEERED = (
    r"(?:(?![\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}\u0300-\u036f])[\p{L}\p{M}]"
    r"|\p{Extended_Pictographic}\p{Emoji_Modifier}?(?=\u200d))"
)
_INVISIBLE = rf"(?:{_NEVER_SHOWN}|(?<!{_STEERED}){_STEERING})++"

_ENTITY = r"&(?:#\d{1,7}+|#[xX][\da-fA-F]{1,6}+|(?P<name>[A-Za-z][A-Za-z\d]{1,31}+));"
_ANY = Pattern(rf"{_LIGATURE}|{_STYLED}|{_NEVER_SHOWN}|{_STEERING}")
_WIDE_RUN = Pattern(rf"{_FULL_WIDTH}(?:{_FULL_WIDTH}|\u3000)*+(?=(?P<cjk>{_CJK})?)", reach=200)
_AFTER_CJK = Pattern(rf"(?<={_CJK}(?:{_FULL_WIDTH}|\s){{0,200}})")
_AMONG_LATIN = Pattern(r"(?<=[A-Za-z\d])[．％]|(?<=\d)[，：／]\d|＄\d")


def standing_for(plain: str, start: int, end: int) -> Claim:
    if not plain:
        return Claim(start, end, "", Kind.CHARACTER)
    return Claim(start, end, plain, Kind.CHARACTER, plain.ljust(end - start, FILLER))


def _plain(written: str) -> str:
    return unicodedata.normalize("NFKC", written)


def _restyle(match: regex.Match[str], style: Style) -> Claims:
    return [standing_for(_plain(match[0]), *match.span())]


def _untie(match: regex.Match[str], style: Style) -> Claims:
    return [Claim(*match.span(), _plain(match[0]), Kind.CHARACTER, match[0])]


def _hide(match: regex.Match[str], style: Style) -> Claims:
    return [standing_for("", *match.span())]


def _narrow(cursor: Cursor) -> Claims:
    """Chinese and Japanese are written with these, and keep them."""
    run = cursor.match(_WIDE_RUN)
    assert run  # It starts with the character that brought us here.
    if run["cjk"] or cursor.match(_AFTER_CJK):
        return keep(run, cursor.style)
    if any(map(str.isalnum, run[0])) or cursor.match(_AMONG_LATIN):
        # One claim each, since a token may start at any of them.
        return [standing_for(_plain(one), at, at + 1) for at, one in enumerate(run[0], run.start())]
    return [Claim(*run.span(), None, Kind.CHARACTER, run[0])]


def _character_of(entity: regex.Match[str]) -> str | None:
    if entity["name"]:
        return html5.get(f"{entity['name']};")
    return html.unescape(entity[0])


def _decode(match: regex.Match[str], style: Style) -> Claims:
    if (character := _character_of(match)) is None:
        return None
    if character in ("\r", "\n"):
        character = " "  # As in a browser.
    elif _ANY.compiled.match(character):
        character = _plain(character) if character.isprintable() else ""
    return [standing_for(character, *match.span())]


def _show(match: regex.Match[str], style: Style) -> Claims:
    """In XML an entity stays, and later stages see its character."""
    character = _character_of(match)
    if not character or character in "\r\n":
        return keep(match, style)
    return [standing_for(character, *match.span())._replace(spoken=None)]


ENTITY = Rule("&", _ENTITY, _decode)
XML_ENTITY = Rule("&", _ENTITY, _show)
RULES = (
    Rule(LIGATURES, _LIGATURE, _untie),
    Rule(Pattern(_STYLED), rf"{_STYLED}(?!\ufe0f)", _restyle),
    Rule(Pattern(f"{_NEVER_SHOWN}|{_STEERING}"), _INVISIBLE, _hide),
    Search(Pattern(_FULL_WIDTH), _narrow),
)
