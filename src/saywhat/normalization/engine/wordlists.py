"""Word lists, as files in a folder. A line that starts with `# ` is a comment."""

from pathlib import Path
from typing import NamedTuple


class WordLists(NamedTuple):
    folder: Path

    def lines(self, name: str) -> list[str]:
        text = (self.folder / name).read_text(encoding="utf-8")
        return [line for line in text.split("\n") if line and not line.startswith("# ")]

    def words(self, name: str) -> frozenset[str]:
        return frozenset(self.lines(name))

    def rows(self, name: str) -> list[list[str]]:
        return [line.split("\t") for line in self.lines(name)]

    def mapping(self, name: str) -> dict[str, str]:
        return {written: spoken for written, spoken, *_ in self.rows(name)}

    def by_spelling(self, name: str) -> list[tuple[str, list[str]]]:
        """Rows whose first cell lists spellings, parted by commas: each, with the other cells."""
        return [(one, rest) for listed, *rest in self.rows(name) for one in listed.split(", ")]

    def groups(self, name: str) -> dict[str, frozenset[str]]:
        """Rows of a group's name and its words. A long group may take several rows."""
        found: dict[str, frozenset[str]] = {}
        for group, members in self.rows(name):
            found[group] = found.get(group, frozenset()).union(members.split())
        return found
