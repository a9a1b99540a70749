"""The sound-alike word, as SemEval's gold senses give it. Only scoring lemmatizes a target."""

from saywhat.puns.corpus.examples import Example
from saywhat.puns.resources.senses import lemma_of, load_wordnet


def target_lemmas(example: Example) -> set[str]:
    """The second set of a heterographic pun is its target's. A homographic pun has none."""
    if example.senses is None:
        return set()
    written, heard = ({lemma_of(key) for key in keys} for keys in example.senses)
    # SemEval's ids tell the kind. In other corpora, two sets with no lemma in common do.
    kind = example.id.partition("_")[0]
    return heard if kind == "het" or (kind != "hom" and not written & heard) else set()


def is_target(word: str, example: Example) -> bool:
    lemmas = {word.lower().replace(" ", "_"), *(lemma for lemma, _ in load_wordnet().lemmas(word))}
    return bool(lemmas & target_lemmas(example))
