"""The public face of the pipeline."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from os import PathLike
from typing import Any, Literal

from saywhat._errors import SaywhatError
from saywhat._files import StrPath
from saywhat.normalization.classifier import folder, speech
from saywhat.normalization.engine.assembler import Rewriting
from saywhat.normalization.engine.tokens import Candidates
from saywhat.normalization.kinds import parse_kinds
from saywhat.normalization.languages import en
from saywhat.normalization.markup import lexicon_file
from saywhat.normalization.markup.lexicon import Lexicon
from saywhat.normalization.markup.rulebook import Markup
from saywhat.normalization.markup.vocabulary import Vocabulary
from saywhat.normalization.pipeline import Passage, Pipeline
from saywhat.normalization.results import Reading, Span
from saywhat.normalization.styles import choose_style

BATCH_TEXTS = 256
BATCH_CHARACTERS = 1 << 15

_ENGLISH = Vocabulary("en", en.LISTS)

Result = tuple[str, list[Rewriting]]


class Normalizer:
    """Written English to spoken English. Safe to pickle and to share between threads.

    >>> Normalizer(locale="en-GB")("It is 105 km.")
    'It is one hundred and five kilometres.'

    Args:
        style: `speech` keeps case and punctuation; `kaggle` and `google` give the corpus's words.
        locale: `en-US` or `en-GB`.
        lexicon: Your own readings, as a mapping or a file. They win over everything else.
        markdown: Read Markdown, HTML's formatting tags, LaTeX and emoji.
        emoji: `drop` those that are decoration, or `name` them all.
        code_blocks: `drop` or `name` them.
        skip: Kinds to leave as written, such as `("MONEY", "DATE")`.
        model: A folder that `train` wrote. None is the shipped model.
    """

    def __init__(
        self,
        *,
        style: str = "speech",
        locale: str = "en-US",
        lexicon: Mapping[str, str] | StrPath | None = None,
        markdown: bool = True,
        emoji: Literal["drop", "name"] = "drop",
        code_blocks: Literal["drop", "name"] = "drop",
        skip: Iterable[str] = (),
        model: StrPath | None = None,
    ) -> None:
        own_model = None if model in (None, folder.SHIPPED_NAME) else folder.load(model)
        chosen, chooser = choose_style(style, locale, own_model)
        skipped = parse_kinds(skip or (), chosen.grammar.rules)
        if isinstance(lexicon, str | PathLike):
            lexicon = lexicon_file.load(lexicon)
        elif not isinstance(lexicon, Mapping | None):
            raise SaywhatError(
                f"lexicon: expected a mapping or a file, not {type(lexicon).__name__}"
            )
        markup = Markup(
            Lexicon(lexicon) if lexicon else None,
            _ENGLISH,
            reads_markdown=markdown,
            drops_marks=style == "speech",
            names_emoji=_is_named("emoji", emoji),
            names_code=_is_named("code_blocks", code_blocks),
        )
        self._pipeline = Pipeline(chosen, markup, chooser, skipped)
        self._options: dict[str, Any] = {
            "style": style,
            "locale": locale,
            "lexicon": dict(lexicon) if lexicon else None,
            "markdown": markdown,
            "emoji": emoji,
            "code_blocks": code_blocks,
            "skip": sorted(skipped),
            "model": own_model,
        }

    def __call__(self, text: str) -> str:
        return self._run([text])[0][0]

    def read(self, text: str) -> Reading:
        """The spoken text and its spans, in one pass."""
        spoken, rewritings = self._run([text], with_spans=True)[0]
        return Reading(text, spoken, [span for span, _ in rewritings])

    def analyze(self, text: str) -> list[Span]:
        """One span for each thing rewritten. Put in their places, the spans give the output."""
        return self.read(text).spans

    def pipe(self, texts: Iterable[str]) -> Iterator[str]:
        """The same as calling on each text, and several times faster. Lazy, and in order."""
        if isinstance(texts, str):
            raise SaywhatError("pipe takes many texts: call the normalizer itself for one")
        return (spoken for batch in _batched(texts) for spoken, _ in self._run(batch))

    def streamer(self) -> "Streamer":
        """For text that arrives in chunks, as a language model writes it."""
        return Streamer(self._pipeline)

    def stream(self, chunks: Iterable[str]) -> Iterator[str]:
        """The spoken text, in pieces, each as soon as it is settled."""
        streamer = self.streamer()
        for chunk in chunks:
            if spoken := streamer.feed(chunk):
                yield spoken
        if spoken := streamer.flush():
            yield spoken

    def _run(self, texts: list[str], *, with_spans: bool = False) -> list[Result]:
        work, heads = [], []
        for text in texts:
            passage = Passage(self._pipeline, with_spans=with_spans)
            # A long text goes in pieces, so that its tokens are never all in memory.
            cut = max(0, len(_checked(text)) - BATCH_CHARACTERS)
            heads.append(_feed(self._pipeline, passage, text[:cut]) if cut else "")
            work.append((passage, text[cut:]))
        tails = self._pipeline.advance(work, final=True)
        return [
            (head + tail, passage.rewritings)
            for head, tail, (passage, _) in zip(heads, tails, work, strict=True)
        ]

    def __reduce__(self) -> tuple[Callable[[], "Normalizer"], tuple[()]]:
        return partial(Normalizer, **self._options), ()


class Streamer:
    """However a text is cut into chunks, what `feed` and `flush` give joins up to one call's."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._passage = Passage(pipeline)

    def feed(self, chunk: str) -> str:
        """What this chunk has settled, which may be nothing. It is never taken back."""
        return _feed(self._pipeline, self._passage, _checked(chunk))

    def flush(self) -> str:
        """Ends the text and gives the rest. The next chunk starts a new text."""
        passage, self._passage = self._passage, Passage(self._pipeline)
        return self._pipeline.advance([(passage, "")], final=True)[0]


