"""Answer files: SemEval's three formats and Kaggle's, as people save them."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

import regex

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, read_lines
from saywhat._tables import (
    LINES_SAMPLED,
    Layout,
    find_header,
    find_separator,
    read_rows,
    read_table,
)
from saywhat.puns.corpus.examples import SenseSets

KAGGLE_COLUMNS = ("text_id", "word_id")

_USUAL_ID = regex.compile(r"[a-z]+(_\d+)+")
_MARKS = regex.compile(r'[\s,;|"]+')
_JOINED_KEYS = regex.compile(r"(?<=%\d[^\s,;|]*);(?=[^\s,;|]+%\d)")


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
    lines = list(read_lines(path))
    if find_header(lines[:LINES_SAMPLED], KAGGLE_COLUMNS, path):
        for number, cells in read_table(lines, KAGGLE_COLUMNS, path):
            yield number, [cell.strip() for cell in cells if cell.strip()]
        return
    above = next((at for at, line in enumerate(lines) if _is_answer(line, ids)), len(lines))
    sample = [_JOINED_KEYS.sub("", line) for line in lines[above : above + LINES_SAMPLED]]
    layout = Layout(find_separator(sample, path))
    for row in read_rows(lines[above:], layout, path, after_line=above):
        # No id holds a space, and SemEval's own scorer lets spaces part the cells.
        if cells := [word.strip('"') for cell in row.cells for word in cell.split()]:
            yield row.line, cells


def _is_answer(line: str, ids: Container[str]) -> bool:
    """By either of its ids, so that a first answer with a slip in one is not taken for a title."""
    words = [word for word in _MARKS.split(line) if word]
    telling = words if len(words) == 2 and "_" in words[0] else words[:1]
    return any(word in ids or _USUAL_ID.fullmatch(word.lower()) for word in telling)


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
