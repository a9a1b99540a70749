"""The texts that the pun models learn from, each source parted into training and held-out."""

import csv
import json
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import Path

from benchmarks import marked, real_text
from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.formats import read_texts
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.corpus.splits import hold_out, select
from saywhat.puns.resources.documents import passages
from saywhat.puns.resources.words import Text, word_indices

WRITTEN = Path(__file__).with_name("puns")
LONGEST_PROSE = 40  # Tokens.
HELD_OUT = 0.1

_QUOTED = re.compile(r'["“‘]')


@dataclass(frozen=True)
class Line:
    """A model-written pun, and its twins in the same style that have none."""

    style: str
    text: str
    pun: Example
    target: str | None
    twins: tuple[Example, ...]

    def is_target(self, words: str) -> bool:
        return self.target is not None and _plain(words) == _plain(self.target)


def marked_pun(name: str, bracketed: str, target: str = "") -> tuple[Text, Example]:
    """A text whose puns, one or two, are in brackets."""
    text = Text.of(re.sub(r"[][]", "", bracketed))
    puns = []
    for count, match in enumerate(re.finditer(r"\[(.+?)\]", bracketed)):
        start = match.start() - 2 * count
        inside = [i for i, at in enumerate(text.starts) if start <= at < start + len(match[1])]
        puns.append(max(inside, key=lambda i: _planted(text.tokens[i].lower(), target)))
    first, second = [*puns, None][:2]
    return text, Example(name, text.tokens, is_pun=True, pun=first, second=second, family=name)


def written(*, held_out: bool = False) -> list[Line]:
    """Parted by pun word, so that a held-out pun is no retelling of one that was learned."""
    lines = []
    for number, row in enumerate((WRITTEN / "train.tsv").read_text("utf-8").splitlines(), 1):
        style, bracketed, target, *others = row.split("\t")
        text, pun = marked_pun(f"written_{number}", bracketed, target.lower())
        twins = tuple(
            Example(f"{pun.id}_{place}", Text.of(twin).tokens, is_pun=False, family=pun.id)
            for place, twin in enumerate(others)
        )
        lines.append(Line(style, text.raw, pun, None if target == "-" else target, twins))
    return [line for line in lines if (lot(line.pun) < 1000 * HELD_OUT) == held_out]


def plain(name: str) -> list[Example]:
    """Model-written headlines and slogans that are no pun's twin."""
    texts = (WRITTEN / f"{name}.txt").read_text("utf-8").splitlines()
    return [
        Example(f"{name}_{n}", Text.of(text).tokens, is_pun=False) for n, text in enumerate(texts)
    ]


def mistyped(example: Example, rng: random.Random) -> Example:
    """With a letter lost, or two changed round: an odd word is not yet a pun."""
    tokens = list(example.tokens)
    if long := [i for i, token in enumerate(tokens) if len(token) > 3 and token.isalpha()]:
        index = rng.choice(long)
        word, at = tokens[index], rng.randrange(1, len(tokens[index]) - 1)
        tokens[index] = word[:at] + word[at + 1] + rng.choice(["", word[at]]) + word[at + 2 :]
    return replace(example, tokens=tuple(tokens))


def joined(one: Example, other: Example, joint: str) -> Example:
    """Two texts as one sentence, with the puns of both."""
    head = one.tokens[:-1] if one.tokens[-1] in ".!" else one.tokens
    head += Text.of(joint).tokens
    later = None if other.pun is None else len(head) + other.pun
    first, second = sorted([one.pun, later], key=lambda pun: pun is None)
    tokens = (*head, other.tokens[0].lower(), *other.tokens[1:])
    return Example(
        f"{one.id}+{other.id}", tokens, is_pun=first is not None, pun=first, second=second
    )


def jokes(data: Path, *, held_out: bool = False) -> list[Example]:
    """SemEval's training split, and non-puns in the forms of its jokes."""
    examples = [*semeval(data), *read_texts(WRITTEN / "non_puns.jsonl")]
    worded = [example for example in select(examples, "train") if word_indices(example.tokens)]
    return hold_out(worded, HELD_OUT)[held_out]


