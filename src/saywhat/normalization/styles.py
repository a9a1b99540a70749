"""The styles and locales that a user can name."""

from saywhat._errors import SaywhatError
from saywhat.normalization.classifier import folder
from saywhat.normalization.classifier.choosers import CascadeChooser, Chooser, SpeechChooser
from saywhat.normalization.classifier.model import Model
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.en import speech

STYLES = ("speech", "verbatim", "kaggle", "google")
LOCALES = ("en-US", "en-GB")


def check_locale(locale: str) -> str:
    tag = str(locale).replace("_", "-").lower()
    for known in LOCALES:
        if known.lower() == tag:
            return known
    raise SaywhatError(f"unknown locale {locale!r}: choose from {', '.join(LOCALES)}")


def choose(option: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise SaywhatError(
            f"unknown value {value!r} for {option}: choose from {', '.join(choices)}"
        )
    return value


def choose_style(
    name: str, locale: str, model: Model | None, *, letters: str | None, urls: str
) -> tuple[Style, Chooser]:
    """`model` is a user's own. The corpus styles have the corpus's letters and addresses."""
    if name not in STYLES:
        raise SaywhatError(f"unknown style {name!r}: choose from {', '.join(STYLES)}")
    british, verbatim = check_locale(locale) == "en-GB", name == "verbatim"
    if letters is None:
        letters = "spaced" if verbatim else "voice"
    choose("letters", letters, ("voice", "spaced"))
    choose("urls", urls, ("full", "domain", "drop"))
    if name == "speech" or verbatim:
        style = speech.style(british=british, verbatim=verbatim, letters=letters, urls=urls)
        return style, SpeechChooser(model)
    from saywhat.normalization.corpus import styles  # Speech does not pay for its rules.

    cascade = model or folder.shipped()
    style = styles.taught(styles.untaught(name, british=british), cascade)
    return style, CascadeChooser(cascade, style.convention)
