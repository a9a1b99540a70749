"""The words of a language that documents look for, from its `documents.tsv`."""

from functools import cache

from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.languages.language import Language


def words(language: Language, group: str) -> frozenset[str]:
    """A language leaves out the groups that it has no use for."""
    return _groups(language).get(group, frozenset())


def pattern(language: Language, *groups: str) -> str:
    """For any word of the groups, in any case."""
    members = [word for group in groups for word in words(language, group)]
    return f"(?i:{any_of(members)})" if members else "(?!)"


@cache
def _groups(language: Language) -> dict[str, frozenset[str]]:
    return language.lists.groups("documents.tsv")