def normalize(text: str, **options: Any) -> str:
    """Written English to spoken English. The options are those of `Normalizer`.

    >>> normalize("A baby giraffe is 6ft tall.")
    'A baby giraffe is six feet tall.'
    """
    return (Normalizer(**options) if options else _default())(text)


@cache
def _default() -> Normalizer:
    return Normalizer()


# For the rest of the package. As methods, these would be public for good.


def explain_each(normalizer: Normalizer, texts: Iterable[str]) -> Iterator[Result]:
    """Each spoken text, and its spans with the rule behind each."""
    for batch in _batched(texts):
        yield from normalizer._run(batch, with_spans=True)


def scan(normalizer: Normalizer, text: str) -> list[Candidates]:
    """The tokens of a text, as the classifier gets them."""
    return normalizer._pipeline.scan(Passage(normalizer._pipeline), text, final=True)


def with_options(normalizer: Normalizer, **changes: Any) -> Normalizer:
    """Other options, on the model that is already loaded."""
    return Normalizer(**normalizer._options | changes)


def recipe_of(normalizer: Normalizer) -> dict[str, object]:
    """All that decides the output, as JSON."""
    cascade = folder.manifest_of(folder.load(normalizer._options["model"]))
    return {**normalizer._options, "model": [cascade, speech.checksum()]}


def _batched(texts: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for text in texts:
        batch.append(_checked(text))
        size += len(text)
        if len(batch) == BATCH_TEXTS or size > BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _feed(pipeline: Pipeline, passage: Passage, text: str) -> str:
    pieces = (
        text[start : start + BATCH_CHARACTERS] for start in range(0, len(text), BATCH_CHARACTERS)
    )
    return "".join(pipeline.advance([(passage, piece)], final=False)[0] for piece in pieces)


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise SaywhatError(f"expected text, not {type(text).__name__}")
    return text


def _is_named(option: str, value: str) -> bool:
    if value not in ("drop", "name"):
        raise SaywhatError(f"unknown value {value!r} for {option}: choose from drop, name")
    return value == "name"
