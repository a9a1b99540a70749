"""The public face of the inverse."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from saywhat._errors import SaywhatError
from saywhat._files import StrPath
from saywhat.normalization.engine.assembler import Rewriting
from saywhat.normalization.engine.spoken.lexicon import Lexicon
from saywhat.normalization.engine.spoken.words import Habits
from saywhat.normalization.kinds import parse_kinds
from saywhat.normalization.markup import lexicon_file
from saywhat.normalization.markup.lexicon import check_entry
from saywhat.normalization.pipeline import checked
from saywhat.normalization.results import Span
from saywhat.normalization.styles import english_locale

Result = tuple[str, list[Rewriting]]


class Denormalizer:
    """Spoken English to written English. Safe to pickle and to share between threads.

    >>> Denormalizer(locale="en-GB")("we meet on the fifteenth of january at half past two")
    'we meet on 15 January at 2:30'

    Args:
        locale: `en-US` or `en-GB`.
        min_number: A whole number below it stays in words, unless it is part of a date, time,
            price, measure, percentage or code.
        skip: Kinds to leave in words, such as `("MONEY", "DATE")`.
        lexicon: What to write for your own words, as a mapping from spoken to written or a file.
            It wins over everything else.
    """

    def __init__(
        self,
        *,
        locale: str = "en-US",
        min_number: int = 10,
        skip: Iterable[str] = (),
        lexicon: Mapping[str, str] | StrPath | None = None,
    ) -> None:
        from saywhat.normalization.transcriber import (
            Transcriber,
        )  # The forward direction never pays.

        if not isinstance(min_number, int) or isinstance(min_number, bool) or min_number < 0:
            raise SaywhatError(f"min_number must be a whole number from 0 up, not {min_number!r}")
        if not isinstance(skip, Iterable | None):
            raise SaywhatError(f"skip: expected names of kinds, not {type(skip).__name__}")
        habits = Habits(english_locale(locale, "the inverse"), min_number)
        skipped, entries = parse_kinds(skip or (), ()), _entries(lexicon)
        self._transcriber = Transcriber(habits, skipped, Lexicon(entries) if entries else None)
        self._options = {**habits._asdict(), "skip": sorted(skipped), "lexicon": entries or None}

    def __call__(self, text: str) -> str:
        return self._transcriber.write(checked(text))

    def analyze(self, text: str) -> list[Span]:
        """One span for each thing rewritten: `text[span.start:span.end] == span.spoken`."""
        return [span for span, _ in self._explain(text)[1]]

    def pipe(self, texts: Iterable[str]) -> Iterator[str]:
        """The same as calling on each text. Lazy, and in order."""
        if isinstance(texts, str):
            raise SaywhatError("pipe takes many texts: call the denormalizer itself for one")
        return map(self, texts)

    def _explain(self, text: str) -> Result:
        found: list[Rewriting] = []
        written = self._transcriber.write(checked(text), found)
        # The assembler calls its input written and its output spoken.
        return written, [
            Rewriting(replace(span, written=span.spoken, spoken=span.written), rule)
            for span, rule in found
        ]

    def __reduce__(self) -> tuple[Callable[[], "Denormalizer"], tuple[()]]:
        options: dict[str, Any] = self._options
        return partial(Denormalizer, **options), ()


def denormalize(text: str, **options: Any) -> str:
    """Spoken English to written English. The options are those of `Denormalizer`.

    >>> denormalize("it cost five dollars and ten cents")
    'it cost $5.10'
    """
    return (Denormalizer(**options) if options else _default())(text)


@cache
def _default() -> Denormalizer:
    return Denormalizer()


# For the rest of the package. As methods, these would be public for good.


def explain_each(denormalizer: Denormalizer, texts: Iterable[str]) -> Iterator[Result]:
    """Each written text, and its spans with the rule behind each."""
    return map(denormalizer._explain, texts)


def recipe_of(denormalizer: Denormalizer) -> dict[str, object]:
    """All that decides the output, as JSON."""
    from saywhat.normalization.classifier import inverse

    return {**denormalizer._options, "model": inverse.checksum()}


def _entries(lexicon: Mapping[str, str] | StrPath | None) -> dict[str, str]:
    entries = dict(lexicon_file.entries_of(lexicon, inverse=True) or {})
    for spoken, written in entries.items():
        check_entry(spoken, written)
    return entries
