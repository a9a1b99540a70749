"""Corpus labels that a listener would dispute. Told from the label alone, never from our output."""

import regex

from saywhat.normalization.corpus.files import Row, Sentence
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import CUES

_PHONE_OR_ISBN = regex.compile(r"\d+(?:-\d+){2,}|0\d+|\d{3}-\d{4}")
_YEAR = regex.compile(r"1[5-9]\d\d|20[012]\d")
_CODE_CUES = frozenset({"isbn", "issn", "oclc", "pmid", "doi", "zip", "code", "jstor"})
_NAMING = CUES["room"]
_NO_ROW = Row("", "")


def find(sentence: Sentence) -> str | None:
    return next(filter(None, (at(sentence, place) for place in range(len(sentence)))), None)


def at(sentence: Sentence, place: int) -> str | None:
    row, after, later = [*sentence[place : place + 3], _NO_ROW, _NO_ROW][:3]
    return _dispute(sentence[place - 1] if place else _NO_ROW, row, after, later)


def _dispute(before: Row, row: Row, after: Row, later: Row) -> str | None:
    written, label = row.written.strip(), row.label
    if label is Kind.ELECTRONIC and row.spoken not in (written, "sil"):
        return "a web address spelled letter by letter"
    if label is Kind.VERBATIM and len(written) > 1 and written[0] == ".":
        return "a number spelled letter by letter"
    if label is Kind.VERBATIM and row.spoken in ("underscore", "tilde", "hash"):
        return "a mark said by its name"
    if label is Kind.VERBATIM and regex.fullmatch(r"\p{Greek}{2}", written + after.written):
        return "a Greek word spelled out"
    if label is Kind.TELEPHONE and not _PHONE_OR_ISBN.fullmatch(written):
        return "a citation or a range read as a phone number"
    if label is Kind.DECIMAL and written[0] == "." and before.written.isalpha():
        return "the period of p. or no. read as a decimal point"
    if label is Kind.FRACTION and regex.search(r"\d{3}|/0", written):
        return "a season or a reference read as a fraction"
    if label is Kind.ORDINAL and written.endswith(".") and after.written[:1].isupper():
        return "an initial read as a regnal number"
    if label is Kind.CARDINAL:
        if before.written.lower() in _CODE_CUES or regex.fullmatch(r"\d{7,}|0\d+", written):
            return "a code read as a quantity"
        if _YEAR.fullmatch(written.lstrip("-")) and {"-", "/"} & {
            before.written,
            after.written,
            written[0],
        }:
            return "a year in a range read as a quantity"
        is_model = before.label is Kind.LETTERS and before.written.isupper()
        is_named = is_model or before.written.lower() in _NAMING
        if is_named and written.isdecimal() and len(written) > 2:
            return "a route, a room or a model read as a quantity"
        if written[0] == "-" and before.written[-1:].isalnum() and not before.written.islower():
            return "a hyphen read as a minus"
    if written == "in" and before.written[-1:].isdecimal() and after.written == ")":
        return "a unit left unread"
    is_between_numbers = before.written[-1:].isdecimal() and after.written[:1].isdecimal()
    if written == ":" and label is Kind.PLAIN and (len(before.written) > 2 or later.written == "-"):
        return "the colon of a citation read as to"
    if written == "-" and label is not Kind.PLAIN and is_between_numbers:
        return "the dash of a range left silent"
    return None
