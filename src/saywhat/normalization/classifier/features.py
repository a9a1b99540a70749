"""What the classifier knows of a token. A feature is a name and a number.

A model stores the names that it uses and ignores all others, so features may be added without
breaking a stored model. The meaning of a name must never change.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from saywhat.normalization import dictionary, wordlists
from saywhat.normalization.readers import date, money, numbers, units
from saywhat.normalization.styles import STYLES
from saywhat.normalization.tokens import Token

Features = dict[str, float]
Part = tuple[str, str]
"""An aspect of a token, such as `-1`, and the text that decides it. Parts recur, and are cached."""

PUBLISHED_WIDTH = 30

_ATOM = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*|\S")
_DIGITS = re.compile(r"\d+")
_RUNS = re.compile(r"(.)\1+")
_LONG_RUNS = re.compile(r"(.)\1{4,}")
_SHAPES = {
    **dict.fromkeys(range(ord("a"), ord("z") + 1), "a"),
    **dict.fromkeys(range(ord("A"), ord("Z") + 1), "A"),
    **dict.fromkeys(range(ord("0"), ord("9") + 1), "9"),
    ord("é"): "a",
    ord("–"): "-",
    ord("−"): "-",
}
# What stands between a cue and its number: `code is #`, `order no. `.
_LINKS = frozenset({"is", "was", "number", "no", "in", "of", "the", "a"})


def published_parts(token: Token, corpus: bool, seen: str | None) -> list[Part]:
    """The baseline: the character codes of the token and of its two neighbours."""
    before, after = token.before.split()[-1:], token.after.split()[:1]
    return [("codes-1", "".join(before)), ("codes", token.text), ("codes+1", "".join(after))]


def rich_parts(token: Token, corpus: bool, seen: str | None) -> list[Part]:
    before = _ATOM.findall(token.before)[:-7:-1]
    after = _ATOM.findall(token.after)[:3]
    cue = next((atom for atom in before if atom.isalpha() and atom.lower() not in _LINKS), "")
    parts = [("token", token.text), ("convention", "corpus" if corpus else "speech"), ("cue", cue)]
    parts += zip(("-1", "-2", "-3"), (*before, "", "", ""), strict=False)
    parts += zip(("+1", "+2", "+3"), (*after, "", "", ""), strict=False)
    parts += [("far", atom) for atom in before[3:]]
    if seen:
        parts.append(("seen", seen))
    if token.text in ("-", "–", ":") and before and after:
        parts.append(("between", f"{token.before.split()[-1]} {token.after.split()[0]}"))
    return parts


FEATURE_SETS: Mapping[str, Callable[[Token, bool, str | None], list[Part]]] = {
    "rich": rich_parts,
    "published": published_parts,
}


def describe(aspect: str, text: str) -> Features:
    if aspect.startswith("codes"):
        codes = enumerate(text[:PUBLISHED_WIDTH].ljust(PUBLISHED_WIDTH, "\0"))
        return {f"{aspect}:{place}": ord(character) for place, character in codes}
    if aspect == "token":
        return _describe_token(text)
    if aspect == "between":
        return _describe_sides(*text.split(" "))
    if aspect in ("convention", "seen"):
        return {f"{aspect}={text}": 1}
    return dict.fromkeys(_describe_neighbour(aspect, text), 1)


def word_key(text: str) -> str:
    """`Dr.` as typed and `dr` as in the corpus are one word; `US` and `us` are two."""
    word = text.strip().rstrip("-.").removesuffix("'s")
    return word.lower() if word.istitle() and len(word) > 1 else word


def _shape(text: str) -> str:
    return _RUNS.sub(_first, text.translate(_SHAPES))


def _describe_token(text: str) -> Features:
    shape = text[:40].translate(_SHAPES)
    names = [f"shape={_RUNS.sub(_first, shape)}", f"form={_LONG_RUNS.sub(_first_five, shape)}"]
    names += [f"first={shape[:1]}", f"last={shape[-1:]}"]
    names += [f"has={mark}" for mark in set(shape)]
    features: Features = {"length": len(text)}
    if groups := _DIGITS.findall(text):
        features |= _describe_digits(groups)
        names += _describe_affixes(text)
    elif len(text) == 1 and not text.isascii():
        features["code point"] = ord(text)
    else:
        features |= _describe_word(word_key(text))
    return features | dict.fromkeys(names, 1)


def _first(run: re.Match[str]) -> str:
    return run[1]


def _first_five(run: re.Match[str]) -> str:
    return run[1] * 5


def _describe_digits(groups: list[str]) -> Features:
    first, last = groups[0], groups[-1]
    features: Features = {
        "groups": len(groups),
        "digits": sum(map(len, groups)),
        "first value": int(first[:7]),
        "first digits": int(first[:3]),
        "last length": len(last),
        "final zeros": len(last) - len(last.rstrip("0")),
    }
    if len(groups) > 1:
        features["second value"] = int(groups[1][:7])
        features["rises"] = int(groups[1][:7]) > int(first[:7])
    if len(first) > 1 and first[0] == "0":
        features["leading zero"] = 1
    return features


def _describe_affixes(text: str) -> Iterator[str]:
    prefix, *middle, suffix = (piece.strip(" .,") for piece in _DIGITS.split(text))
    for side, affix in (("prefix", prefix), ("suffix", suffix)):
        if affix:
            yield f"{side}={affix[:12]}"
            if affix in money.CURRENCIES:
                yield f"{side} is currency"
    if suffix and units.name(suffix, STYLES["kaggle"]):
        yield "suffix is unit"
    if any(
        word.lower() in date.MONTHS for word in _ATOM.findall(" ".join([prefix, *middle, suffix]))
    ):
        yield "has month"


def _describe_word(word: str) -> Features:
    lower = word.lower()
    features: Features = {f"word={word}": 1}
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
    stem = word.removesuffix("s")
    facts = {
        "in dictionary": dictionary.is_word(lower),
        "spelled in dictionary": dictionary.is_spelled(lower)
        or dictionary.is_spelled(stem.lower()),
        "initialism": stem.upper() in wordlists.words("initialisms.txt"),
        "acronym": stem.upper() in wordlists.words("acronyms.txt"),
        "function word": "function" in _groups().get(lower, ()),
        "roman": numbers.parse_roman(word) is not None,
        "small roman": (numbers.parse_roman(word) or 99) < 40,
    }
    return features | {fact: 1 for fact, holds in facts.items() if holds}


def _describe_sides(left: str, right: str) -> Features:
    """Of a mark between two numbers: a range rises, and its ends are alike."""
    left, right = left.lstrip("("), right.rstrip(".,;)")
    names = [f"left={_shape(left)}", f"right={_shape(right)}"]
    features: Features = dict.fromkeys([*names, " ".join(names)], 1)
    if left.isdecimal() and right.isdecimal():
        low, high = int(left[:9]), int(right[:9])
        features |= {
            "sides differ": high - low,
            "left length": len(left),
            "right length": len(right),
        }
        features["last digits differ"] = (high - low) % 100
    return features


def _describe_neighbour(place: str, atom: str) -> Iterator[str]:
    lower = atom.lower().replace("–", "-")
    side = "after" if place[0] == "+" else "before"
    for group in _groups().get(lower, ()):
        yield f"{side} has {group}"
        if place != "far":
            yield f"{place} is {group}"
    if place == "far":
        return
    if atom[:1].isdecimal():
        is_year = len(atom) == 4 and "1000" <= atom < "2100"
        yield f"{place} is number"
        yield f"{place} number={'year' if is_year else atom[:8].translate(_SHAPES)}"
        if atom[0] == "0":
            yield f"{place} has leading zero"
        return
    yield f"{place} shape={_shape(atom)}"
    if place not in ("-3", "+3"):
        yield f"{place}={lower}"
    if place in ("-1", "+1") and atom.isalpha():
        yield f"{place} ends={lower[-1:] if lower.endswith('s') else lower[-2:]}"
        if len(atom) == 1:
            yield f"{place} is letter"
        elif dictionary.is_word(lower):
            yield f"{place} {'is shouted' if atom.isupper() else 'in dictionary'}"


@cache
def _groups() -> dict[str, list[str]]:
    grammar = wordlists.groups("grammar.tsv")
    listed = wordlists.groups("cues.tsv") | {
        name: grammar[name] for name in ("function", "determiner")
    }
    groups: dict[str, list[str]] = {}
    for group, words in listed.items():
        for word in words:
            groups.setdefault(word, []).append(group)
    return groups
