"""What the package asks of a language. Each has a `LANGUAGE` in its `speech.py`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Candidates
from saywhat.normalization.engine.wordlists import WordLists


class Manner(NamedTuple):
    """The options that decide how a value is said."""

    region: str = ""
    verbatim: bool = False
    letters: str = "voice"
    urls: str = "full"


class Language(NamedTuple):
    tag: str
    """As `xml:lang` and CLDR name it."""
    lists: WordLists
    style: Callable[[Manner], Style]
    describe: Callable[[Candidates], Iterable[str]] | None = None
    """The facts by which the trees in `model` choose a kind and a form. None: the speech model."""
    letters: str = "spaced"
    """The default of that option."""
    knows: Callable[[str], bool] = lambda word: True
    """Whether a voice is likely to know a word in lower case. `review` lists the others."""
    is_word: Callable[[str], bool] | None = None
    """Whether its dictionary has a word in lower case. It helps to rejoin a broken one."""

    @property
    def model(self) -> Path:
        return self.lists.folder.with_name("model")
