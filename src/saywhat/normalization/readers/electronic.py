"""URLs, e-mail addresses, handles, hashtags, file names and paths."""

import regex

from saywhat.normalization import dictionary, wordlists
from saywhat.normalization.readers import letters, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_MARKS = wordlists.mapping("url_marks.tsv")
_ENDINGS = wordlists.groups("endings.tsv")
_SHORT_WORDS = wordlists.groups("grammar.tsv")["function"]
_ELECTRONIC = regex.compile(r"(?=.*[.@#/\\:])\S+")
_PIECE = regex.compile(r"\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\S")
_CORPUS_PIECE = regex.compile(r"\d+|[a-z]+|\S")
_KAGGLE_WORDS = {"colon", "slash", "dash", "hash", "com"}


def read(token: Token, style: Style) -> str | None:
    text = token.text.strip()
    if not _ELECTRONIC.fullmatch(text):
        return None
    if not any(map(str.isalnum, text)):
        return style.silence or text
    if style.corpus:
        return _read_as_corpus(text, style)
    pieces = _PIECE.findall(text.removesuffix("/"))
    spoken = [_say_piece(piece, mark, style) for mark, piece in zip(["", *pieces], pieces)]  # noqa: B905
    if text[0] == "#":
        spoken[0] = "hashtag"
    return " ".join(spoken)


def _say_piece(piece: str, previous: str, style: Style) -> str:
    if piece.isdecimal():
        is_year = len(piece) == 4 and piece[:2] in ("19", "20")
        return numbers.year(piece, style) if is_year else _say_number(piece, style)
    if not piece.isalpha() or not piece.isascii():
        return _MARKS.get(piece, piece)
    lower = piece.lower()
    if previous == "." and lower in _ENDINGS["spelled"]:
        return style.letters(piece)
    is_short_word = len(piece) == 2 and (lower in _SHORT_WORDS or lower[1] in "aeiou")
    if lower in _ENDINGS["said"] or (is_short_word and dictionary.is_word(lower)):
        return piece
    return piece if letters.is_word(piece) else style.letters(piece)


def _say_number(digits: str, style: Style) -> str:
    is_small = digits[0] != "0" and (len(digits) <= 2 or (digits == "100" and not style.corpus))
    return numbers.cardinal(digits, style) if is_small else numbers.digits(digits, style)


def _read_as_corpus(text: str, style: Style) -> str:
    if text[0] != "#":
        return spell(text, style)
    if text[1:].isalpha():
        return f"hash tag {text[1:].lower()}"
    return " ".join(_corpus_words(text, style))


def spell(text: str, style: Style) -> str:
    """The corpus spells out even the names of numbers and marks, all but the dot."""
    is_kaggle_url = text.startswith(("http://", "https://")) and not style.spells_url_marks
    said = {"dot", *(_KAGGLE_WORDS if is_kaggle_url else ())}
    return " ".join(
        word if word in said else " ".join(word.replace(" ", ""))
        for word in _corpus_words(text, style)
    )


def _corpus_words(text: str, style: Style) -> list[str]:
    def say(piece: str) -> str:
        if not piece.isdecimal():
            return _MARKS.get(piece, piece)
        if text[0] == ".":
            return numbers.digits(piece, style)
        is_year = len(piece) == 4 and piece[:2] in ("19", "20") and piece[:3] != "200"
        return numbers.year(piece, style) if is_year else _say_number(piece, style)

    return [say(piece) for piece in _CORPUS_PIECE.findall(text.lower())]
