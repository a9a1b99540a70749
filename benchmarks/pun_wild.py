"""Puns found, and false alarms, in text that is not SemEval's.

    python -m benchmarks.pun_wild $DATA [--model NAME] [--explain]

`wild_puns.tsv` is for scoring only. It is model-written and model-labelled, without sight of the
training data: a set's name, a text with any pun in brackets, and the target or `-`. The real
text is that which is set aside from all training. Only the public interface is used, so that an
earlier release can be scored too. `--explain` scores the targets, and nothing else.
"""

import argparse
import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from benchmarks import real_text
from saywhat import PunFinder
from saywhat.puns.corpus.scoring import wilson_interval

WILD = Path(__file__).with_name("wild_puns.tsv")
MOST_TEXTS = 400
LONGEST_PARAGRAPH = 300  # Characters.


@dataclass(frozen=True)
class Row:
    kind: str
    text: str
    span: range  # Of the pun's characters.
    target: str | None


def wild_rows() -> list[Row]:
    rows = []
    for line in WILD.read_text("utf-8").splitlines():
        kind, marked, target = line.split("\t")
        span = range(marked.find("["), marked.find("]") - 1)
        rows.append(Row(kind, re.sub(r"[][]", "", marked), span, None if target == "-" else target))
    return rows


def real_sets(folder: Path) -> dict[str, list[str]]:
    def paragraphs(genre: str) -> list[str]:
        found = real_text.paragraphs(folder, genre, set_aside=True)
        return sorted({one for one in found if len(one) <= LONGEST_PARAGRAPH})

    titles = (
        text.partition("\n")[0] for text in real_text.documents(folder, "news", set_aside=True)
    )
    sets = {
        "a novel's dialogue": [one for one in paragraphs("books") if one[0] in '"“'],
        "support chat": paragraphs("support"),
        "web text": paragraphs("web"),
        "news headlines": [re.sub(r" \([^)]*\)$", "", title) for title in titles],  # The agency.
    }
    return {
        name: random.Random(0).sample(texts, min(len(texts), MOST_TEXTS))
        for name, texts in sets.items()
    }


def show(name: str, outcomes: Iterable[object]) -> None:
    found = [bool(outcome) for outcome in outcomes]
    low, high = wilson_interval(sum(found), len(found))
    print(f"{name}: {sum(found) / len(found):.1%} of {len(found)} ({low:.1%} to {high:.1%})")


def alarms(finder: PunFinder, paragraphs: list[str]) -> list[bool]:
    """Whether `find_all` finds anything in each, when they make one document."""
    document = "\n\n".join(paragraphs)
    found = {document.count("\n\n", 0, pun.start) for pun in finder.find_all(document)}
    return [place in found for place in range(len(paragraphs))]


def score_detection(finder: PunFinder, data: Path) -> None:
    every = wild_rows()
    for kind in dict.fromkeys(row.kind for row in every):
        rows = [row for row in every if row.kind == kind]
        if not rows[0].span:
            show(f"{kind}, false alarms", alarms(finder, [row.text for row in rows]))
            continue
        pairs = list(zip(rows, finder.pipe(row.text for row in rows), strict=True))
        show(f"{kind}, located", (pun.start in row.span for row, pun in pairs))
        show(f"{kind}, found with the word", (p.is_pun and p.start in r.span for r, p in pairs))
    for name, paragraphs in real_sets(data / "real_text").items():
        show(f"{name}, false alarms", alarms(finder, paragraphs))


def score_targets(finder: PunFinder) -> None:
    """Given the pun's word. Of a hyphenated one, that is the part which the model likes best."""
    pairs = []
    for row in wild_rows():
        if row.span:
            parts = [score for score in finder(row.text).scores if score.start in row.span]
            pairs.append((row, finder.explain(row.text, max(parts, key=lambda s: s.score).word)))
    due = [(row.target.lower(), (pun.target or "").lower()) for row, pun in pairs if row.target]
    show("targets right", (target == given for target, given in due))
    show("  of those of several words", (target == given for target, given in due if " " in target))
    show("  of those given", (target == given for target, given in due if given))
    show("no target where none is due", (not pun.target for row, pun in pairs if not row.target))
    show("senses given", (pun.senses for _, pun in pairs))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--explain", action="store_true")
    arguments = parser.parse_args()
    finder = PunFinder(model=arguments.model, device="cpu")
    score_targets(finder) if arguments.explain else score_detection(finder, arguments.data)
