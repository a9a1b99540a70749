"""The idioms, phrasal verbs and compounds in which a word stands, as far as WordNet has them."""

from collections.abc import Iterator
from itertools import product

from saywhat.puns.resources.senses import Entry, load_wordnet
from saywhat.puns.resources.words import Tokens

MOST_WORDS = 5
LONGEST_OBJECT = 3
PARTICLES = frozenset(
    "about across along apart around aside away back down in off on out over through up".split()
)
POSSESSIVES = frozenset("my your his her its our their".split())
REFLEXIVES = frozenset("myself yourself himself herself itself ourselves themselves".split())
_AS_LISTED = dict.fromkeys(POSSESSIVES, "one's") | dict.fromkeys(REFLEXIVES, "oneself")


def phrase_senses(tokens: Tokens, index: int) -> list[Entry]:
    words = [token.lower() for token in tokens if token != "-"]
    index -= tokens[:index].count("-")
    found = [entry for run in _runs(words, index) for entry in _senses(run)]
    found += [e for pair in _parted(words, index) for e in _senses(pair) if e.pos == "v"]
    return [entry for entry in dict.fromkeys(found) if not entry.is_name]


def _runs(words: list[str], index: int) -> Iterator[list[str]]:
    for start in range(max(0, index + 1 - MOST_WORDS), index + 1):
        for end in range(max(index + 1, start + 2), min(len(words), start + MOST_WORDS) + 1):
            yield words[start:end]


def _parted(words: list[str], index: int) -> Iterator[list[str]]:
    """A verb and its particle with an object between them, as in "put the book down"."""
    for gap in range(2, LONGEST_OBJECT + 2):
        for verb, particle in ((index, index + gap), (index - gap, index)):
            inside = verb >= 0 and particle < len(words)
            if inside and words[particle] in PARTICLES and "".join(words[verb:particle]).isalpha():
                yield [words[verb], words[particle]]


def _senses(words: list[str]) -> Iterator[Entry]:
    """A verb is inflected at the phrase's start. WordNet itself undoes a plural at its end."""
    wordnet, (first, *rest) = load_wordnet(), words
    listed = [_AS_LISTED.get(word, word) for word in rest]
    for joiner, tail in product("_-", (rest, listed)):
        yield from wordnet.entries(joiner.join([first, *tail]))
        for lemma, pos in wordnet.lemmas(first):
            if pos == "v":
                yield from (e for e in wordnet.entries(joiner.join([lemma, *tail])) if e.pos == pos)
