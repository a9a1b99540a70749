"""Trains the inverse model.

    python -m training.inverse_model DATA

DATA holds `real_text/` and `normalization/`. No sentence needs a label: the normalizer says it, in
one of the ways that people do, and the right reading is the one that gives the writing back.
"""

import argparse
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from benchmarks import real_text
from saywhat import Normalizer, Span
from saywhat.normalization.classifier import boosting, inverse, speech
from saywhat.normalization.corpus import typed
from saywhat.normalization.corpus.files import Corpus
from saywhat.normalization.engine.spoken.rules import Pass
from saywhat.normalization.engine.spoken.scanner import Choice, Offer, Scanner
from saywhat.normalization.engine.spoken.words import Habits, Words
from saywhat.normalization.languages import en
from saywhat.normalization.languages.en import spoken
from saywhat.normalization.languages.en.spoken import features
from training import speech_model, ways_to_say

HERE = Path(__file__).parent
ROUNDS = 45
PARAMETERS = {
    "objective": "binary:logistic",
    "base_score": 0.5,
    "tree_method": "hist",
    "max_depth": 6,
    "eta": 0.35,
    "min_child_weight": 0.5,
    "gamma": 0.2,
    "colsample_bynode": 0.5,
    "seed": 0,
}
MOST_SENTENCES = {"books": 3500, "maths": 2500, "support": 1200, "wikipedia": 6000}
TELLING_RULES = ("number", "ordinal", "fraction", "month first", "digits")
"""Where what these match was written in words, it is to stay so."""
TIMES_SAID = {"own": 6, "calls": 2}
_WORTH_SAYING = re.compile(
    r"\d|\b(?:one|two|three|first|second|third|hundred|thousand|point|may|march|quarters?)\b", re.I
)
_SAID_ALOUD = Normalizer(markdown=False, letters="spaced")


class Example(NamedTuple):
    offer: Offer
    right: frozenset[str]
    sentence: str


def sources(data: Path) -> dict[str, list[str]]:
    found = speech_model.trainable(data)
    corpora = [
        Corpus(data / "normalization" / name)
        for name in ("kaggle_train.csv", "google_rich_train.tsv")
    ]
    found["wikipedia"] = [typed.join(one)[0] for corpus in corpora for one in corpus]
    calls = (data / "normalization/earnings_train.tsv").read_text("utf-8").splitlines()
    found["calls"] = [line.split("\t")[1] for line in calls]
    marked = _lines([*(en.LISTS.folder / "sentences").iterdir(), *(HERE / "sentences").iterdir()])
    found["written"] = [re.sub(r"\{([^{}|]+)\|[A-Z]+\}", r"\1", line) for line in marked]
    found["own"] = _lines([HERE / "inverse_sentences.txt"])
    chance = random.Random(0)
    for name, sentences in found.items():
        useful = [one for one in sentences if len(one) < 400 and _WORTH_SAYING.search(one)]
        kept = sentences if name == "own" else useful
        found[name] = chance.sample(kept, min(len(kept), MOST_SENTENCES.get(name, len(kept))))
    return found


def _lines(paths: Iterable[Path]) -> list[str]:
    lines = (line for path in sorted(paths) for line in path.read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("# ")]


def with_other_values(sentence: str, chance: random.Random) -> str:
    """So that the words around a time, a room or a weight count for more than its value."""

    def other(match: re.Match[str]) -> str:
        if ":" in match[0]:
            return f"{chance.randint(1, 12)}:{chance.choice((*range(5, 60, 5), 15, 30, 30, 45)):02}"
        if len(match[0]) == 4:
            return str(chance.choice((chance.randint(1700, 1999), chance.randint(2001, 2035))))
        return str(chance.randint(101, 999))

    return re.sub(r"\b(?:\d\d?:[1-5]\d|(?:19|20)\d\d|[1-9]\d[1-9])\b(?![,.]\d)", other, sentence)


def said(sentence: str, chance: random.Random) -> tuple[str, list[tuple[int, int, Span]]]:
    """As a recognizer might give it, and where in that each rewritten token stands."""
    is_plain = chance.random() < 0.65
    text, places, done = "", [], 0

    def heard(piece: str) -> str:
        return re.sub(r"[^\w' ]", " ", piece).lower() if is_plain else piece

    for span in _SAID_ALOUD.analyze(sentence):
        text += heard(sentence[done : span.start])
        words = heard(ways_to_say.pick(span, chance))
        places.append((len(text), len(text) + len(words), span))
        text, done = text + words, span.end
    return text + heard(sentence[done:]), places


