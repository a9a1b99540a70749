"""Trains the model that chooses kinds and forms in Russian, Spanish or German.

    python -m training.form_model ru ../shared/data

`training/languages/TAG.py` gives the marked sentences, and may give `ROUNDS`. A tenth of them is
held out to find the temperature and to count errors. Then the trees are grown again on everything.
"""

import argparse
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np

from benchmarks import marked
from saywhat import Normalizer
from saywhat.normalization import normalizer
from saywhat.normalization.classifier import forms, training
from training import forests
from training.examples import Example

ROUNDS = 60
PARAMETERS = {
    "base_score": 0,
    "tree_method": "hist",
    "max_depth": 5,
    "eta": 0.2,
    "min_child_weight": 0.3,
    "gamma": 0.2,
    "colsample_bynode": 0.5,
    "max_delta_step": 2,
    "seed": 0,
}
TEMPERATURES = [tenths / 10 for tenths in range(6, 21)]


def examples(speech: Normalizer, line: str, weight: float) -> Iterator[Example]:
    """A mark teaches the one doubtful token in it. So `⟦10|zehn⟧⟦–|bis⟧⟦15|fünfzehn⟧` has three."""
    text, marks = marked.parse(line)
    tokens = normalizer.scan(speech, text)
    for start, end, accepted in marks:
        inside = [one for one in tokens if one.start < end and start < one.end]
        doubtful = [one for one in inside if len(set(one.readings.values())) > 1]
        if len(doubtful) != 1:
            continue
        first, last = min(start, inside[0].start), max(end, inside[-1].end)
        pieces = marked.pieces(text[first:last], [(start - first, end - first, accepted)])
        pattern = re.compile("".join(piece for _, _, piece in pieces))
        right = frozenset(
            label
            for label in doubtful[0].readings
            if pattern.fullmatch(marked.heard(_said(text[:last], first, inside, label)))
        )
        if right:
            yield Example(doubtful[0], right, weight)


def _said(text: str, position: int, tokens: list, label: str) -> str:
    said = []
    for one in tokens:
        spoken = one.readings.get(label, next(iter(one.readings.values())))
        said += [text[position : one.start], spoken]
        position = one.end
    return " ".join([*said, text[position:]])


def grow(seen: list[Example], describe: forms.Describer, rounds: int) -> forms.FormModel:
    facts = (sorted(forms.facts_of(one.candidates, describe)) for one in seen)
    names, matrix = training.tabulate(([("fact", one) for one in row] for row in facts), len(seen))
    columns, trees = forests.grow(seen, matrix, names, PARAMETERS, rounds, forms.HEAD_START)
    return forms.FormModel(describe, columns, list(trees), trees.__getitem__)


def shares(model: forms.FormModel, held_out: Iterable[Example]) -> np.ndarray:
    return np.array([sum(map(model.odds(one.candidates).get, one.right)) for one in held_out])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("language")
    parser.add_argument("data", type=Path)
    parser.add_argument("--errors", action="store_true", help="print the held-out ones")
    arguments = parser.parse_args()
    speech = Normalizer(locale=arguments.language)
    language = normalizer.language_of(speech)
    seen, held_out, sources = [], [], Counter()
    labels = import_module(f"training.languages.{language.tag}")
    for source, (lines, weight) in labels.sentences(arguments.data).items():
        for line in lines:
            found = list(examples(speech, line, weight))
            is_held_out = zlib.crc32(re.sub(r"⟦.*?⟧", "", line).encode()) % 10 == 0
            (held_out if is_held_out else seen).extend(found)
            sources[source] += len(found)
    print("tokens:", dict(sources))
    rounds = getattr(labels, "ROUNDS", ROUNDS)
    trial = grow(seen, language.describe, rounds)
    temperature = max(
        TEMPERATURES,
        key=lambda one: np.log(shares(replace(trial, temperature=one), held_out)).sum(),
    )
    are_right = shares(replace(trial, temperature=temperature), held_out) > 0.5
    first = np.mean([next(iter(one.candidates.readings)) in one.right for one in held_out])
    print(f"held out: {are_right.mean():.1%} of {len(held_out)}; by the rules' order, {first:.1%}")
    for one, is_right in zip(held_out, are_right, strict=True):
        if arguments.errors and not is_right:
            (text, before, after), odds = one.candidates.token, trial.odds(one.candidates)
            print(f"{before}⟦{text}⟧{after}\t{max(odds, key=odds.get)}, not {sorted(one.right)}")
    language.model.mkdir(exist_ok=True)
    whole = grow(seen + held_out, language.describe, rounds)
    replace(whole, temperature=temperature).save(language.model)


if __name__ == "__main__":
    main()
