"""What the classifiers know of English: of a word, of a number's affixes, and of a neighbour.

A stored model holds these names, so the meaning of one must never change.
"""

from collections.abc import Iterator
from functools import cache

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.common.roman import ROMAN, roman_value
from saywhat.normalization.languages.en import CUES, GRAMMAR, dictionary, tables
from saywhat.normalization.languages.en.units import Units

LINKS = GRAMMAR["before a cue"]
"""What stands between a cue and its number: `code is #`, `order no. `."""

_ROMAN = late(ROMAN)
_WORD = late(r"\p{L}+")


def word_key(text: str) -> str:
    """`Dr.` as typed and `dr` as in the corpus are one word; `US` and `us` are two."""
    word = text.strip().rstrip("-.").removesuffix("'s")
    return word.lower() if word.istitle() and len(word) > 1 else word


def describe_affixes(affixes: list[str], units: Units) -> Iterator[str]:
    """Of what stands before, between and after a token's digits."""
    prefix, suffix = affixes[0], affixes[-1]
    for side, affix in (("prefix", prefix), ("suffix", suffix)):
        if affix:
            yield f"{side}={affix[:12]}"
            if affix in tables.CURRENCIES:
                yield f"{side} is currency"
    if suffix and units.parse(suffix):
        yield "suffix is unit"
    if any(word.lower() in tables.MONTHS for word in _WORD.findall(" ".join(affixes))):
        yield "has month"


def describe_word(word: str) -> dict[str, float]:
    lower = word.lower()
    features: dict[str, float] = {f"word={word}": 1}
    if not word.replace(".", "").isalpha():
        return features
    costs = dictionary.letter_costs(lower.removesuffix("s") if word[:-1].isupper() else lower)
    sounds = "".join(
        "v" if letter in "aeiou" else "y" if letter == "y" else "c" for letter in lower
    )
    features |= {
        "letters": len(word),
        "vowels": sounds.count("v"),
        "vowel share": sounds.count("v") / len(sounds),
        "consonant run": max(map(len, sounds.replace("y", "v").split("v"))),
        "mean cost": sum(costs) / len(costs),
        "highest cost": max(costs),
        "opening cost": sum(costs[:3]),
        "closing cost": sum(costs[-2:]),
        f"sounds={sounds[:6]}": 1,
        f"starts={lower[:1]}": 1,
        f"ends={lower[-1:]}": 1,
    }
    stem, is_roman = word.removesuffix("s"), _ROMAN.fullmatch(word) is not None
    facts = {
        "in dictionary": dictionary.is_word(lower),
        "spelled in dictionary": dictionary.is_spelled(lower)
        or dictionary.is_spelled(stem.lower()),
        "initialism": stem.upper() in tables.INITIALISMS,
        "acronym": stem.upper() in tables.ACRONYMS,
        "function word": lower in GRAMMAR["function"],
        "roman": is_roman,
        "small roman": is_roman and roman_value(word) < 40,
    }
    return features | {fact: 1 for fact, holds in facts.items() if holds}


def describe_adjacent_word(place: str, word: str) -> Iterator[str]:
    lower = word.lower()
    yield f"{place} ends={lower[-1:] if lower.endswith('s') else lower[-2:]}"
    if len(word) == 1:
        yield f"{place} is letter"
    elif dictionary.is_word(lower):
        yield f"{place} {'is shouted' if word.isupper() else 'in dictionary'}"


@cache
def groups() -> dict[str, list[str]]:
    """For each word, the groups of cues that it is in."""
    listed = CUES | {name: GRAMMAR[name] for name in ("function", "determiner")}
    found: dict[str, list[str]] = {}
    for group, words in listed.items():
        for word in words:
            found.setdefault(word, []).append(group)
    return found
