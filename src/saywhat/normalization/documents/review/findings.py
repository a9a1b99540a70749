"""Unsure readings and unknown names, in groups. Memory grows with the vocabulary alone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

import regex

from saywhat.normalization.documents import vocabulary
from saywhat.normalization.engine.tokens import Candidates, kind_of
from saywhat.normalization.markup.lexicon import LONGEST_ENTRY
from saywhat.normalization.normalizer import Normalizer, language_of, scan, weigh
from saywhat.normalization.results import Alternative, Span

SURE = 0.98
FREQUENT = 3

_CONTEXT = 40
_CAPITALIZED = regex.compile(
    r"(?<![\p{L}\p{M}\p{N}]|\p{L}['’])(?:\p{L}['’])?\p{Lu}\p{M}*+\p{Ll}[\p{L}\p{M}]++"
    r"(?!\p{N}|['’](?!s\b)\p{L})"
)
_APOSTROPHE = regex.compile("['’]")


@dataclass
class Finding:
    written: str
    spoken: str
    reason: Literal["unsure", "name"]
    count: int = 0
    example: str = ""
    """Where the reading is least sure, or where the name is first met in mid-sentence."""
    confidence: float = 1.0
    alternatives: list[Alternative] = field(default_factory=list)
    risk: float = 0.0
    """How many of the unsure readings are likely to be wrong."""


def find(
    normalizer: Normalizer, texts: Iterable[str], known: Collection[str]
) -> tuple[list[Finding], list[Finding]]:
    """Unsure readings, riskiest first, and names, commonest first. `known` are the lexicon's."""
    readings: dict[tuple[str, str], Finding] = {}
    counts: Counter[str] = Counter()
    examples: dict[str, str] = {}
    language = language_of(normalizer)
    knows, title = language.knows, vocabulary.pattern(language, "title")
    in_sentence = regex.compile(rf"(?<=(?:[\p{{L}},;]|\b(?=\p{{Lu}}){title}\.) [_*]?)")
    for text in texts:
        spans = normalizer.analyze(text)
        rewritten = {place for span in spans for place in range(span.start, span.end)}
        left = [one for one in left_as_written(normalizer, text) if one.start not in rewritten]
        for span in (*spans, *left):
            _note(span, text, readings)
        for word in _CAPITALIZED.finditer(text):
            if word.start() not in rewritten and not knows(_APOSTROPHE.sub("", word[0].lower())):
                counts[word[0]] += 1
                if word[0] not in examples and in_sentence.match(text, word.start()):
                    examples[word[0]] = _example(text, *word.span())
    unsure = sorted((one for one in readings.values() if one.risk), key=lambda one: -one.risk)
    listed = {*known, *(one.written for one in unsure)}
    names = [
        Finding(name, name, "name", count, examples[name])
        for name, count in counts.most_common()
        if count >= FREQUENT and name in examples and listed.isdisjoint((name, name.lower()))
    ]
    return unsure, names


def left_as_written(normalizer: Normalizer, text: str) -> Iterator[Span]:
    """These have no span of their own, and the classifier leaves a word when it is most unsure."""
    found = [one for one in scan(normalizer, text) if _may_be_left(one)]
    for one, odds in zip(found, weigh(normalizer, found), strict=True):
        shares: defaultdict[str, float] = defaultdict(float)
        kinds: dict[str, str] = {}
        for kind in sorted(odds, key=lambda kind: -odds[kind]):
            kinds.setdefault(one.readings[kind], kind_of(kind))
            shares[one.readings[kind]] += odds[kind]
        written = one.token.text
        confidence = round(shares.pop(written, 0), 4)
        others = tuple(
            Alternative(spoken, kinds[spoken], round(share, 4))
            for spoken, share in sorted(shares.items(), key=lambda item: -item[1])
        )
        yield Span(one.start, one.end, written, written, "PLAIN", confidence, alternatives=others)


def _may_be_left(candidates: Candidates) -> bool:
    readings = set(candidates.readings.values())
    return len(readings) > 1 and candidates.token.text in readings


def _note(span: Span, text: str, readings: dict[tuple[str, str], Finding]) -> None:
    written, spoken = " ".join(span.written.split()), span.spoken.strip()
    if not span.alternatives or not 0 < len(written) <= LONGEST_ENTRY:
        return
    found = readings.setdefault((written, spoken.lower()), Finding(written, spoken, "unsure"))
    found.count += 1
    if span.confidence < SURE:
        found.risk += 1 - span.confidence
    if span.confidence < min(SURE, found.confidence):
        found.spoken, found.confidence = spoken, span.confidence
        found.example = _example(text, span.start, span.end)
        found.alternatives = [replace(one, spoken=one.spoken.strip()) for one in span.alternatives]


def _example(text: str, start: int, end: int) -> str:
    """Whole words on both sides."""
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    if start > _CONTEXT:
        before = f"…{before.partition(' ')[2]}"
    if end + _CONTEXT < len(text):
        after = f"{after.rpartition(' ')[0]}…"
    return " ".join(f"{before}{text[start:end]}{after}".split())
