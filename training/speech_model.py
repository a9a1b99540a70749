"""Trains the speech model, or lists the tokens of real text that it is least sure of.

    python -m training.speech_model train DATA
    python -m training.speech_model unsure DATA COUNT > unsure.jsonl

DATA holds `real_text/` and `normalization/`. A label for an unsure token goes in `labels/`, as the
sentence's checksum, the token's offsets and a kind.
"""

import argparse
import json
import math
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks import marked, real_text
from saywhat.normalization.classifier import speech
from saywhat.normalization.corpus import typed
from saywhat.normalization.corpus.files import Corpus
from saywhat.normalization.languages import en
from training import examples, fitting, free_labels, word_classes
from training.examples import Example, Labelled

HERE = Path(__file__).parent
CORPORA = ("kaggle_train.csv", "google_rich_train.tsv")
MOST_OF_A_SOURCE = {"shouted": 3000, "shouted initialisms": 2000, "opening": 1000, "stressed": 1000}
MOST_OF_OTHERS = 400
WEIGHTS = {"corpus": 0.5, "free": 0.15, "written": 1.0, "unsure": 1.0}


def trainable(data: Path) -> dict[str, list[str]]:
    """By genre. The sentences that are scored on are left out."""
    scored = (data / "normalization/real_sentences.jsonl").read_text("utf-8").splitlines()
    texts = {marked.parse(json.loads(line)["marked"])[0].replace("_", "") for line in scored}
    found = {genre: real_text.sentences(data / "real_text", genre) for genre in real_text.TRAINABLE}
    return {
        genre: [one for one in sentences if one.replace("_", "") not in texts and len(one) < 600]
        for genre, sentences in found.items()
    }


def free(sentences: dict[str, list[str]]) -> Iterator[Labelled]:
    chance = random.Random(0)
    sources: defaultdict[str, list[Labelled]] = defaultdict(list)
    openers = [one for one in sentences["maths"] if re.match(r"\d+ [a-z]+ [a-z]", one)]
    for genre, some in sentences.items():
        for sentence in some:
            for source, labelled in (
                *free_labels.as_typed(genre, sentence),
                *free_labels.shortened(sentence, chance),
                *free_labels.numerals(sentence, chance),
                *free_labels.addressed(sentence, chance),
                *free_labels.letters_a(sentence),
                *free_labels.differences(sentence),
                *free_labels.recased(sentence, chance),
                *free_labels.run_together(sentence, chance.choice(openers)),
            ):
                sources[source].append(labelled)
    for source, found in sources.items():
        # Few sentences with the pronoun have it after a capital, which is where it is in doubt.
        if source.startswith(("typed 0 ", "typed 1 ", "typed 2 ")):
            found = [one for one in found if re.search(r"[A-Z]\w+ I ", one.text)]
        yield from chance.sample(
            found, min(len(found), MOST_OF_A_SOURCE.get(source, MOST_OF_OTHERS))
        )


def written() -> list[Labelled]:
    paths = sorted([*(en.LISTS.folder / "sentences").iterdir(), *(HERE / "sentences").iterdir()])
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    return [examples.marked(line) for line in lines if not line.startswith("# ")]


def with_other_digits(labelled: list[Labelled]) -> Iterator[Labelled]:
    """So that the words around a number count for more than its value."""
    chance = random.Random(0)
    for text, kinds in labelled:
        varied = {}
        for start, kind in kinds.items():
            digits = re.match(r"[1-9]\d{2,5}\b(?![.,:/-]\d)", text[start:])
            if digits and kind in ("CARDINAL", "DIGIT", "ADDRESS") and not digits[0].endswith("00"):
                size = len(digits[0])
                is_year_like = size == 4 and chance.random() < 0.4
                other = chance.randrange(10 ** (size - 1), 2100 if is_year_like else 10**size)
                text, varied[start] = f"{text[:start]}{other}{text[start + size :]}", kind
        yield Labelled(text, varied)


def kept_labels() -> dict[str, dict[int, str]]:
    labels: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for path in sorted((HERE / "labels").iterdir()):
        for line in path.read_text("utf-8").splitlines():
            if not line.startswith("# "):
                checksum, start, _, kind = line.split("\t")
                labels[checksum][int(start)] = kind
    return labels


def words_by_commonness(sentences: dict[str, list[str]]) -> list[str]:
    """Counted where they stand in lower case, so that a name is rare."""
    counts = Counter(
        word
        for some in sentences.values()
        for one in some
        for word in re.findall(r"\b[a-z]{2,9}\b", one)
    )
    ranks: list[list[str]] = [[], [], [], []]
    for word, count in sorted(counts.items()):
        if count >= 4:
            ranks[min(3, int(math.log(count / 4, 5)))].append(word)
    return [" ".join(words) for words in ranks]


def gather(data: Path) -> tuple[list[Example], list[Example], speech.Words]:
    """What to learn from, what to calibrate on, and the words."""
    sentences, labels = trainable(data), kept_labels()
    corpus = [one for name in CORPORA for one in Corpus(data / "normalization" / name)]
    judged = [
        Labelled(one, labels[checksum])
        for some in sentences.values()
        for one in some
        if (checksum := real_text.checksum(one)) in labels
    ]
    sentences["wikipedia"] = [typed.join(one)[0] for one in corpus]
    chance, own = random.Random(0), written()
    chance.shuffle(own)
    cut = len(own) // 8

    def of(source: str, labelled: Iterator[Labelled] | list[Labelled]) -> list[Example]:
        found = list(examples.examples(labelled, WEIGHTS[source]))
        print(f"{source}: {len(found):,} tokens", file=sys.stderr)
        return found

    seen = [
        *of("corpus", map(free_labels.from_corpus, corpus)),
        *of("free", free(sentences)),
        *of("unsure", judged),
        *of("written", [*own[cut:], *with_other_digits(own[cut:])]),
    ]
    words = speech.Words(words_by_commonness(sentences), word_classes.classes())
    return seen, of("written", own[:cut]), words


def train(arguments: argparse.Namespace) -> None:
    fitting.fit(*gather(arguments.data)).save(speech.SHIPPED)


def unsure(arguments: argparse.Namespace) -> None:
    labels, found = kept_labels(), []
    for sentence in (one for some in trainable(arguments.data).values() for one in some):
        checksum, tokens = real_text.checksum(sentence), examples.doubtful(sentence)
        for one, odds in zip(tokens, speech.shipped().weigh(tokens), strict=True):
            shares: defaultdict[str, float] = defaultdict(float)
            for kind, share in odds.items():
                shares[one.readings[kind]] += share
            if one.start not in labels.get(checksum, ()):
                shown = f"{sentence[: one.start][-90:]}⟨{one.token.text}⟩{sentence[one.end :][:60]}"
                found.append((max(shares.values()), checksum, one, shown))
    alike: Counter[str] = Counter()
    listed = []
    for _, checksum, one, shown in sorted(found, key=lambda row: row[0]):
        alike[shape := re.sub(r"\d", "9", one.token.text)] += 1
        if alike[shape] <= arguments.count // 12:  # No one shape takes all the labels.
            place = [checksum, one.start, one.end]
            listed.append({"place": place, "text": shown, "readings": dict(one.readings)})
    for row in listed[: arguments.count]:
        print(json.dumps(row, ensure_ascii=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run in (train, unsure):
        command = commands.add_parser(run.__name__)
        command.add_argument("data", type=Path)
        command.set_defaults(run=run)
    command.add_argument("count", type=int)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
