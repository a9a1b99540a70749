"""What the classifier knows of a token. A feature is a name and a number.

A model stores the names that it uses and ignores all others, so features may be added without
breaking a stored model. The meaning of a name must never change.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from saywhat.normalization.classifier.forest import Feature
from saywhat.normalization.corpus.usage import UNITS
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import features as english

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


def published_parts(token: Token, convention: str, seen: str | None) -> list[Part]:
    """The baseline: the character codes of the token and of its two neighbours."""
    before, after = token.before.split()[-1:], token.after.split()[:1]
    return [("codes-1", "".join(before)), ("codes", token.text), ("codes+1", "".join(after))]


def rich_parts(token: Token, convention: str, seen: str | None) -> list[Part]:
    before = _ATOM.findall(token.before)[:-7:-1]
    after = _ATOM.findall(token.after)[:3]
    cue = next(
        (atom for atom in before if atom.isalpha() and atom.lower() not in english.LINKS), ""
    )
    parts = [("token", token.text), ("convention", convention), ("cue", cue)]
    parts += zip(("-1", "-2", "-3"), (*before, "", "", ""), strict=False)
    parts += zip(("+1", "+2", "+3"), (*after, "", "", ""), strict=False)
    parts += [("far", atom) for atom in before[3:]]
    if seen:
        parts.append(("seen", seen))
    if token.text in ("-", "–", ":") and before and after:
        parts.append(("between", f"{token.before.split()[-1]} {token.after.split()[0]}"))
    return parts


FEATURE_SETS: Mapping[str, Callable[[Token, str, str | None], list[Part]]] = {
    "rich": rich_parts,
    "published": published_parts,
}


def encoder(columns: Mapping[str, int]) -> Callable[[str, str], tuple[Feature, ...]]:
    """From a part to those of its features that a model has columns for."""

    @lru_cache(maxsize=1 << 13)
    def encode(aspect: str, text: str) -> tuple[Feature, ...]:
        return tuple(
            [
                columns[name] if value == 1 else (columns[name], value)
                for name, value in describe(aspect, text).items()
                if name in columns
            ]
        )

    return encode


def describe(aspect: str, text: str) -> Features:
    if aspect.startswith("codes"):
        codes = enumerate(text[:PUBLISHED_WIDTH].ljust(PUBLISHED_WIDTH, "\0"))
        return {f"{aspect}:{place}": ord(character) for place, character in codes}
    if aspect == "token":
        return _describe_token(text)
    if aspect == "between":
        return _describe_sides(*text.split(" "))
    if aspect == "fact":
        return {text: 1}
    if aspect.startswith("class"):
        broad = text.partition(".")[0]
        return {f"{aspect}={text}": 1, f"{aspect}={broad}": 1, f"class near={text}": 1}
    if aspect.startswith("commonness"):
        return {aspect: int(text)}
    if aspect in ("convention", "seen"):
        return {f"{aspect}={text}": 1}
    return dict.fromkeys(_describe_neighbour(aspect, text), 1)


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
        affixes = [piece.strip(" .,") for piece in _DIGITS.split(text)]
        names += english.describe_affixes(affixes, UNITS)
    elif len(text) == 1 and not text.isascii():
        features["code point"] = ord(text)
    else:
        features |= english.describe_word(english.word_key(text))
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
    for group in english.groups().get(lower, ()):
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
        yield from english.describe_adjacent_word(place, atom)
