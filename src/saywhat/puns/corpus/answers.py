"""Answer files: SemEval's three formats and Kaggle's, as people save them."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

import regex

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, read_lines
from saywhat._tables import find_header, read_table
from saywhat.puns.corpus.examples import SenseSets

KAGGLE_COLUMNS = ("text_id", "word_id")

_USUAL_ID = regex.compile(r"[a-z]+(_\d+)+")
_SEPARATORS = regex.compile(r'[\s,;|"]+')
_SENSE_KEYS = regex.compile(r'[^\s,;|"%]+%\d[^\s,;|"]*(?:;[^\s,;|"%]+%\d[^\s,;|"]*)*')


@dataclass(frozen=True)
class Answer:
    """One row: is this text a pun, which word is, or what this word means."""

    place: str  # The file and line, for messages.
    id: str  # A word's for senses, and else a text's.
    value: bool | str | SenseSets


def read_answers(path: StrPath, ids: Container[str]) -> list[Answer]:
    """`ids` are those of the corpus. They tell the first answer from a title above it."""
    answers: dict[str, Answer] = {}
    for number, cells in _rows(path, ids):
        answer = _parse(f"{path}, line {number}", cells)
        if answers.setdefault(answer.id, answer).value != answer.value:
            raise SaywhatError(f"{answer.place}: {answer.id} already has another answer")
    if not answers:
        raise SaywhatError(f"{path}: found no answers to the corpus's texts")
    return list(answers.values())


def _rows(path: StrPath, ids: Container[str]) -> Iterator[tuple[int, list[str]]]:
    if find_header(read_lines(path), KAGGLE_COLUMNS):
        for number, cells in read_table(path, KAGGLE_COLUMNS):
            yield number, [cell.strip() for cell in cells if cell.strip()]
        return
    started = False
    for number, line in enumerate(read_lines(path), 1):
        cells = [cell for cell in _SEPARATORS.split(line) if cell]
        keys = _SENSE_KEYS.findall(line)
        # Semicolons join sense keys. They part cells only where there are just two keys to part.
        if keys and not (line.count(";") == line.count("%") == 2):
            cells = [cells[0], *keys]
        started = started or any(c in ids or _USUAL_ID.fullmatch(c) for c in cells[:1])
        if started and cells:
            yield number, cells


def _parse(place: str, cells: list[str]) -> Answer:
    match cells:
        case [text, "0" | "1" | "0.0" | "1.0" as flag]:
            return Answer(place, text, flag[0] == "1")
        case [text, word] if "%" not in word:
            return Answer(place, text, word)
        case [word, one, other] if "%" in one and "%" in other:
            return Answer(place, word, (frozenset(one.split(";")), frozenset(other.split(";"))))
    raise SaywhatError(
        f"{place}: cannot read the answer for {''.join(cells[:1])}: expected a text id and 0, 1 or "
        "a word id, or a word id and two sets of sense keys"
    )
