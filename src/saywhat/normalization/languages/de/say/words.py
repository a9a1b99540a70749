"""Abbreviations whose words inflect."""

from dataclasses import replace

from saywhat.normalization.languages.common.say import say_expansion
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.de.say.dispatch import say
from saywhat.normalization.languages.de.values import CASES, case_of
from saywhat.normalization.values import Expansion


@say.register
def say_inflected(expansion: Expansion, voice: Voice, form: str) -> str:
    words = expansion.words
    if words.endswith("-"):
        words = words[:-1] + form
    elif "/" in words:
        words = words.split("/")[CASES.index(case_of(form))]
    return say_expansion(replace(expansion, words=words), voice, form)
