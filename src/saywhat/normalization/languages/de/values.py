"""The values that only German has, and the tags that its forms are made of."""

from saywhat.normalization.values import Record, Value

CASES = ("nom", "acc", "dat", "gen")
GENDERS = ("m", "f", "n")
ENDINGS = ("e", "en", "er", "es", "em")
"""Of an adjective, and so of an ordinal."""
LISTED = "ens"
"""The ending of an ordinal that numbers an item: `erstens`."""
ALONE = "eins"
"""The form of a 1 that counts nothing."""
PRONOUN = "pronoun"
"""A tag of a 1 that stands for its noun: `einer von drei`."""


class Compound(Record):
    """A number as the first part of a word."""

    head: Value
    ending: str = ""
    """What is joined with no hyphen: `jährig`. Without it, a hyphen and a noun follow."""


class LifeEvent(Record):
    """The `*` or `†` before a date."""

    sign: str
    has_day: bool


def case_of(form: str) -> str:
    return next((tag for tag in form.split(".") if tag in CASES), "nom")


def gender_of(form: str) -> str:
    return next((tag for tag in form.split(".") if tag in GENDERS), "")
