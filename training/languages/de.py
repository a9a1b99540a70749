"""German's marked sentences.

The treebank has few digits, so its words stand in for them: an inflected adjective shows the ending
that an ordinal would have in its place, and an indefinite article shows the form of a 1. A year can
stand where an adverb of time does, and a count where a word such as `viele` does.
"""

import random
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from saywhat.normalization.languages.de import GRAMMAR
from saywhat.normalization.languages.de.say import numerals
from training.languages.sources import Word, model_written, treebank

ROUNDS = 30

_TIMES = "heute gestern damals dann jetzt nun später bereits schon inzwischen wieder zunächst immer"
_AMOUNTS = "zwei drei vier fünf sechs acht zehn zwölf viele vielen einige einigen mehrere mehreren"
_ENDING = re.compile(r"e[mnrs]?$")


def sentences(data: Path) -> dict[str, tuple[list[str], float]]:
    parsed = list(treebank(data, "de"))
    chance = random.Random(0)
    return {
        "treebank adverbs": ([line for one in parsed for line in _years(*one, chance)], 1),
        "treebank amounts": ([line for one in parsed for line in _counts(*one, chance)], 0.5),
        "treebank digits": ([line for one in parsed for line in _digits(*one)], 1),
        "treebank adjectives": ([line for one in parsed for line in _ordinals(*one)], 0.3),
        "treebank articles": ([line for one in parsed for line in _ones(*one)], 0.3),
        "model-written": (model_written("de"), 2),
    }


def _marked(text: str, word: Word, written: str, spoken: str) -> str:
    return f"{text[: word.start]}⟦{written}|{spoken}⟧{text[word.end :]}"


def _digits(text: str, words: list[Word]) -> Iterator[str]:
    """A number is a count where it modifies the noun after it, and else may be a year."""
    for place, word in enumerate(words):
        if re.fullmatch(r"[1-9]\d{2,3}", word.form) and not re.match(r" ?\d", text[word.end :]):
            is_count = word.relation == "nummod" and word.head > place
            say = numerals.cardinal if is_count else numerals.year
            yield _marked(text, word, word.form, say(int(word.form)))


def _years(text: str, words: list[Word], chance: random.Random) -> Iterator[str]:
    """Also after a finite verb, where an encyclopedia has them, unless a bare noun follows."""
    for word, following in pairwise(words):
        year = chance.randrange(1100 if chance.random() < 0.4 else 1800, 2000)
        if word.form.lower() in _TIMES.split():
            yield _marked(text, word, str(year), numerals.year(year))
        elif word.features.get("Tense") == "Past" and following.tag in ("ADP", "DET", "VERB"):
            place = word._replace(start=word.end + 1)
            yield _marked(text, place, str(year), numerals.year(year))


def _counts(text: str, words: list[Word], chance: random.Random) -> Iterator[str]:
    """Half of them are round, as in the news."""
    for place, word in enumerate(words):
        is_amount = word.form.lower() in _AMOUNTS.split() or word.form.isdecimal()
        if is_amount and word.relation in ("nummod", "det", "amod") and word.head > place:
            for low, high in ((100, 1000), (1100, 2000), (2100, 30000)):
                count = round(chance.randrange(low, high), chance.choice((0, -2)))
                yield _marked(text, word, str(count), numerals.cardinal(count))


def _ordinals(text: str, words: list[Word]) -> Iterator[str]:
    """Only before a singular, as an ordinal nearly always is, and with no adverb of its own."""
    for place, word in enumerate(words[1:], 1):
        is_before_noun = word.relation == "amod" and word.head == place + 1
        if is_before_noun and words[word.head].features.get("Number") == "Sing":
            is_led = words[place - 1].tag in ("DET", "ADP")
            if is_led and word.form.islower() and (ending := _ENDING.search(word.form)):
                yield _marked(text, word, "2.", f"zweit{ending[0]}")


def _ones(text: str, words: list[Word]) -> Iterator[str]:
    """A genitive with no preposition is never written as a digit."""
    for place, word in enumerate(words):
        if word.lemma == "ein" and word.relation == "det" and word.form.lower().startswith("ein"):
            is_governed = words[place - 1].form.lower() in GRAMMAR["dat"] | GRAMMAR["gen"]
            if is_governed or word.features.get("Case") in ("Nom", "Acc"):
                yield _marked(text, word, "1", word.form.lower())
