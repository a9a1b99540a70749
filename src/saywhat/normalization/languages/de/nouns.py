"""What is known of a noun. A compound goes by its last part."""

from functools import lru_cache

from saywhat.normalization.languages.de import GRAMMAR, LISTS

_SHORTEST_PART = 3
_SHORTEST_CUE = 4
"""Of a compound's last part that puts it in a group: `Pakistan` is no TAN."""
_GENDERS = {noun: gender for gender, nouns in LISTS.groups("nouns.tsv").items() for noun in nouns}
_GROUPS = {
    word: frozenset(group for group, members in GRAMMAR.items() if word in members)
    for words in GRAMMAR.values()
    for word in words
}
_OF_COMPOUNDS = {
    "label",
    "identifier",
    "dated",
    "counted",
    "also one",
    "ranked",
    "scoring",
    "contest",
}
_UNSHIFTED = str.maketrans("äöü", "aou")
_PLURAL_ENDINGS = ("n", "en", "e", "er", "ern", "s", "nen", "se", "")


def _last_part(word: str) -> str:
    return word.lower().rstrip(".-").rpartition("-")[2]


def _heads(part: str) -> list[str]:
    """Longest first."""
    return [part, *[part[at:] for at in range(_SHORTEST_PART, len(part) - _SHORTEST_PART + 1)]]


@lru_cache(maxsize=1 << 12)
def gender(noun: str) -> str:
    """`m`, `f`, `n`, `p` for a plural, or empty where it is not known."""
    part = _last_part(noun)
    suffixes = (f"-{part[at:]}" for at in range(2, len(part)))
    return next(filter(None, map(_GENDERS.get, (*_heads(part), *suffixes))), "")


def gender_of_plural(noun: str) -> str:
    """That of its singular, where the list has it: `Flügen` is `m`."""
    part = _last_part(noun)
    stems = (head.removesuffix(ending) for head in _heads(part) for ending in _PLURAL_ENDINGS)
    found = (_GENDERS.get(one) for stem in stems for one in (stem, stem.translate(_UNSHIFTED)))
    return next((one for one in found if one and one != "p"), "")


def is_singular(noun: str) -> bool:
    """For certain: `Bau`, but not `Lehrer` or `Wagen`, whose plurals look the same."""
    listed = next(filter(_GENDERS.get, _heads(_last_part(noun))), "")
    is_listed = _GENDERS.get(listed, "p") != "p" and not listed.endswith(("er", "en", "el", "e"))
    return is_listed or noun.endswith(("ung", "heit", "keit", "schaft", "ion"))


def is_typed_small(word: str) -> bool:
    """Whether a word without a capital can only be a noun, as in `seit 1 woche`."""
    is_listed = word in _GENDERS or not groups(word).isdisjoint(("counted", "measure"))
    return is_listed and word not in GRAMMAR["also no noun"]


def is_genitive(noun: str) -> bool:
    """Of a masculine or a neuter: `Grades`, but not `Kreis`."""
    part = _last_part(noun)
    stems = {part.removesuffix("s"), part.removesuffix("es")} - {part}
    return not gender(part) and any(gender(stem) in ("m", "n") for stem in stems)


@lru_cache(maxsize=1 << 13)
def groups(word: str) -> frozenset[str]:
    """Those of `grammar.tsv` that a word is in."""
    part = _last_part(word)
    found = _GROUPS.get(word.lower(), frozenset()) | _GROUPS.get(part, frozenset())
    for head in _heads(part) if word[:1].isupper() or part.endswith("nummer") else ():
        if head in _GROUPS and len(head) >= _SHORTEST_CUE:
            found |= _GROUPS[head] & _OF_COMPOUNDS
    return found | {"identifier"} if part.endswith("nr") else found