def semeval(data: Path) -> list[Example]:
    return read_labelled(sorted((data / "puns/semeval2017").glob("subtask[12]-*.xml")))


def interpreted(data: Path) -> list[Example]:
    """SemEval's training puns that have gold senses."""
    # Twins are looked for among all the test texts, not only those that have senses.
    examples = read_labelled(sorted((data / "puns/semeval2017").glob("subtask*.xml")))
    return [example for example in select(examples, "train") if example.senses]


def noncommercial_ids(data: Path) -> set[str]:
    licence = (data / "puns/semeval2017/LICENCE.md").read_text(encoding="utf-8")
    listed = re.search(r"\(CC BY-NC 4\.0\) licence:([\d\s]+)", licence)
    assert listed, "the licence no longer lists the jokes as it did"
    return {f"hom_{number}" for number in listed[1].split()}


def prose(data: Path) -> dict[str, list[Example]]:
    sources = real_paragraphs(data) | {
        "wikipedia": wikipedia(data / "normalization/kaggle_train.csv"),
        "wordnet": _wordnet_examples(),
    }
    return {name: cut(name, paragraphs) for name, paragraphs in sources.items()}


def real_paragraphs(data: Path, *, held_out: bool = False) -> dict[str, list[str]]:
    sources = {
        genre: [one for one in _unscored(data, genre) if _is_held_out(one) == held_out]
        for genre in real_text.TRAINABLE
    }
    return sources | {
        "dialogue": [paragraph for paragraph in sources["books"] if is_dialogue(paragraph)],
        "books": [paragraph for paragraph in sources["books"] if not is_dialogue(paragraph)],
    }


def is_dialogue(paragraph: str) -> bool:
    return bool(_QUOTED.match(paragraph))


def wikipedia(path: Path) -> list[str]:
    with path.open(encoding="utf-8", newline="") as file:
        sentences = groupby(csv.DictReader(file), key=lambda row: row["sentence_id"])
        return [" ".join(row["before"] for row in rows) for _, rows in sentences]


def _wordnet_examples() -> list[str]:
    """Short everyday sentences, most of them about a word that has other meanings too."""
    from nltk.corpus import wordnet31

    examples = {example for synset in wordnet31.all_synsets() for example in synset.examples()}
    return sorted(f"{text[0].upper()}{text[1:]}" for text in examples if len(text.split()) >= 3)


def _unscored(data: Path, genre: str) -> Iterator[str]:
    """The paragraphs that hold none of the sentences on which the normalizer is scored."""
    rows = (data / "normalization/real_sentences.jsonl").read_text("utf-8").splitlines()
    scored = [marked.parse(json.loads(row)["marked"])[0] for row in rows]
    for paragraph in real_text.paragraphs(data / "real_text", genre):
        if not any(sentence in paragraph for sentence in scored):
            yield paragraph


def cut(name: str, paragraphs: Iterable[str]) -> list[Example]:
    """As `find_all` cuts a document: sentences, alone and in pairs."""
    texts = dict.fromkeys(
        Text.of(paragraph[spans[0][0] : spans[-1][1]]).tokens
        for paragraph in paragraphs
        for spans in passages(paragraph)
    )
    return [
        Example(f"{name}_{number}", tokens, is_pun=False)
        for number, tokens in enumerate(texts)
        if len(tokens) <= LONGEST_PROSE and word_indices(tokens)
    ]


def _planted(part: str, target: str) -> tuple[bool, float, int]:
    """Greatest for the part of "egg-cellent" that is the pun: the one that "excellent" lacks."""
    shared = sum(block.size for block in SequenceMatcher(None, part, target).get_matching_blocks())
    return len(part) > 2, -shared / len(part), len(part)


def lot(pun: Example) -> int:
    """A number under 1,000, the same for all the puns on one word."""
    return _lot(pun.tokens[pun.pun].lower().removesuffix("s")[:5])


def _plain(words: str) -> str:
    return " ".join(words.lower().replace("’", "'").replace("-", " ").split())


def _is_held_out(paragraph: str) -> bool:
    return _lot(paragraph) < 1000 * HELD_OUT


def _lot(key: str) -> int:
    return int(real_text.checksum(key), 16) % 1000
