"""Styles and locales: the few values in which one way of speaking differs from another."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from saywhat._errors import SaywhatError


@dataclass(frozen=True, eq=False)
class Style:
    corpus: bool = False
    """Follow the corpus's labelling convention, also where a listener would want another."""
    zero: str = "zero"
    """In a string of digits."""
    oh: str = "oh"
    """In a year or a time: nineteen oh five."""
    pause: str = ", "
    silence: str | None = None
    """What a silent token says. None leaves it as written."""
    spells_url_marks: bool = False
    british: bool = False
    learned: Mapping[str, Mapping[str, str]] = field(default_factory=dict, repr=False)
    """By kind, the words that a model's training data read otherwise than the rules do."""

    def letters(self, text: str) -> str:
        """Capitals stop a voice from taking the letter A for the article."""
        return " ".join(text.lower() if self.corpus else text.upper())

    def name(self, word: str) -> str:
        return word.lower() if self.corpus else word


_KAGGLE = Style(corpus=True, zero="o", oh="o", pause=" sil ")
STYLES = {
    "speech": Style(),
    "kaggle": _KAGGLE,
    "google": replace(_KAGGLE, silence="sil", spells_url_marks=True),
}
LOCALES = ("en-US", "en-GB")


@lru_cache(maxsize=32)
def choose_style(name: str, locale: str = "en-US") -> Style:
    if name not in STYLES:
        raise SaywhatError(f"unknown style {name!r}: choose from {', '.join(STYLES)}")
    tag = str(locale).replace("_", "-").lower()
    if tag not in map(str.lower, LOCALES):
        raise SaywhatError(f"unknown locale {locale!r}: choose from {', '.join(LOCALES)}")
    return replace(STYLES[name], british=tag == "en-gb")
