"""The only module that knows WordNet. All keys are those of version 3.1."""

import threading
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from nltk.corpus.reader.wordnet import WordNetCorpusReader

from saywhat.puns.resources.loading import find_corpus, read_data
from saywhat.puns.resources.words import Text, Tokens
from saywhat.puns.results import Sense

PARTS_OF_SPEECH = "nvar"
MOST_RELATED = 20

FUNCTION_WORDS = frozenset(word for [word] in read_data("function_words.txt"))


@dataclass(frozen=True, eq=False)
class Entry:
    """One sense of one lemma."""

    key: str
    lemma: str
    pos: str
    gloss: str
    examples: tuple[str, ...]
    synonyms: tuple[str, ...]
    field: str  # Its lexicographer's file, such as noun.food.
    rank: int  # Among the lemma's senses in this part of speech; 0 is the commonest.
    count: int  # In WordNet's tagged texts.
    is_name: bool
    synset: Any

    @property
    def words(self) -> list[str]:
        return self.lemma.replace("-", "_").split("_")

    def definition(self) -> Tokens:
        return Text.of(f"{self.lemma.replace('_', ' ')}: {self.gloss}").tokens

    def as_sense(self) -> Sense:
        return Sense(self.key, self.lemma.replace("_", " "), self.gloss)


class _Reader(WordNetCorpusReader):  # type: ignore[misc]
    def map_wn(self, version: str = "wordnet") -> None:
        """NLTK would spend seconds here, and need WordNet 3.0, to serve other languages."""


class WordNet:
    def __init__(self) -> None:
        self._reader = _Reader(find_corpus("wordnet31"), omw_reader=False)
        self._lock = threading.RLock()  # The reader seeks in files that it keeps open.
        with self._reader.open("cntlist.rev") as file:
            rows = [line.split() for line in file.read().splitlines()]
        self._sense_counts = {row[0]: int(row[-1]) for row in rows}
        self._lemma_counts: Counter[str] = Counter()
        for key, count in self._sense_counts.items():
            self._lemma_counts[lemma_of(key)] += count
        self.lemmas = lru_cache(maxsize=200_000)(self._lemmas)
        self.of_lemma = cache(self._of_lemma)

    def entries(self, word: str) -> list[Entry]:
        """The senses of every lemma that this word can be a form of."""
        return [entry for lemma, pos in self.lemmas(word) for entry in self.of_lemma(lemma, pos)]

    def count(self, word: str) -> int:
        return max((self._lemma_counts[lemma] for lemma, _ in self.lemmas(word)), default=0)

    def stem(self, word: str) -> str:
        """One lemma for all the forms of a word."""
        lemmas = (lemma for lemma, _ in self.lemmas(word))
        return min(lemmas, key=len, default=word.lower())

    def related(self, entry: Entry) -> list[str]:
        """The names and glosses of the senses next to this one."""
        synset = entry.synset
        with self._lock:
            derived = [
                d.synset() for x in synset.lemmas() for d in x.derivationally_related_forms()
            ]
            near = [
                *sorted(synset.hypernyms() + synset.topic_domains() + synset.part_holonyms()),
                *sorted(derived),
                *sorted(synset.similar_tos() + synset.part_meronyms() + synset.hyponyms()),
            ]
        return [f"{' '.join(s.lemma_names())} {s.definition()}" for s in near[:MOST_RELATED]]

    def _lemmas(self, word: str) -> tuple[tuple[str, str], ...]:
        # The public `morphy` gives one lemma only, and "axes" has three.
        return tuple(
            (lemma, pos)
            for pos in PARTS_OF_SPEECH
            for lemma in self._reader._morphy(word.lower().replace(" ", "_"), pos)
        )

    def _of_lemma(self, lemma: str, pos: str) -> tuple[Entry, ...]:
        with self._lock:
            found = {sense.key(): sense for sense in self._reader.lemmas(lemma, pos)}
        return tuple(
            Entry(
                key=key,
                lemma=lemma,
                pos=pos,
                gloss=sense.synset().definition(),
                examples=tuple(sense.synset().examples()),
                synonyms=tuple(n for n in sense.synset().lemma_names() if n.lower() != lemma),
                field=sense.synset().lexname(),
                rank=rank,
                count=self._sense_counts.get(key, 0),
                is_name=not sense.name().islower(),
                synset=sense.synset(),
            )
            for rank, (key, sense) in enumerate(found.items())
        )


@cache
def load_wordnet() -> WordNet:
    return WordNet()


def lemma_of(key: str) -> str:
    return key.partition("%")[0]


def is_content(word: str) -> bool:
    return len(word) > 1 and word.isalpha() and word.lower() not in FUNCTION_WORDS


@lru_cache(maxsize=50_000)
def gloss_words(entry: Entry) -> frozenset[str]:
    return frozenset(Text.of(" ".join([entry.gloss, *entry.examples]).lower()).tokens)


@lru_cache(maxsize=50_000)
def signature(entry: Entry) -> frozenset[str]:
    """Glosses are short, so synonyms and the glosses of related senses count too."""
    wordnet = load_wordnet()
    related = Text.of(" ".join([*entry.synonyms, *wordnet.related(entry)])).tokens
    return frozenset(wordnet.stem(w) for w in {*gloss_words(entry), *related} if is_content(w))
