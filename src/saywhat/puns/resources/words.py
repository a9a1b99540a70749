"""Text to tokens, and tokens to the one spelling that encoders see.

SemEval's texts come in tokens (`isn ' t`) and users' do not. Both are written out again in the
same way, so that no model can learn from spacing or from the style of quotation marks.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import regex

Tokens = Sequence[str]

# Hyphens and a possessive part words, as in SemEval; "isn't" and "o'clock" stay whole.
_TOKEN = regex.compile(
    r"[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}\xad]|['’](?![sS]\b)(?=\p{L}))*+|[\p{P}\p{S}]"
)
_LETTER = regex.compile(r"\p{L}")
_UNSEEN = regex.compile(r"[\p{C}\p{Z}]")
_APOSTROPHES = frozenset("'’")
_QUOTES = frozenset("'‘’`\"“”„«»")
_CLITICS = frozenset(["s", "t", "d", "m", "ll", "re", "ve"])
_NO_SPACE_BEFORE = frozenset(".,;:!?)%-/'")
_NO_SPACE_AFTER = frozenset("($-/'")
_LONGEST_SPELLING = 48  # Keeps any one token well inside an encoder's window.


@dataclass(frozen=True)
class Text:
    """A text in tokens, with the place of each in `raw`."""

    raw: str
    tokens: tuple[str, ...]
    starts: tuple[int, ...]

    @classmethod
    def of(cls, raw: str) -> "Text":
        matches = list(_TOKEN.finditer(raw))
        return cls(raw, tuple(m[0] for m in matches), tuple(m.start() for m in matches))

    def span(self, index: int) -> tuple[int, int]:
        return self.starts[index], self.starts[index] + len(self.tokens[index])

    def with_dashes(self) -> Tokens:
        """The tokens, with a dash for each hyphen that follows a space and so joins nothing."""
        return [
            "–" if token == "-" and self.raw[start - 1 : start].isspace() else token
            for token, start in zip(self.tokens, self.starts, strict=True)
        ]


def word_indices(tokens: Tokens) -> list[int]:
    """The tokens that can be a pun: not punctuation, a number, or the `s` of `it's`."""
    return [i for i, t in enumerate(tokens) if _LETTER.search(t) and not _is_clitic(tokens, i)]


def find_uses(tokens: Tokens, word: str) -> list[int]:
    """Where a word stands, in any case. For a phrase, where its last word does."""
    folded = tuple(token.casefold().replace("’", "'") for token in tokens)
    wanted = Text.of(word.casefold().replace("’", "'")).tokens
    starts = [i for i in range(len(folded)) if folded[i : i + len(wanted)] == wanted]
    return [start + last for last in word_indices(wanted)[-1:] for start in starts]


def write_out(tokens: Tokens, *, punctuation: bool = True) -> tuple[str, list[int]]:
    """The tokens as ordinary text, and for each of its characters the token that it is from.

    Spaces, and the full stop that ends a text which had none, are from token -1.
    """
    parts: list[str] = []
    owners: list[int] = []
    for index in range(len(tokens)):
        spelling = _spell(tokens, index, punctuation)
        if not spelling:
            continue
        if parts and spelling not in _NO_SPACE_BEFORE and parts[-1] not in _NO_SPACE_AFTER:
            parts.append(" ")
            owners.append(-1)
        parts.append(spelling)
        owners += [index] * len(spelling)
    if punctuation and parts and parts[-1].isalnum():
        parts.append(".")
        owners.append(-1)
    return "".join(parts), owners


def _spell(tokens: Tokens, index: int, punctuation: bool) -> str:
    token = tokens[index][:_LONGEST_SPELLING]
    if token in _QUOTES:
        return "'" if _is_clitic(tokens, index + 1) else ""
    if not punctuation and not any(map(str.isalnum, token)):
        return ""
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", token)).replace("’", "'")


def _is_clitic(tokens: Tokens, index: int) -> bool:
    return (
        2 <= index < len(tokens)
        and tokens[index].lower() in _CLITICS
        and tokens[index - 1] in _APOSTROPHES
        and tokens[index - 2][-1:].isalnum()
    )
