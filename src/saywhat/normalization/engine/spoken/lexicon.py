"""The user's own written forms of spoken words and phrases."""

from collections.abc import Iterator, Mapping

from saywhat.normalization.engine.spoken.words import Words

_CLAIMED = "\x00"


class Lexicon:
    """An entry matches whole words in any case, since a recognizer's case means little."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self._written = {_keys(Words(spoken)): written for spoken, written in entries.items()}
        self._prefixes = {keys[: size + 1] for keys in self._written for size in range(len(keys))}

    def claim(self, words: Words) -> Iterator[tuple[int, int, str]]:
        """The longest entries, and where they stand. Their words are hidden from the rules."""
        keys, start = _keys(words), 0
        while start < len(keys):
            end, longest = start + 1, 0
            while end <= len(keys) and keys[start:end] in self._prefixes:
                longest = end if keys[start:end] in self._written else longest
                end += 1
            if longest:
                words.keys[start:longest] = [_CLAIMED] * (longest - start)
                yield start, longest, self._written[keys[start:longest]]
            start = max(longest, start + 1)


def _keys(words: Words) -> tuple[str, ...]:
    return tuple(word.casefold().replace("’", "'") for word in words.written[: words.count])
