"""Words that are made up for a pun, such as "purrfect" and "egg-cellent"."""

from saywhat.puns.meaning.pronunciation import LONGEST_WORD, load_cmudict
from saywhat.puns.meaning.scene import Scene
from saywhat.puns.meaning.sounds import SoundIndex
from saywhat.puns.resources.embedding import Embedder
from saywhat.puns.resources.senses import FUNCTION_WORDS, is_content, load_wordnet
from saywhat.puns.resources.words import Tokens

NEAR_A_PHONE = 0.13  # For each hyphen: how near joined words must sound to one, to play on it.
SHORTEST_PART = 3
LETTER_WORTH = 0.04  # Against nearness of meaning.


def join_hyphenated(tokens: Tokens, index: int, sounds: SoundIndex) -> tuple[Tokens, int]:
    """Makes one token of "a-moo-sing", but leaves "well-heeled" and "post-sale" in parts."""
    start, end = index, index + 1
    while start >= 2 and tokens[start - 1] == "-" and tokens[start - 2].isalpha():
        start -= 2
    while end + 1 < len(tokens) and tokens[end] == "-" and tokens[end + 1].isalpha():
        end += 2
    parts, whole = tokens[start:end:2], "".join(tokens[start:end])
    if len(parts) == 1 or any(load_wordnet().lemmas(mark.join(parts)) for mark in "-_"):
        return tokens, index
    near = NEAR_A_PHONE * (len(parts) - 1)
    if all(map(_is_word, parts)) and not any(
        alike.distance <= near * len(alike.phones) for alike in sounds.near(whole)
    ):
        return tokens, index
    return [*tokens[:start], whole, *tokens[end:]], start


def planted_word(scene: Scene, target: str, embedder: Embedder) -> str | None:
    """The word that a coinage has worked into its target: the "purr" of "purrfect"."""
    letters = scene.word.lower()[:LONGEST_WORD]
    parts = letters.split("-") if "-" in letters else _stretches(letters, target.lower())
    words = [part for part in parts if is_content(part) and _is_word(part)]
    if not words:
        return None
    backing = scene.backing(embedder.words(words)).amax(1).tolist()
    return max(zip(words, backing, strict=True), key=lambda w: w[1] + LETTER_WORTH * len(w[0]))[0]


def _stretches(letters: str, target: str) -> list[str]:
    ends = range(len(letters) + 1)
    stretches = [letters[start:end] for start in ends for end in ends[start + SHORTEST_PART :]]
    return [stretch for stretch in stretches if stretch not in target]


def _is_word(part: str) -> bool:
    word = part.lower()
    is_known = word in load_cmudict() and bool(load_wordnet().lemmas(word))
    return word in FUNCTION_WORDS or (len(word) >= SHORTEST_PART and is_known)
