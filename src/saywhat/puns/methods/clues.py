"""What the two methods without labels share: which words count, and how clues add up."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from saywhat.puns.methods import Verdict, last_word, softmax
from saywhat.puns.resources.senses import WordNet, is_content
from saywhat.puns.resources.words import Tokens, word_indices

Clues = dict[int, dict[str, float]]  # By the index of each candidate word.

NEIGHBOURS = 20  # Words on each side that make a word's context. This keeps time linear.


def plain_clues(tokens: Tokens, wordnet: WordNet) -> Clues:
    """The content words that WordNet has, with the clues that need no context."""
    words = [index for index in word_indices(tokens) if is_content(tokens[index])]
    counts = Counter(tokens[index].lower() for index in words)
    return {
        index: {
            "distance_from_end": math.log(len(words) - place),
            "repeated": float(counts[tokens[index].lower()] > 1),
            "one_sense": float(len(entries) == 1),
            "commonness": math.log1p(sum(entry.count for entry in entries)),
            "senses": math.log(len(entries)),
        }
        for place, index in enumerate(words)
        if (entries := wordnet.entries(tokens[index]))
    }


def around(index: int, tokens: Tokens) -> Iterable[int]:
    near = range(max(0, index - NEIGHBOURS), min(len(tokens), index + NEIGHBOURS + 1))
    return (other for other in near if tokens[other].lower() != tokens[index].lower())


def weigh(tokens: Tokens, clues: Clues, weights: Mapping[str, float]) -> Verdict:
    if not clues:
        return last_word(tokens)
    logits = {i: sum(weights[name] * value for name, value in c.items()) for i, c in clues.items()}
    return Verdict(softmax(tokens, logits))


def closest_pair(tokens: Tokens, fits: Mapping[int, Sequence[float]]) -> Verdict:
    """The published rule: the pun is the word whose two best senses fit most equally."""
    ranked = {index: sorted(fit)[-2:] for index, fit in fits.items() if len(fit) > 1}
    if not ranked:
        return last_word(tokens)
    return Verdict(softmax(tokens, {i: second - best for i, (second, best) in ranked.items()}))
