"""The facts by which the trees choose a kind and a form."""

from collections.abc import Iterator
from unicodedata import category

from saywhat.normalization.engine.tokens import Candidates
from saywhat.normalization.languages.de import nouns, phrases


def describe(candidates: Candidates) -> Iterator[str]:
    token = candidates.token
    before, after = phrases.words_in(token.before), phrases.words_in(token.after)
    near = {
        "-1": before[-1:],
        "-2": before[-2:-1],
        "+1": after[:1],
        "+2": after[1:2],
        "governor": phrases.governor(token.before)[-1:],
    }
    for place, words in near.items():
        yield from _of_word(place, words[0]) if words else [f"{place} is missing"]
    if noun := phrases.ranked_noun(token.after):
        yield f"noun is {nouns.gender(noun)}"
        yield from (f"noun in {group}" for group in nouns.groups(noun))
    if token.text.isdecimal():
        yield f"digits={min(len(token.text), 9)}"
        yield f"zeros={min(len(token.text) - len(token.text.rstrip('0')), 3)}"
        yield f"opens with {token.text[:2]}"
    if phrases.speaks_of_a_score(token):
        yield "score"


def _of_word(place: str, word: str) -> Iterator[str]:
    if word[0].isdecimal():
        yield f"{place} has {min(len(word), 5)} digits"
        return
    yield f"{place}={word.lower()}"
    yield f"{place} is {category(word[0])}"
    yield f"{place} ends in {word[-2:]}"
    yield from (f"{place} in {group}" for group in nouns.groups(word))
