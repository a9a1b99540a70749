"""What the classifier is told of doubtful words. Case is left out, since most input has none."""

from collections.abc import Mapping
from functools import lru_cache

from saywhat.normalization.engine.spoken.scanner import Offer
from saywhat.normalization.languages.en import GRAMMAR, LISTS
from saywhat.normalization.languages.en.spoken import units
from saywhat.normalization.languages.en.spoken.vocabulary import (
    GROUPS,
    LETTERS,
    NUMBER_WORDS,
    ORDINALS,
)

_BEFORE, _AFTER = 6, 4
_GROUPS = {
    **LISTS.groups("spoken/cues.tsv"),
    **{name: GROUPS[name] for name in ("possessive", "labelled", "dialled", "street", "period")},
    "function": GRAMMAR["function"],
    "dimension": GRAMMAR["dimension"],
    "number": NUMBER_WORDS,
    "ordinal": frozenset(ORDINALS),
    "letter": frozenset(LETTERS) - {"a", "i"},
    "unit": units.COUNTED - NUMBER_WORDS,
    "singular": units.SINGULARS,
}


def describe(offer: Offer, class_of: Mapping[str, str]) -> list[str]:
    stretch = offer.stretch
    keys, before, after = stretch.keys, stretch.earlier(_BEFORE), stretch.later(_AFTER)
    found = [
        f"rule={offer.rule}",
        f"offers {' '.join(offer.values)}",
        f"locale={stretch.habits.locale}",
        f"words={' '.join(keys[:3])}",
        f"opens={' '.join(keys[:2])}",
        f"first={keys[0]}",
        f"second={keys[len(keys) > 1]}",
        f"last={keys[-1]}",
        f"size={len(keys)}",
        f"bare={stretch.is_bare}",
        f"-2-1={before[1]} {before[0]}",
        f"+1+2={after[0]} {after[1]}",
    ]
    for side, words in (("-", before), ("+", after)):
        for distance, word in enumerate(words, 1):
            if word in ("", "\n", "\r", ".", "?", "!"):
                found.append(f"{side}{distance} ends")
                break
            found += _facts(side, min(distance, 3), word, class_of.get(word, ""))
    return found


@lru_cache(maxsize=1 << 13)
def _facts(side: str, distance: int, word: str, narrow: str) -> tuple[str, ...]:
    groups = [f"in {name}" for name, words in _GROUPS.items() if word in words]
    facts = [f"={word}", *groups]
    if narrow:
        facts += f"class {narrow}", f"class {narrow.partition('.')[0]}"
    near = [f"{side}{distance} {fact}" for fact in facts] if distance < 3 else []
    if distance == 1 and word.endswith(("s", "ed", "ing")):
        near.append(f"{side}1 ends in {word[-1]}")
    return (*near, *(f"near {fact}" for fact in facts if fact != "in function"))
