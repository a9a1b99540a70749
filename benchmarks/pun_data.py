"""Writes the small files that training the shipped pun model needs beside SemEval.

    python benchmarks/pun_data.py $DATA OUT

`wikipedia.txt` holds sentences of the normalization corpus's training file, and `wordnet.txt`
WordNet's examples. `noncommercial.txt` lists the jokes that SemEval licenses as CC BY-NC.
"""

import argparse
import csv
import random
import re
from itertools import groupby
from pathlib import Path

from nltk.corpus import wordnet31


def corpus_sentences(path: Path) -> list[str]:
    with path.open(encoding="utf-8", newline="") as file:
        sentences = groupby(csv.DictReader(file), key=lambda row: row["sentence_id"])
        return [" ".join(row["before"] for row in rows) for _, rows in sentences]


def wordnet_sentences() -> list[str]:
    """Short everyday sentences, most of them about a word that has other meanings too."""
    examples = {example for synset in wordnet31.all_synsets() for example in synset.examples()}
    return sorted(f"{text[0].upper()}{text[1:]}" for text in examples if len(text.split()) >= 5)


def noncommercial_ids(licence: Path) -> list[str]:
    listed = re.search(r"\(CC BY-NC 4\.0\) licence:([\d\s]+)", licence.read_text(encoding="utf-8"))
    assert listed, "the licence no longer lists the jokes as it did"
    return [f"hom_{number}" for number in listed[1].split()]


def write_files(data: Path, out: Path) -> None:
    rng = random.Random(0)
    files = {
        "wikipedia": rng.sample(corpus_sentences(data / "normalization/kaggle_train.csv"), 3000),
        "wordnet": rng.sample(wordnet_sentences(), 4500),
        "noncommercial": noncommercial_ids(data / "puns/semeval2017/LICENCE.md"),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, lines in files.items():
        (out / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    write_files(arguments.data, arguments.out)
