"""Fits the weights of the default Lesk and SemCor methods on Kaggle's training file.

    python benchmarks/pun_weights.py $DATA [--plot FILE]

It prints the weights for the methods' modules, and what their clues add to simpler rules.
`--plot` draws how many SemCor examples senses have.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch

from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.methods.clues import Clues, plain_clues, weigh
from saywhat.puns.methods.lesk import Lesk
from saywhat.puns.methods.semcor import Semcor
from saywhat.puns.neural.calibration import minimize
from saywhat.puns.resources.embedding import SENTENCE_ENCODER, load_embedder
from saywhat.puns.resources.semcor import load_semcor
from saywhat.puns.resources.senses import load_wordnet
from saywhat.puns.resources.words import word_indices

PENALTY = 1e-4
MOST_PLOTTED = 20


def fit(examples: Sequence[Example], clues: Sequence[Clues]) -> dict[str, float]:
    """A softmax regression over each text's candidates."""
    usable = [(e, found) for e, found in zip(examples, clues, strict=True) if e.pun in found]
    names = list(usable[0][1][usable[0][0].pun])
    rows = [torch.tensor([[c[n] for n in names] for c in found.values()]) for _, found in usable]
    padded = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)
    padding = torch.arange(padded.shape[1]) >= torch.tensor([*map(len, rows)])[:, None]
    answers = torch.tensor([list(found).index(example.pun) for example, found in usable])

    def loss(weights: torch.Tensor) -> torch.Tensor:
        logits = (padded @ weights).masked_fill(padding, -torch.inf)
        return torch.nn.functional.cross_entropy(logits, answers) + PENALTY * weights.square().sum()

    weights = minimize(loss, torch.zeros(len(names)))
    return {name: round(weight, 2) for name, weight in zip(names, weights.tolist(), strict=True)}


def report(name: str, examples: Sequence[Example], clues: Sequence[Clues]) -> None:
    weights = fit(examples, clues)
    right = [
        weigh(e.tokens, c, weights).best == e.pun for e, c in zip(examples, clues, strict=True)
    ]
    print(f"{name}: {sum(right) / len(right):.1%} {weights}", flush=True)


def plot(path: Path) -> None:
    from matplotlib.figure import Figure

    sizes = [len(uses) for senses in load_semcor().values() for uses in senses.values()]
    counts = Counter(min(size, MOST_PLOTTED) for size in sizes)
    print(f"SemCor has {len(sizes)} senses, {counts[1]} of them with one example")
    figure = Figure(figsize=(7, 3), layout="constrained")
    axes = figure.subplots()
    axes.bar(list(counts), list(counts.values()))
    axes.set_xticks([1, 5, 10, 15, MOST_PLOTTED], ["1", "5", "10", "15", f"{MOST_PLOTTED}+"])
    axes.set(xlabel="examples in SemCor", ylabel="senses")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    examples = read_labelled([arguments.data / "puns/kaggle/data_homo_train.xml"])
    texts = [example.tokens for example in examples]
    last = sum(word_indices(e.tokens)[-1] == e.pun for e in examples)
    print(f"the last word: {last / len(examples):.1%}")
    plain = [plain_clues(tokens, load_wordnet()) for tokens in texts]
    places = [
        {i: {"distance_from_end": c["distance_from_end"]} for i, c in p.items()} for p in plain
    ]
    report("the last content word", examples, places)
    report("the clues that need no context", examples, plain)
    report("lesk", examples, [*map(Lesk().clues, texts)])
    states = load_embedder(SENTENCE_ENCODER, torch.device("cpu")).tokens(texts, "mean")
    report("semcor", examples, [*map(Semcor(device="cpu").clues, texts, states)])
    if arguments.plot:
        plot(arguments.plot)


if __name__ == "__main__":
    main()
