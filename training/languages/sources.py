"""Reading what every language's sentences come from: a treebank, a corpus, and files of our own."""

import gzip
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from benchmarks.languages import CORPORA, is_set_aside

SENTENCES = Path(__file__).parents[1] / "sentences"


class Word(NamedTuple):
    start: int
    end: int
    """In its sentence's text. The words of a contraction, such as `del`, share its place."""
    form: str
    lemma: str
    tag: str
    features: dict[str, str]
    head: int
    """Its index among the sentence's words, or -1 for the root."""
    relation: str


def treebank(data: Path, language: str) -> Iterator[tuple[str, list[Word]]]:
    """Each sentence's text and words."""
    path = data / "languages" / f"{language}_gsd.conllu.gz"
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        text = block.partition("# text = ")[2].partition("\n")[0]
        rows = [line.split("\t") for line in block.split("\n") if line[0] != "#"]
        words, start, end, last_placed = [], 0, 0, 0
        for number, form, lemma, tag, _, features, head, relation, *_ in rows:
            if "." in number:
                continue
            if (last := int(number.rpartition("-")[2])) > last_placed:
                start = text.index(form, end)
                end, last_placed = start + len(form), last
            if "-" not in number:
                pairs = dict(one.split("=") for one in features.split("|") if one != "_")
                words.append(Word(start, end, form, lemma, tag, pairs, int(head) - 1, relation))
        yield text, words


def corpus(data: Path, language: str) -> Iterator[tuple[str, list[tuple[int, int, str]]]]:
    """Each text that is not set aside, with a mark wherever its spoken side differs."""
    for line in (data / "languages" / CORPORA[language]).read_text("utf-8").splitlines():
        written, spoken = line.split("\t")
        if is_set_aside(written):
            continue
        words, said = written.split(" "), spoken.split()
        marks = []
        for step, first, last, *place in SequenceMatcher(None, words, said, False).get_opcodes():
            if step == "replace":
                start, end = len(" ".join([*words[:first], ""])), len(" ".join(words[:last]))
                marks.append((start, end, " ".join(said[slice(*place)])))
        yield written, marks


def model_written(language: str) -> list[str]:
    paths = sorted((SENTENCES / language).glob("*.txt"))
    return [line for path in paths for line in path.read_text("utf-8").splitlines() if line]