def _right(offer: Offer, spans: list[Span], source: str) -> set[str]:
    """The labels that give back what was written. None, where that cannot be told."""
    outcomes = inverse.outcomes(offer)
    passes = {label for label, one in outcomes.items() if isinstance(one, Pass)}
    if not spans:
        # A novelist writes real times and measures in words too.
        is_telling = source == "own" or offer.rule in TELLING_RULES
        return passes if is_telling else set()
    written = " ".join(span.written for span in spans)
    if "MONEY" in outcomes:
        return {"MONEY" if "£" in written else "MEASURE"}
    if outcomes.keys() == {"CARDINAL", "DATE"}:
        # A year of a range, or in a citation, is not always known for one.
        is_recent = re.search(r"(?<![\d$£])(19|20)\d[1-9]\b(?! [a-z])", written)
        is_year = spans[0].kind == "DATE" or (is_recent and source == "wikipedia")
        return {"DATE" if is_year else "CARDINAL"}
    wanted = _values(written)
    found = {
        label
        for label, one in outcomes.items()
        if label not in passes and set(_values(str(one))) <= set(wanted)
    }
    if not found and len(spans) == 1 and len(wanted) > 1 and offer.rule != "minutes and hour":
        return set()  # A piece of a longer token, which the scanner does not know.
    if offer.rule == "code" and len(spans) > 1:
        found = set()
    if offer.rule == "month first" and not re.search("[A-Za-z]{3}|/", written):
        found = set()
    return found or passes - {Pass.KEEP.value} or (passes if len(spans) > 1 else set())


def _values(text: str) -> list[str]:
    found = re.findall(r"\.?\d+(?:[,.:/]\d+)*", text)
    return [one.replace(",", "").lstrip("0") for one in found]


def examples(source: str, sentence: str, chance: random.Random) -> Iterator[Example]:
    found: list[Example] = []
    text, places = said(sentence, chance)
    is_british = chance.random() < (0.7 if "£" in sentence else 0.2)

    def choose(offer: Offer) -> Choice:
        if len(set(inverse.outcomes(offer).values())) == 1:
            return Choice(next(iter(offer.values)))
        start, end = offer.stretch.words.offsets(offer.stretch.start, offer.stretch.end)
        spans = [span for first, last, span in places if first < end and start < last]
        if right := _right(offer, spans, source):
            found.append(Example(offer, frozenset(right), sentence))
        return Choice(min(right or offer.values))

    # With no least number, `one` and `second` are in doubt too.
    habits = Habits("en-GB" if is_british else "en-US", 0)
    for _ in Scanner(spoken.grammar(), Words(text), habits).tokens(choose):
        pass
    return iter(found)


def gather(data: Path) -> list[Example]:
    chance, found = random.Random(0), []
    for source, sentences in sources(data).items():
        before = len(found)
        for sentence in sentences:
            for turn in range(TIMES_SAID.get(source, 1)):
                varied = with_other_values(sentence, chance) if turn else sentence
                found += (
                    one._replace(sentence=sentence) for one in examples(source, varied, chance)
                )
        print(f"{source}: {len(found) - before:,} tokens", file=sys.stderr)
    return found


def fit(found: list[Example], classes: dict[str, str]) -> inverse.InverseModel:
    class_of = {word: name for name, words in classes.items() for word in words.split()}
    rows = [set(features.describe(one.offer, class_of)) for one in found]
    columns: dict[str, int] = {}
    trees = {}
    for label in sorted({label for one in found for label in inverse.outcomes(one.offer)}):
        own = [at for at, one in enumerate(found) if label in one.offer.values]
        counts = Counter(name for at in own for name in rows[at])
        names = sorted(name for name, count in counts.items() if count >= 4)
        place = {name: column for column, name in enumerate(names)}
        cells = [[place[name] for name in rows[at] if name in place] for at in own]
        starts = np.cumsum([0, *map(len, cells)])
        matrix = csr_matrix((np.ones(starts[-1]), np.concatenate(cells), starts))
        right = [int(label in found[at].right) for at in own]
        booster = boosting.grow(matrix, right, [1.0] * len(own), PARAMETERS, ROUNDS)
        used = sorted(boosting.used_columns(booster))
        trees[label] = boosting.compact(
            booster, {one: columns.setdefault(names[one], len(columns)) for one in used}
        )
    return inverse.InverseModel(columns, list(trees), trees.__getitem__, classes)


def report(model: inverse.InverseModel, held_out: list[Example]) -> None:
    by_rule: defaultdict[str, list[bool]] = defaultdict(list)
    for offer, right, _ in held_out:
        odds = model.weigh(offer, list(inverse.outcomes(offer)))
        by_rule[offer.rule].append(sum(odds[label] for label in right) > 0.5)
    for rule, marks in sorted(by_rule.items()):
        print(f"{rule:18}{np.mean(marks):7.1%} of {len(marks):,} held out", file=sys.stderr)


def _is_held_out(example: Example) -> bool:
    """An eighth of the sentences, each with all the ways that it was said."""
    return real_text.checksum(example.sentence)[0] in "01"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    arguments = parser.parse_args()
    found = gather(arguments.data)
    classes = {
        f"{broad}.{narrow}": words
        for broad, parted in enumerate(speech.shipped().words.by_class)
        for narrow, words in enumerate(parted)
    }
    held_out = [one for one in found if _is_held_out(one)]
    report(fit([one for one in found if not _is_held_out(one)], classes), held_out)
    fit(found, classes).save(inverse.SHIPPED)


if __name__ == "__main__":
    main()
