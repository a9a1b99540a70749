"""Symbols, and the last resort for any token: one character at a time."""

import unicodedata

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import electronic, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_SYMBOLS = wordlists.mapping("symbols.tsv")
_CORPUS_SYMBOLS = wordlists.mapping("corpus_symbols.tsv")
_GREEK = regex.compile(r"GREEK (?:SMALL|CAPITAL) LETTER (?:FINAL )?(\w+)")
_NOTE_BEFORE = regex.compile(r"\b[A-G]$")
_FLAT = regex.compile("[A-G]b")
_NUMBER_NEXT = regex.compile(r" ?\d++(?![./]\d)|[A-Z]{1,5}-?\d")


def read(token: Token, style: Style) -> str:
    text = token.text
    if text == "#" and not style.corpus and _NOTE_BEFORE.search(token.before):
        return "sharp"
    if not style.corpus and _FLAT.fullmatch(text):
        return f"{text[0]} flat"
    if text == "#":
        return "number" if _NUMBER_NEXT.match(token.after) else "hash"
    if not style.corpus and text in _SYMBOLS:
        return _SYMBOLS[text]
    if len(text) == 1 or not any(map(str.isalnum, text)):
        return _say_character(text, style) or style.silence or text
    if style.corpus and text[0] == ".":
        return electronic.spell(text, style)
    if style.corpus and text.isalpha() and len(text) > 3 and regex.search("[aeiou]", text):
        return text
    return " ".join(_say_character(one, style) or one for one in text if not one.isspace())


def _say_character(character: str, style: Style) -> str | None:
    if name := (_CORPUS_SYMBOLS if style.corpus else _SYMBOLS).get(character):
        return name
    if len(character) > 1:
        return None
    if character.isdecimal():
        return numbers.digits(character, style)
    if character.isascii():
        return style.letters(character) if character.isalpha() else None
    if greek := _GREEK.fullmatch(unicodedata.name(character, "")):
        return greek[1].lower().replace("lamda", "lambda")
    return None
