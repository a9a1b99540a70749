"""Training examples, from corpus sentences and from the sentences written for speech."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from saywhat.normalization.classifier.model import is_four_digits, plain_kind
from saywhat.normalization.corpus import disputes, files, precut
from saywhat.normalization.corpus.files import Row, Sentence
from saywhat.normalization.corpus.typed import as_typed
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages import en
from saywhat.normalization.languages.en.features import word_key

_MARK = re.compile(r"\{([^{}|]+)\|([A-Z]+)\}")
_WORD = re.compile(r"[^\W\d]+(?:'[^\W\d]+)?")
_SPELLED = (Kind.LETTERS, Kind.VERBATIM)
_VARIANTS = 2
_BORROWED = re.compile(r"[1-9]\d{2,5}|\d0s|[IVX]+|Sun|Sat|Mon|Wed|Mar|Jan")
_BORROWED_WEIGHT = 0.4


class Source(NamedTuple):
    sentences: Iterable[Sentence]
    style: Style
    weight: float = 1.0


class Example(NamedTuple):
    token: Token
    kind: Kind
    convention: str
    weight: float
    seen: str | None = None


class WordTables:
    """How training saw each word. Numbers are never looked up: their readers generalize."""

    def __init__(self) -> None:
        self._spellings: defaultdict[str, Counter[bool]] = defaultdict(Counter)
        self._readings: defaultdict[tuple[Kind, str], Counter[str | None]] = defaultdict(Counter)
        self._plain: Counter[str] = Counter()

    def count(self, sentence: Sentence, style: Style) -> None:
        for place, row in enumerate(sentence):
            if row.label is Kind.PLAIN and row.spoken == row.written and plain_kind(row.written):
                self._plain[row.written] += 1
            elif row.label in (Kind.PLAIN, *_SPELLED) and _WORD.fullmatch(row.written.rstrip("-.")):
                self._spellings[word_key(row.written)][row.label in _SPELLED] += 1
                token = files.token_at(sentence, place)
                kind = kind_of(row, token, style)
                is_regular = precut.read(token, kind, style) == row.spoken
                self._readings[kind, row.written.removesuffix(".")][
                    None if is_regular else row.spoken
                ] += 1

    def close(self, styles: list[Style]) -> None:
        """Adds the dictionary words, of which only the exceptions need an entry."""
        for word, count in self._plain.items():
            if word_key(word) in self._spellings:
                self._spellings[word_key(word)][False] += count
            is_respelled = styles[0].read(Token(word), Kind.PLAIN) != word
            if is_respelled or (Kind.PLAIN, word) in self._readings:
                self._readings[Kind.PLAIN, word][word if is_respelled else None] += count
        for key, counts in list(self._spellings.items()):
            if plain_kind(key) and counts[True] * 20 <= counts[False]:
                del self._spellings[key]

    def seen(self, text: str, without: Kind | None = None) -> str | None:
        """A training token leaves itself out, so that it looks as a new token will."""
        counts = self._spellings.get(word_key(text))
        if counts is None:
            return None
        spelled = counts[True] - (without in _SPELLED)
        said = counts[False] - (without is not None and files.class_of(without) is Kind.PLAIN)
        if spelled > 0 and said > 0:
            return (
                "both"
                if max(spelled, said) < 4 * min(spelled, said)
                else "mostly " + ("spelled" if spelled > said else "said")
            )
        return "spelled" if spelled > 0 else "said" if said > 0 else None

    def all_seen(self) -> dict[str, str]:
        return {word: seen for word in self._spellings if (seen := self.seen(word))}

    def learned(self) -> dict[str, dict[str, str]]:
        learned: dict[str, dict[str, str]] = {}
        for (kind, word), counts in self._readings.items():
            if (spoken := counts.most_common(1)[0][0]) not in (None, "sil"):
                learned.setdefault(kind, {})[word] = spoken
        return learned


def kind_of(row: Row, token: Token, style: Style) -> Kind:
    """The corpus calls PLAIN what we tell apart: its reading shows which it is."""
    label = row.label or Kind.PLAIN
    if label is not Kind.PLAIN or row.spoken == row.written:
        return label
    for kind in files.kinds_of(label):
        if (precut.read(token, kind, style) or "").replace(" ", "") == row.spoken.replace(" ", ""):
            return kind
    return label


def from_corpus(source: Source, tables: WordTables) -> Iterator[Example]:
    for sentence in source.sentences:
        for place, row in enumerate(sentence):
            gated = plain_kind(row.written)
            if gated is Kind.PUNCT or (gated and not tables.seen(row.written)):
                continue
            token = files.token_at(sentence, place)
            kind = kind_of(row, token, source.style)
            example = Example(token, kind, "corpus", source.weight, tables.seen(row.written, kind))
            yield example
            if _suits_speech(sentence, place, example):
                yield example._replace(
                    convention="speech", weight=example.weight * _BORROWED_WEIGHT
                )
            if (typed := as_typed(row)) != row.written.strip():
                yield example._replace(token=token._replace(text=typed))


def _suits_speech(sentence: Sentence, place: int, example: Example) -> bool:
    """Whether a listener would agree with the corpus: on most years, counts and Roman numerals."""
    if example.kind in (Kind.DATE, Kind.CARDINAL, Kind.ORDINAL, Kind.PLAIN):
        is_ambiguous = _BORROWED.fullmatch(example.token.text) is not None
        return is_ambiguous and disputes.at(sentence, place) is None
    return False


def from_speech(tables: WordTables, seed: int) -> Iterator[Example]:
    """Each marked token, and copies with other digits, so that context counts above value."""
    chance = random.Random(seed)
    for name in sorted(path.name for path in (en.LISTS.folder / "sentences").iterdir()):
        for line in en.LISTS.lines(f"sentences/{name}"):
            for mark in _MARK.finditer(line):
                before, after = (
                    _MARK.sub(r"\1", side) for side in (line[: mark.start()], line[mark.end() :])
                )
                text, kind = mark[1], Kind(mark[2])
                texts = [text]
                if text.isdecimal() and kind is not Kind.TIME:
                    texts += [_vary(text, kind, chance) for _ in range(_VARIANTS)]
                for one in texts:
                    weight = 1 if len(texts) > 1 else 2
                    example = Example(
                        Token(one, before, after), kind, "speech", weight, tables.seen(one)
                    )
                    yield example
                    # Both conventions agree here, and the corpus has few counts like years.
                    if one is text and is_four_digits(text) and kind in (Kind.DATE, Kind.CARDINAL):
                        yield example._replace(convention="corpus")


def _vary(digits: str, kind: Kind, chance: random.Random) -> str:
    if kind is Kind.DATE or len(digits) < 3:
        return digits[:-1] + str(chance.randrange(10))
    if kind is Kind.CARDINAL and digits.endswith("00"):
        return str(chance.randrange(1, 10)) + digits[1:]
    if len(digits) == 4 and chance.random() < 0.4:
        return str(chance.randrange(1000, 2100))
    return str(chance.randrange(10 ** (len(digits) - 1), 10 ** len(digits)))
