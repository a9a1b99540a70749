"""Marked Russian sentences: from the treebank, from Google's corpus, and of our own."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks import marked
from saywhat.normalization.languages.ru import numerals
from saywhat.normalization.languages.ru.form import CASES, Form
from saywhat.normalization.languages.ru.morphology import plain
from training.languages import sources
from training.languages.sources import Word

GENDERS = {"Masc": "m", "Fem": "f", "Neut": "n"}
NUMBERS = [*range(2, 21), *range(30, 100, 10), *range(100, 1000, 100)]
"""Those that are one word. Один is mostly a pronoun, which no one writes as a digit."""


@cache
def digits_by_word() -> dict[str, int]:
    forms = [Form(case, gender) for case in CASES for gender in GENDERS.values()]
    return {plain(numerals.cardinal(number, form)): number for number in NUMBERS for form in forms}


def from_words(text: str, words: list[Word]) -> Iterator[str]:
    """A numeral that was written out is its own label."""
    for word in words:
        if word.tag == "NUM" and (number := digits_by_word().get(plain(word.form))):
            yield f"{text[: word.start]}⟦{number}|{word.form}⟧{text[word.end :]}"


def from_digits(text: str, words: list[Word]) -> Iterator[str]:
    """The treebank gives a number's case, and its noun gives the gender."""
    for word in words:
        case, noun = word.features.get("Case", "").lower(), words[word.head]
        gender = GENDERS.get(word.features.get("Gender") or noun.features.get("Gender", ""))
        if not (word.form.isdecimal() and case in CASES and gender and noun.tag == "NOUN"):
            continue
        if word.relation in ("amod", "nummod", "nummod:gov") and noun.start > word.start:
            say = numerals.ordinal if word.tag == "ADJ" else numerals.cardinal
            spoken = say(int(word.form), Form(case, gender))
            yield marked.show(text, [(word.start, word.end, spoken)])


def from_corpus(data: Path) -> Iterator[str]:
    """Its years with no noun are cardinals even after a preposition, so they are left out."""
    for text, marks in sources.corpus(data, "ru"):
        kept = [
            (start, end, spoken)
            for start, end, spoken in marks
            if re.fullmatch(r"[\w ]+", spoken) and not re.fullmatch(r"\d{4}", text[start:end])
        ]
        yield marked.show(text, kept)


def sentences(data: Path) -> dict[str, tuple[list[str], float]]:
    treebank = list(sources.treebank(data, "ru"))
    return {
        "treebank, in words": ([line for one in treebank for line in from_words(*one)], 1),
        "treebank, in digits": ([line for one in treebank for line in from_digits(*one)], 0.5),
        "corpus": (list(from_corpus(data)), 0.3),
        "model-written": (sources.model_written("ru"), 1),
    }
