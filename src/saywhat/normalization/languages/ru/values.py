"""The values that only Russian has."""

from saywhat.normalization.values import Number, Record


class Noun(Record):
    """An abbreviated one, which is said in the case of its place."""

    lemma: str
    plural: bool = False
    capitalized: bool = False


class Ranked(Record):
    """An ordinal, and the noun that was abbreviated after it: 1990 г."""

    digits: str
    noun: Noun | None = None
    implies_year: bool = False
    """It follows a month, where a speaker adds года."""


class Compound(Record):
    """One word that starts with a number: 10-летний."""

    number: Number
    rest: str
    declines: bool = False
    """`rest` is an adjective that was abbreviated, and has yet to agree: 76-мм."""


class Fixed(Record):
    """A number that keeps one form wherever it stands, as a score does."""

    number: Number
    tags: str = ""
