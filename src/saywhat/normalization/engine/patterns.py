"""Patterns that are compiled at first use. A text needs few of them, and start-up stays short."""

from typing import cast

import regex


class _Late:
    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> object:
        """Asked once for each method, which is then the pattern's own."""
        vars(self)[name] = member = getattr(regex.compile(self._source), name)
        return member


def late(source: str) -> regex.Pattern[str]:
    return cast("regex.Pattern[str]", _Late(source))
