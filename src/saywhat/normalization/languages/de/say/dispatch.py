"""The function that each module here adds its values to."""

from functools import singledispatch

from saywhat.normalization.languages.common import say as common
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.values import Value


@singledispatch
def say(value: Value, voice: Voice, form: str) -> str:
    return common.say(value, voice, form)
