"""Spoken sentences with their right written forms, from a table, JSON Lines or a turned corpus."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, format_of, read_lines
from saywhat._tables import LINES_SAMPLED, find_header, read_table
from saywhat.normalization.corpus.files import Corpus, Row, Sentence
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.say import Voice, numbers

_COLUMNS = ("spoken", "written")
_MOST_FORMS = 64
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_SHORT_SCALE = re.compile(r"(?<=\d) ?(m|bn|b)$", re.IGNORECASE)


class Pair(NamedTuple):
    spoken: str
    accepted: list[str]


def read(path: StrPath) -> Iterator[Pair]:
    head = list(islice(read_lines(path), LINES_SAMPLED))
    if find_header(head, ("before", "after"), path) or any(
        line.startswith("<eos>") for line in head
    ):
        return map(turned_round, Corpus(path))
    if find_header(head, _COLUMNS, path):
        rows = read_table(read_lines(path), _COLUMNS, path)
        return (Pair(spoken, [written]) for _, (spoken, written) in rows)
    return _from_json(path) if format_of(path) == ".jsonl" else _from_lines(path)


def _from_lines(path: StrPath) -> Iterator[Pair]:
    for number, line in enumerate(read_lines(path), 1):
        cells = [cell.strip() for cell in line.split("\t" if "\t" in line else "~")]
        if any(cells) and not line.startswith("# "):
            if len(cells) < 2 or not all(cells[:2]):
                raise SaywhatError(
                    f"{path}, line {number}: expected the spoken form, a tab and the written form, "
                    "or a header with the columns spoken and written"
                )
            yield Pair(cells[0], list(filter(None, cells[1:])))


def _from_json(path: StrPath) -> Iterator[Pair]:
    for number, line in enumerate(read_lines(path), 1):
        try:
            if line.strip():
                case = json.loads(line)
                accepted = case.get("accept") or case["written"]
                pair = Pair(case["text"], [accepted] if isinstance(accepted, str) else accepted)
                if not all(isinstance(one, str) for one in (pair.spoken, *pair.accepted)):
                    raise TypeError
                yield pair
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise SaywhatError(
                f'{path}, line {number}: expected JSON with "text", and "written" or "accept"'
            ) from error


def turned_round(sentence: Sentence) -> Pair:
    """In lower case and with its punctuation. Any right form of each token is accepted."""
    spoken = " ".join(map(_as_heard, sentence)).lower()
    forms = islice(product(*map(_forms, sentence)), _MOST_FORMS)
    accepted = [" ".join(one) for one in forms]
    return Pair(spoken, list(dict.fromkeys([*accepted, *map(_with_digits, accepted)])))


def _with_digits(written: str) -> str:
    """Where the corpus has `twenty one` in words, `21` is as right."""
    pattern, digits = _below_hundred()
    return pattern.sub(lambda match: digits[match[0]], written)


@cache
def _below_hundred() -> tuple[re.Pattern[str], dict[str, str]]:
    digits = {numbers.cardinal(one, Voice()): str(one) for one in range(10, 100)}
    digits |= {numbers.ordinal(one, Voice()): f"{one}th" for one in range(10, 100)}
    return re.compile(rf"\b(?:{'|'.join(sorted(digits, key=len, reverse=True))})\b"), digits


def _as_heard(row: Row) -> str:
    if row.spoken in ("sil", "<self>"):
        return row.written
    return row.spoken.replace(" sil ", " ").replace("_letter", "")


def _forms(row: Row) -> list[str]:
    written, heard = row.written.strip(), _as_heard(row)
    if row.label in (Kind.LETTERS, Kind.VERBATIM) and re.fullmatch(r"[a-z]( [a-z])+('s)?", heard):
        return [heard.replace(" ", "")]
    if row.label in (Kind.PLAIN, Kind.PUNCT, Kind.VERBATIM):
        return [heard]  # Speech does not show that `doctor` was `dr`.
    if row.label is Kind.TELEPHONE:
        return [re.sub(r"\W", "", written)]
    if row.label is Kind.DATE:
        return _dates(written, heard)
    if roman := re.match(
        r"[IVXLCDM]+(?![A-Z])", written * (row.label in (Kind.CARDINAL, Kind.ORDINAL))
    ):
        values = [_ROMAN[letter] for letter in roman[0]]
        pairs = zip(values, [*values[1:], 0], strict=True)
        total = sum(-one if one < following else one for one, following in pairs)
        article = "the " * heard.startswith("the ")
        return [f"{article}{total}{'th' * (row.label is Kind.ORDINAL)}", written]
    if row.label is Kind.MONEY:
        return [_SHORT_SCALE.sub(lambda end: " million" if end[1] in "mM" else " billion", written)]
    if row.label is Kind.FRACTION:
        return [written.replace(" ", ""), written.replace("½", ".5"), heard]
    return [re.sub(r"(?<=m)2$", "²", written)]


def _dates(written: str, heard: str) -> list[str]:
    """A date in digits, or with a short month, may be written with the month's name."""
    names = {name.lower() for name in (*tables.MONTH_NAMES, *tables.WEEKDAY_NAMES)}
    named = [word for word in heard.split() if word in names]
    fields = re.findall(r"\d+", written)
    if not named or not fields:
        return [written]
    if len(fields) == 3 and not re.search(r"[a-z]{3}", written.lower()):
        month = [name.lower() for name in tables.MONTH_NAMES].index(named[-1]) + 1
        year = fields.pop(0 if len(fields[0]) == 4 else 2)
        day = fields[1] if int(fields[0]) == month else fields[0]
        fields = [day, year]
    fields.sort(key=len)
    return [" ".join([*named, *(str(int(one)) for one in fields)]), written]
