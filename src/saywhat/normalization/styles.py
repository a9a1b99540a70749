"""The styles and locales that a user can name."""

import re
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from saywhat._errors import SaywhatError, needs_extra
from saywhat.normalization.classifier.choosers import CascadeChooser, Chooser, SpeechChooser
from saywhat.normalization.classifier.forms import FormChooser
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.language import Language, Manner

if TYPE_CHECKING:
    from saywhat.normalization.classifier.model import Model

STYLES = ("speech", "verbatim", "kaggle", "google")
LOCALES = ("en-US", "en-GB", "ru", "es", "es-ES", "es-MX", "es-AR", "es-US", "de", "de-AT", "de-CH")
"""Those to offer, with a region for each way of reading that is common."""

_LOCALE = re.compile(r"(?i)(en)(?:[-_](US|GB))?|(ru|es|de)(?:[-_]([a-z]{2}|\d{3}))?", re.ASCII)


def parse_locale(locale: str) -> tuple[str, str]:
    """The language, and the region if there is one."""
    if not (match := _LOCALE.fullmatch(str(locale))):
        raise SaywhatError(
            f"unknown locale {locale!r}: choose from en-US, en-GB, or ru, es or de with any region"
        )
    return (match[1] or match[3]).lower(), (match[2] or match[4] or "").upper()


def english_locale(locale: str, asker: str) -> str:
    """For what only English has."""
    tag, region = parse_locale(locale)
    if tag != "en":
        raise SaywhatError(f"{asker} is for English only, not {locale!r}: choose from en-US, en-GB")
    return f"en-{region or 'US'}"


def choose(option: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise SaywhatError(
            f"unknown value {value!r} for {option}: choose from {', '.join(choices)}"
        )
    return value


def choose_language(locale: str) -> Language:
    """Imported at first use, so that no language pays for another."""
    tag, _ = parse_locale(locale)
    with needs_extra(tag):
        language: Language = import_module(f"{__package__}.languages.{tag}.speech").LANGUAGE
    return language


def choose_style(
    name: str, locale: str, model: "Model | None", *, letters: str | None, urls: str
) -> tuple[Style, Chooser]:
    """`model` is a user's own. The corpus styles have the corpus's letters and addresses."""
    if name not in STYLES:
        raise SaywhatError(f"unknown style {name!r}: choose from {', '.join(STYLES)}")
    language, verbatim = choose_language(locale), name == "verbatim"
    if letters is None:
        letters = "spaced" if verbatim else language.letters
    choose("letters", letters, ("voice", "spaced"))
    choose("urls", urls, ("full", "domain", "drop"))
    if model:
        english_locale(locale, "a model of your own")
    if name == "speech" or verbatim:
        style = language.style(Manner(parse_locale(locale)[1], verbatim, letters, urls))
        return style, SpeechChooser(model) if model else _chooser(language)
    british = english_locale(locale, f"the style {name}") == "en-GB"
    # Speech does not pay for the corpus's model and rules.
    from saywhat.normalization.classifier import folder
    from saywhat.normalization.corpus import styles

    cascade = model or folder.shipped()
    style = styles.taught(styles.untaught(name, british=british), cascade)
    return style, CascadeChooser(cascade, style.convention)


@cache
def _chooser(language: Language) -> Chooser:
    return FormChooser(language.model, language.describe) if language.describe else SpeechChooser()
