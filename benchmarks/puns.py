"""`PunFinder.pipe` on the CPU, beside a plain loop of transformers calls.

    python benchmarks/puns.py $DATA [--rounds N]

The loop is what one would first write for the same model: the adapter merged, float32, one text a
call. Both read Kaggle's 321 test puns as raw text.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from saywhat.puns import PunFinder
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.neural import folder
from saywhat.puns.resources.hardware import fastest_dtype
from saywhat.puns.resources.words import Text, write_out

Locator = Callable[[Sequence[str]], list[int]]  # Where each text's pun starts.


def plain_loop() -> Locator:
    network = folder.load(None)[0].eval()
    network.encoder.model = network.encoder.model.merge_and_unload()

    def locate(raw: str) -> int:
        text = Text.of(raw)
        [reading] = network.read([text.tokens])
        return text.starts[max(reading.logits, key=reading.logits.get)]

    return lambda texts: [locate(text) for text in texts]


def pipe() -> Locator:
    finder = PunFinder(device="cpu")
    return lambda texts: [pun.start for pun in finder.pipe(texts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rounds", type=int, default=1, help="the fastest round counts")
    arguments = parser.parse_args()
    examples = read_labelled([arguments.data / "puns/kaggle/data_homo_test.xml"])
    written = [write_out(example.tokens) for example in examples]
    texts = [text for text, _ in written]
    print(f"{torch.get_num_threads()} threads; pipe runs in {fastest_dtype(torch.device('cpu'))}")
    ways = {"plain loop": plain_loop(), "pipe": pipe()}
    seconds = dict.fromkeys(ways, float("inf"))
    for _ in range(arguments.rounds):
        for name, locate in ways.items():
            locate(["A first call sets things up."])
            start = time.perf_counter()
            starts = locate(texts)
            seconds[name] = min(seconds[name], time.perf_counter() - start)
            found = zip(examples, written, starts, strict=True)
            right = sum(owners[at] == example.pun for example, (_, owners), at in found)
            print(f"{name}: {len(texts) / seconds[name]:.1f} texts a second, {right} right")
    print(f"pipe is {seconds['plain loop'] / seconds['pipe']:.1f} times as fast")


if __name__ == "__main__":
    main()
