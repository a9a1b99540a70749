"""The styles and locales that a user can name."""

from saywhat._errors import SaywhatError
from saywhat.normalization.classifier import folder
from saywhat.normalization.classifier.choosers import CascadeChooser, Chooser, SpeechChooser
from saywhat.normalization.classifier.model import Model
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.en import speech

STYLES = ("speech", "kaggle", "google")
LOCALES = ("en-US", "en-GB")


def check_locale(locale: str) -> str:
    tag = str(locale).replace("_", "-").lower()
    for known in LOCALES:
        if known.lower() == tag:
            return known
    raise SaywhatError(f"unknown locale {locale!r}: choose from {', '.join(LOCALES)}")


def choose_style(name: str, locale: str, model: Model | None) -> tuple[Style, Chooser]:
    """`model` is a user's own."""
    if name not in STYLES:
        raise SaywhatError(f"unknown style {name!r}: choose from {', '.join(STYLES)}")
    british = check_locale(locale) == "en-GB"
    if name == "speech":
        return speech.style(british=british), SpeechChooser(model)
    from saywhat.normalization.corpus import styles  # Speech does not pay for its rules.

    cascade = model or folder.shipped()
    style = styles.taught(styles.untaught(name, british=british), cascade)
    return style, CascadeChooser(cascade, style.convention)
