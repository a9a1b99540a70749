"""Corpus labels that a listener would dispute. Told from the label alone, never from our output."""

import regex

from saywhat.normalization.corpus import Row, Sentence
from saywhat.normalization.kinds import Kind

_PHONE_OR_ISBN = regex.compile(r"\d+(?:-\d+){2,}|0\d+|\d{3}-\d{4}")
_YEAR = regex.compile(r"1[5-9]\d\d|20[012]\d")
_CODE_CUES = frozenset({"isbn", "issn", "oclc", "pmid", "doi", "zip", "code", "jstor"})
_NO_ROW = Row("", "")


def find(sentence: Sentence) -> str | None:
    padded = [_NO_ROW, *sentence, _NO_ROW, _NO_ROW]
    windows = (padded[place : place + 4] for place in range(len(sentence)))
    return next(filter(None, (_dispute(*window) for window in windows)), None)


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
        if written[0] == "-" and before.written[-1:].isalnum() and not before.written.islower():
            return "a hyphen read as a minus"
    is_between_numbers = before.written[-1:].isdecimal() and after.written[:1].isdecimal()
    if written == ":" and label is Kind.PLAIN and (len(before.written) > 2 or later.written == "-"):
        return "the colon of a citation read as to"
    if written == "-" and label is not Kind.PLAIN and is_between_numbers:
        return "the dash of a range left silent"
    return None
