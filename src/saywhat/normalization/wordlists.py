"""The word lists in `data/`. A line that starts with `# ` is a comment."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")


def lines(name: str) -> list[str]:
    text = (DATA / name).read_text(encoding="utf-8")
    return [line for line in text.split("\n") if line and not line.startswith("# ")]


def rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in lines(name)]


@cache
def mapping(name: str) -> dict[str, str]:
    return {written: spoken for written, spoken, *_ in rows(name)}


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(lines(name))


@cache
def groups(name: str) -> dict[str, frozenset[str]]:
    """Rows of a group's name and its words. A long group may take several rows."""
    found: dict[str, frozenset[str]] = {}
    for group, members in rows(name):
        found[group] = found.get(group, frozenset()).union(members.split())
    return found
