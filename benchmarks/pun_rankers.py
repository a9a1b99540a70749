"""Trains the three rankers behind `--explain` on SemEval's training split, and writes them.

    python benchmarks/pun_rankers.py $DATA [--compare]

`--compare` first prints 5-fold cross-validation of each, and of simpler ways, with twins together.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import safetensors.torch
import torch

from saywhat._progress import track
from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.corpus.scoring import interprets
from saywhat.puns.corpus.splits import families, select
from saywhat.puns.meaning.explainer import Candidates, choose_pair, choose_target
from saywhat.puns.meaning.gold import is_target, target_lemmas
from saywhat.puns.meaning.ranker import RANKERS, Clues, Ranker, as_rows

EPOCHS = 15
BATCH = 32
FOLDS = 5
DECAY = 0.3


@dataclass(frozen=True)
class Case:
    example: Example
    choices: Sequence[Any]
    clues: Clues
    right: list[bool]


def training_examples(data: Path) -> list[Example]:
    """Twins are looked for among all the test texts, not only those that have senses."""
    files = sorted((data / "puns/semeval2017").glob("subtask*.xml"))
    return [example for example in select(read_labelled(files), "train") if example.senses]


def gather(examples: Sequence[Example]) -> dict[str, list[Case]]:
    candidates = Candidates("cpu")
    cases: dict[str, list[Case]] = {"target": [], "senses": [], "target-senses": []}
    for example in track(examples, "gathering clues", len(examples)):
        assert example.pun is not None and example.senses
        scene = candidates.scene(example.tokens, example.pun)
        words, clues = candidates.targets(scene)
        lemmas = target_lemmas(example)
        right = [not lemmas] + [is_target(word, example) for word in words[1:]]
        cases["target"].append(Case(example, words, clues, right))
        fitting = [(clues["fit"][i], words[i]) for i in range(1, len(words)) if right[i]]
        target = max(fitting)[1] if fitting else min(lemmas, default=None)
        pairs, clues = candidates.pairs(scene, target)
        keys = [(frozenset([one.key]), frozenset([other.key])) for one, other in pairs]
        right = [interprets(pair, example.senses) for pair in keys]
        cases["target-senses" if lemmas else "senses"].append(Case(example, pairs, clues, right))
    return cases


def fit(cases: Sequence[Case], kept: Callable[[str], bool] = bool) -> Ranker:
    """Raises the summed chance of the right candidates. Clues that are not `kept` count for 0."""
    torch.manual_seed(0)
    lessons = [(as_rows(c.clues), torch.tensor(c.right)) for c in cases if any(c.right)]
    everything = torch.cat([rows for rows, _ in lessons])
    ranker = Ranker(everything.shape[1])
    used = torch.tensor([kept(name) for name in sorted(next(c.clues for c in cases if c.clues))])
    ranker.mean = everything.mean(0)
    ranker.spread = everything.std(0).clamp(min=0.01).masked_fill(~used, torch.inf)
    steps = EPOCHS * -(-len(lessons) // BATCH)
    optimizer = torch.optim.AdamW(ranker.parameters(), weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=steps)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(lessons)).split(BATCH):
            rows, right = zip(*(lessons[index] for index in batch), strict=True)
            logits = ranker(torch.cat(rows)).split([*map(len, rows)])
            logits = torch.nn.utils.rnn.pad_sequence(logits, padding_value=-torch.inf)
            wrong = ~torch.nn.utils.rnn.pad_sequence(right)
            loss = logits.logsumexp(0) - logits.masked_fill(wrong, -torch.inf).logsumexp(0)
            loss.mean().backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
    return ranker.requires_grad_(False)


def cross_validate(name: str, cases: Sequence[Case], kept: Callable[[str], bool]) -> str:
    groups = families([case.example for case in cases])
    folds = {e.id: number % FOLDS for number, family in enumerate(groups) for e in family}
    outcomes: dict[str, list[bool]] = {"hom": [], "het": []}
    for fold in range(FOLDS):
        ranker = fit([case for case in cases if folds[case.example.id] != fold], kept)
        for case in cases:
            if folds[case.example.id] == fold:
                outcomes[case.example.id[:3]].append(is_right(name, case, ranker))
    return ", ".join(
        f"{kind} {sum(r) / len(r):.1%} of {len(r)}" for kind, r in outcomes.items() if r
    )


def is_right(name: str, case: Case, ranker: Ranker) -> bool:
    if not any(case.right):
        return False
    chances = ranker.chances(case.clues)
    if name == "target":
        return case.right[
            case.choices.index(choose_target(case.choices, case.clues, chances) or case.choices[0])
        ]
    return case.right[case.choices.index(choose_pair(case.choices, chances))]


def having(*parts: str) -> Callable[[str], bool]:
    return lambda clue: any(part in clue for part in parts)


SOUND = ("itself", "distance", "phone")
FREQUENCY = ("count", "share", "rank")
GLOSS = ("whole", "rest", "first_far", "second_far", "near", "backing", "backer", "glosses")
SENSE_WAYS = {
    "frequency alone": having(*FREQUENCY),
    "glosses alone": having(*GLOSS),
    "SemCor vectors alone": having("use", "examples"),
    "all clues": bool,
}
WAYS = {
    "target": {
        "sound alone": having(*SOUND),
        "sound and the language model": having(*SOUND, "fit"),
        "all clues": bool,
    },
    "senses": SENSE_WAYS,
    "target-senses": SENSE_WAYS,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--compare", action="store_true")
    arguments = parser.parse_args()
    RANKERS.mkdir(exist_ok=True)
    for name, cases in gather(training_examples(arguments.data)).items():
        print(f"{name}: a right candidate for {sum(any(c.right) for c in cases)} of {len(cases)}")
        for way, kept in WAYS[name].items() if arguments.compare else ():
            print(f"  {way}: {cross_validate(name, cases, kept)}", flush=True)
        weights = safetensors.torch.save(fit(cases).state_dict())
        (RANKERS / f"{name}.safetensors").write_bytes(weights)


if __name__ == "__main__":
    main()
