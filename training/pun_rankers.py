"""Trains the two rankers behind `--explain`, and writes them into the package.

    python -m training.pun_rankers DATA RUNS

It first prints their 5-fold cross-validation, and what it costs to keep guesses back. The clues
take most of the time, so they are kept under RUNS: delete them when a clue changes.
"""

import argparse
import shelve
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean

import safetensors.torch
import torch

from saywhat._progress import track
from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.scoring import interprets
from saywhat.puns.corpus.splits import families
from saywhat.puns.meaning.explainer import Candidates, choose_pair, choose_target
from saywhat.puns.meaning.gold import is_target, target_lemmas
from saywhat.puns.meaning.ranker import RANKERS, Ranker, as_rows
from saywhat.puns.meaning.targets import DISTANCE_COST
from training import pun_texts
from training.pun_texts import Line

EPOCHS = 15
BATCH = 32
FOLDS = 5
DECAY = 0.3
CHANCES = (0, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5)


@dataclass(frozen=True)
class Case:
    source: str
    example: Example
    sounds_alike: bool
    choices: list
    rows: torch.Tensor
    right: list[bool]


@cache
def candidates() -> Candidates:
    return Candidates("cpu")


def gather(data: Path, store: shelve.Shelf) -> dict[str, list[Case]]:
    """The cases of each ranker. A pun's clues are worked out once, and then kept in `store`."""
    lines = [*pun_texts.written(), *pun_texts.written(held_out=True)]
    puns: list[Example | Line] = [*pun_texts.interpreted(data)]
    alikes = [line for line in lines if line.target]
    puns += alikes[::2] + [line for line in alikes[1::2] if " " in line.target]
    puns += [line for line in lines if not line.target and line.pun.second is None][::4]
    cases = defaultdict(list)
    for pun in track(puns, "gathering clues", len(puns)):
        is_written = isinstance(pun, Line)
        key = pun.pun.id if is_written else pun.id
        if key not in store:
            found = _written_cases(pun) if is_written else _semeval_cases(pun)
            store[key] = [(name, vars(case)) for name, case in found]
        for name, fields in store[key]:
            cases[name].append(Case(**fields))
    return cases


def _written_cases(line: Line) -> Iterator[tuple[str, Case]]:
    words, clues = candidates().targets(candidates().scene(line.pun.tokens, line.pun.pun))
    right = [not line.target, *map(line.is_target, words[1:])]
    yield "target", Case("written", line.pun, bool(line.target), words, as_rows(clues), right)


def _semeval_cases(pun: Example) -> Iterator[tuple[str, Case]]:
    """The senses are chosen given the right target."""
    scene, lemmas = candidates().scene(pun.tokens, pun.pun), target_lemmas(pun)
    words, clues = candidates().targets(scene)
    # SemEval names only the lemma. Of its forms, the right one sounds nearest and fits best.
    merits = clues["fit"] - DISTANCE_COST * clues["distance"]
    forms = [place for place in range(1, len(words)) if is_target(words[place], pun)]
    form = max(forms, key=merits.__getitem__, default=None)
    right = [not lemmas, *(place == form for place in range(1, len(words)))]
    yield "target", Case("SemEval", pun, bool(lemmas), words, as_rows(clues), right)
    target = words[form] if form else min(lemmas, default="").replace("_", " ")
    pairs, clues = candidates().pairs(scene, target or None)
    if keys := [(one.key, other.key) for one, other in pairs]:
        right = [interprets((frozenset([a]), frozenset([b])), pun.senses) for a, b in keys]
        yield "senses", Case("SemEval", pun, bool(lemmas), keys, as_rows(clues), right)


def fit(cases: Sequence[Case]) -> Ranker:
    """Raises the summed chance of the right candidates."""
    torch.manual_seed(0)
    lessons = [(case.rows, torch.tensor(case.right)) for case in cases if any(case.right)]
    everything = torch.cat([rows for rows, _ in lessons])
    ranker = Ranker(everything.shape[1])
    ranker.mean, ranker.spread = everything.mean(0), everything.std(0).clamp(min=0.01)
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


def cross_validated(cases: Sequence[Case]) -> Iterator[tuple[Case, list[float]]]:
    """Each case with its chances. Twins, and written puns on one word, share a fold."""
    groups = families([case.example for case in cases])
    folds = {e.id: pun_texts.lot(family[0]) % FOLDS for family in groups for e in family}
    for fold in range(FOLDS):
        ranker = fit([case for case in cases if folds[case.example.id] != fold])
        for case in cases:
            if folds[case.example.id] == fold:
                yield case, ranker(case.rows).softmax(0).tolist()


def report(name: str, cases: Sequence[Case]) -> None:
    outcomes: dict[str, list[tuple[bool, float]]] = {}
    for case, chances in cross_validated(cases):
        choice, chance = (choose_target if name == "target" else choose_pair)(case.choices, chances)
        kind = f"{case.source}, {'sound-alike' if case.sounds_alike else 'homographic'}"
        right = case.right[0 if choice is None else case.choices.index(choice)]
        outcomes.setdefault(kind, []).append((right, chance))
    print(f"{name}: a right candidate for {sum(any(c.right) for c in cases)} of {len(cases)}")
    for kind, found in sorted(outcomes.items()):
        print(f"  {kind}, {len(found)} puns. From each chance, the share answered and of it right:")
        for least in CHANCES:
            sure = [right for right, chance in found if chance >= least]
            print(f"    {least:.2f}: {len(sure) / len(found):.1%}, {fmean(sure or [0]):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", type=Path)
    arguments = parser.parse_args()
    arguments.runs.mkdir(parents=True, exist_ok=True)
    with shelve.open(arguments.runs / "clues") as store:
        gathered = gather(arguments.data, store)
    for name, cases in gathered.items():
        report(name, cases)
        safetensors.torch.save_file(fit(cases).state_dict(), RANKERS / f"{name}.safetensors")
