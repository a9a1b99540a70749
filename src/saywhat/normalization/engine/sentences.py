"""Cutting a stream's output into whole sentences."""

import regex

_LONGEST_END = 40
"""What shows that a sentence has ended lies within this many characters of its end."""


class Sentences:
    """The space between two sentences goes with the second, since it is the last to be settled."""

    def __init__(self, end: regex.Pattern[str]) -> None:
        self._end = end
        self._held: list[str] = []
        self._tail = ""

    def feed(self, spoken: str, upcoming: str) -> list[str]:
        """`upcoming` is the input that is not yet settled. It can show that a sentence is over."""
        text, start, whole = self._tail + spoken, 0, []
        for end in self._end.finditer(text + upcoming[:_LONGEST_END]):
            if start < end.end() <= len(text) and (self._held or text[start : end.end()].strip()):
                whole.append("".join([*self._held, text[start : end.end()]]))
                self._held, start = [], end.end()
        if len(text) - start > 4 * _LONGEST_END:
            self._held.append(text[start : -2 * _LONGEST_END])
            start = len(text) - 2 * _LONGEST_END
        self._tail = text[start:]
        return whole

    def flush(self, spoken: str) -> list[str]:
        whole, rest = self.feed(spoken, ""), "".join([*self._held, self._tail])
        return [*whole, rest] if rest else whole
