"""What each threshold finds and costs, on texts that were held out of a model's training.

    python -m training.pun_thresholds DATA MODEL [--set THRESHOLD FURTHER]

`--set` writes the chosen ones into the model's manifest, and measures nothing.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from saywhat.puns.corpus.examples import Example
from saywhat.puns.methods import softmax
from saywhat.puns.methods.neural import rivals
from saywhat.puns.neural import folder
from saywhat.puns.resources.hardware import choose_device
from training import pun_texts

THRESHOLDS = (0.2, 0.3, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.8)
PARAGRAPHS = {"dialogue": 300, "support": 200, "web": 100}
LONGEST_PARAGRAPH = 300  # Characters.
STYLES = {"jokes": ("joke", "question"), "headlines": ("headline",), "slogans": ("slogan", "shop")}


class Model:
    def __init__(self, path: Path) -> None:
        device = choose_device(None)
        network, self._detection = folder.load(path, answers_on=device)
        self._network = network.ready_on(device)

    def chances(self, examples: Sequence[Example]) -> list[tuple[float, float]]:
        """Of a first pun and of a second. Both are 0 where a pun is put at the wrong word."""
        found = []
        readings = self._network.read([example.tokens for example in examples])
        for example, reading in zip(examples, readings, strict=True):
            scores = softmax(example.tokens, reading.logits)
            best = max(scores, key=scores.__getitem__)
            rival = next(rivals(example.tokens, reading, best), None)
            first = reading.passes * self._detection.probability(reading.log_odds)
            second = 0 if rival is None else self._detection.probability(reading.logits[rival])
            is_wrong = example.pun is not None and best not in (example.pun, example.second)
            found.append((0, 0) if is_wrong else (first, second))
        return found


def measures(data: Path, model: Model) -> Iterator[tuple[str, Sequence[float]]]:
    def first(examples: Sequence[Example]) -> list[float]:
        return [chance for chance, _ in model.chances(examples)]

    jokes, lines = pun_texts.jokes(data, held_out=True), pun_texts.written(held_out=True)
    for kind in ("hom", "het"):
        yield f"SemEval {kind}, found", first([e for e in jokes if e.is_pun and e.id[:3] == kind])
    yield "SemEval, alarms", first([e for e in jokes if not e.is_pun and e.id[0] == "h"])
    yield "joke forms, alarms", first([e for e in jokes if e.id.startswith("non_puns")])
    seconds = []
    for name, styles in STYLES.items():
        chosen = [line for line in lines if line.style in styles]
        found, second = zip(*model.chances([line.pun for line in chosen]), strict=True)
        seconds += second
        yield f"{name}, found", found
        yield "  twins without the word", first([line.twins[0] for line in chosen])
        yield "  twins with the word", first([twin for line in chosen for twin in line.twins[1:]])
    yield "a second pun, alarms", seconds
    doubles = [line.pun for line in lines if line.pun.second is not None]
    yield "a second pun, found", [second for _, second in model.chances(doubles)]
    for source, paragraphs in pun_texts.real_paragraphs(data, held_out=True).items():
        short = sorted({one for one in paragraphs if len(one) <= LONGEST_PARAGRAPH})
        if count := min(len(short), PARAGRAPHS.get(source, 0)):
            cut = [pun_texts.cut(source, [one]) for one in random.Random(0).sample(short, count)]
            chances = iter(first([passage for passages in cut for passage in passages]))
            yield f"{source}, alarms", [max([0, *(next(chances) for _ in one)]) for one in cut]


def set_thresholds(model: Path, threshold: float, further: float) -> None:
    manifest = json.loads((model / folder.MANIFEST).read_bytes())
    manifest["detection"] |= {"threshold": threshold, "further_threshold": further}
    (model / folder.MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--set", type=float, nargs=2)
    arguments = parser.parse_args()
    if arguments.set:
        set_thresholds(arguments.model, *arguments.set)
    else:
        print(f"{'':26}texts", *(f"{threshold:5}" for threshold in THRESHOLDS))
        for name, found in measures(arguments.data, Model(arguments.model)):
            shares = (fmean(chance >= least for chance in found) for least in THRESHOLDS)
            print(f"{name:26}{len(found):5}", *(f"{100 * s:5.1f}" for s in shares), flush=True)
