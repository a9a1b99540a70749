"""Spanish's marked sentences."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from benchmarks import marked
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.say.numbers import cardinal
from training.languages import sources

ROUNDS = 25
"""The rules leave little to learn."""

# Few numbers show gender, so these take the place of those in the treebank that count a noun.
STAND_INS = (21, 31, 200, 301, 450, 1500, 1871, 2300)
WHOLE = re.compile(r"[1-9]\d{0,5}")
LONE_NUMBER = re.compile(r"\(?(\d+(?:[.,]\d+)*)[.,;:)]*")
PLURAL = re.compile(r"(?<=\d) \w+s\b")
ARTICLES = ("un", "una")


def sentences(data: Path) -> dict[str, tuple[list[str], float]]:
    return {
        "model-written": (sources.model_written("es"), 2),
        "treebank": ([marked.show(*one) for one in _from_treebank(data)], 1),
        "Proteno": ([marked.show(*one) for one in _from_corpus(data)], 0.3),
    }


def _from_treebank(data: Path) -> Iterator[tuple[str, list]]:
    for text, words in sources.treebank(data, "es"):
        for place, word in enumerate(words):
            if word.tag != "NUM":
                continue
            head, digits = words[word.head], word.form
            counts = word.relation == "nummod" and head.tag == "NOUN" and word.head > place
            if not counts:
                form = Form.ALONE
            elif word.head == place + 1 and "Gender" in head.features:
                form = Form.FEMININE if head.features["Gender"] == "Fem" else Form.SHORT
                if word.form.lower() in ARTICLES:
                    digits = "1"
                elif head.features.get("Number") == "Plur" and head.lemma != "millón":
                    digits = str(STAND_INS[zlib.crc32(text.encode()) % len(STAND_INS)])
            else:
                continue
            if WHOLE.fullmatch(digits):
                mark = word.start, word.start + len(digits), cardinal(int(digits), form)
                yield text[: word.start] + digits + text[word.end :], [mark]


def _from_corpus(data: Path) -> Iterator[tuple[str, list]]:
    """Only lone numbers, and none before a plural, with which its labels often fail to agree."""
    for text, marks in sources.corpus(data, "es"):
        found = (
            (LONE_NUMBER.fullmatch(text, start, end), spoken)
            for start, end, spoken in marks
            if not PLURAL.match(text, end)
        )
        yield text, [(*one.span(1), " ".join(marked.words(spoken))) for one, spoken in found if one]
