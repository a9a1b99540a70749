"""How a word sounds: by CMUdict, or by a guess from its parts."""

import unicodedata
from collections import defaultdict
from functools import cache

from nltk.corpus.reader import CorpusReader

from saywhat.puns.resources.loading import find_corpus, read_data

Phones = tuple[str, ...]

# Shorter entries are often abbreviations, which are said letter by letter.
SHORTEST_PART = 4
SHORTEST_STEM = 3
LONGEST_WORD = 30
_HISSES = {"S", "Z", "SH", "ZH", "CH", "JH"}
_VOICELESS = {"P", "T", "K", "F", "TH", "S", "SH", "CH"}
_NO_STRESS = str.maketrans("", "", "012")
_SPELLINGS = {letters: tuple(phones.split()) for letters, phones in read_data("spellings.tsv")}


@cache
def load_cmudict() -> dict[str, list[Phones]]:
    """Stress is left out: puns move it freely."""
    words = defaultdict(list)
    with CorpusReader(find_corpus("cmudict"), ["cmudict"]).open("cmudict") as file:
        for line in file.read().splitlines():
            word, _, phones = line.split(maxsplit=2)
            words[word.lower()].append(tuple(phones.translate(_NO_STRESS).split()))
    return dict(words)


def pronounce(word: str) -> list[Phones]:
    """Empty for a word in another alphabet."""
    plain = unicodedata.normalize("NFKD", word.lower().replace("’", "'"))
    if known := load_cmudict().get(plain):
        return known
    letters = "".join(letter for letter in plain if "a" <= letter <= "z")[:LONGEST_WORD]
    guessed = load_cmudict().get(letters) or _inflected(letters) or [guess(letters)]
    return [phones for phones in guessed if phones]


def _inflected(letters: str) -> list[Phones]:
    """CMUdict lacks many regular forms of its words, such as "kneaded"."""
    for ending in ("d", "ed", "s", "es"):
        stem = letters.removesuffix(ending)
        is_form = stem != letters and len(stem) >= SHORTEST_STEM and letters[-2:] != "ss"
        if is_form and (ending != "d" or stem[-1] == "e") and stem in load_cmudict():
            return [phones + _ending(ending[-1], phones[-1]) for phones in load_cmudict()[stem]]
    return []


def _ending(letter: str, last_phone: str) -> Phones:
    voiced, voiceless, alike = ("D", "T", {"D", "T"}) if letter == "d" else ("Z", "S", _HISSES)
    if last_phone in alike:
        return "IH", voiced
    return (voiceless if last_phone in _VOICELESS else voiced,)


def guess(letters: str) -> Phones:
    """Covers a coined word with the fewest dictionary words and groups of letters."""
    covers: list[list[Phones]] = [[]]
    for end in range(1, len(letters) + 1):
        choices = [
            [*covers[start], phones]
            for start in reversed(range(end))
            if (phones := _part(letters, start, end)) is not None
        ]
        covers.append(min(choices, key=len))
    phones = tuple(phone for part in covers[-1] for phone in part)
    return tuple(phone for i, phone in enumerate(phones) if i == 0 or phone != phones[i - 1])


def _part(letters: str, start: int, end: int) -> Phones | None:
    part = letters[start:end]
    anchored = f"{'^' * (start == 0)}{part}{'$' * (end == len(letters))}"
    for spelling in (anchored, part):
        if spelling in _SPELLINGS:
            return _SPELLINGS[spelling]
    if len(part) >= SHORTEST_PART and part in load_cmudict():
        return load_cmudict()[part][0]
    return None
