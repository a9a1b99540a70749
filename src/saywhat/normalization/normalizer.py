"""The public face of the pipeline."""

from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any, Literal

from saywhat._errors import SaywhatError
from saywhat._files import StrPath
from saywhat.normalization.engine.assembler import Rewriting
from saywhat.normalization.engine.tokens import Candidates, Odds
from saywhat.normalization.kinds import parse_kinds
from saywhat.normalization.languages.language import Language
from saywhat.normalization.markup.lexicon import Lexicon
from saywhat.normalization.markup.rulebook import Markup
from saywhat.normalization.markup.vocabulary import Vocabulary
from saywhat.normalization.pipeline import Passage, Pipeline, checked
from saywhat.normalization.results import Reading, Span
from saywhat.normalization.streaming import Stream, Streamer, Unit
from saywhat.normalization.styles import choose, choose_language, choose_style

if TYPE_CHECKING:
    from saywhat.normalization.classifier.model import Model

Result = tuple[str, list[Rewriting]]


class Normalizer:
    """Written text to spoken words. Safe to pickle and to share between threads.

    >>> Normalizer(locale="en-GB")("It is 105 km.")
    'It is one hundred and five kilometres.'

    Args:
        style: `speech` is for a listener, and `verbatim` for a recording that exists. `kaggle` and
            `google` give the corpus's words.
        locale: `en-US`, `en-GB`, or `ru`, `es` or `de` with any region, such as `es-MX`.
        lexicon: Your own readings, as a mapping or a file. They win over everything else.
        markdown: Read Markdown, HTML's formatting tags, LaTeX and emoji.
        emoji: `drop` those that are decoration, or `name` them all.
        code_blocks: `drop` or `name` them.
        skip: Kinds to leave as written, such as `("MONEY", "DATE")`.
        model: A folder that `train` wrote. None is the shipped model.
        letters: `voice` writes spelled letters for a synthesizer, and `spaced` for a transcript.
            None is `voice` in English `speech`, and else `spaced`.
        urls: Say them in `full`, say just their `domain`, or `drop` them.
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
        letters: Literal["voice", "spaced"] | None = None,
        urls: Literal["full", "domain", "drop"] = "full",
    ) -> None:
        own_model = None if model is None else _own_model(model)
        self._language = choose_language(locale)
        chosen, chooser = choose_style(style, locale, own_model, letters=letters, urls=urls)
        skipped = parse_kinds(skip or (), chosen.grammar.rules)
        lexicon = None if lexicon is None else _entries(lexicon)
        markup = Markup(
            Lexicon(lexicon) if lexicon else None,
            _vocabulary(self._language),
            reads_markdown=markdown,
            drops_marks=style == "speech",
            keeps_words=style == "verbatim",
            names_emoji=choose("emoji", emoji, ("drop", "name")) == "name",
            names_code=choose("code_blocks", code_blocks, ("drop", "name")) == "name",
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
            "letters": letters,
            "urls": urls,
        }

    def __call__(self, text: str) -> str:
        return self._pipeline.say(checked(text))

    def read(self, text: str) -> Reading:
        """The spoken text and its spans, in one pass."""
        spoken, rewritings = self._explain(text)
        return Reading(text, spoken, [span for span, _ in rewritings])

    def analyze(self, text: str) -> list[Span]:
        """One span for each thing rewritten. Put in their places, the spans give the output."""
        return self.read(text).spans

    def pipe(self, texts: Iterable[str]) -> Iterator[str]:
        """The same as calling on each text. Lazy, and in order."""
        if isinstance(texts, str):
            raise SaywhatError("pipe takes many texts: call the normalizer itself for one")
        return (self(text) for text in texts)

    def streamer(self, by: Unit = "word") -> Streamer:
        """For text that arrives in chunks, as a language model writes it."""
        return Streamer(self._pipeline, by)

    def stream(self, chunks: Iterable[str], by: Unit = "word") -> Iterator[str]:
        """The spoken text, each word or sentence as soon as it is settled."""
        if isinstance(chunks, AsyncIterable) and not isinstance(chunks, Iterable):
            raise SaywhatError("stream takes no async iterator: use astream")
        return Stream(self._pipeline, by).over(chunks)

    def astream(self, chunks: AsyncIterable[str], by: Unit = "word") -> AsyncIterator[str]:
        """The same as `stream`, from and to an async iterator."""
        if not isinstance(chunks, AsyncIterable):
            raise SaywhatError("astream takes an async iterator: use stream for any other")
        return Stream(self._pipeline, by).over_async(chunks)

    def _explain(self, text: str) -> Result:
        passage = Passage(self._pipeline, with_spans=True)
        return self._pipeline.feed(passage, checked(text), final=True), passage.rewritings

    def __reduce__(self) -> tuple[Callable[[], "Normalizer"], tuple[()]]:
        return partial(Normalizer, **self._options), ()


def normalize(text: str, **options: Any) -> str:
    """Written text to spoken words. The options are those of `Normalizer`.

    >>> normalize("A baby giraffe is 6ft tall.")
    'A baby giraffe is six feet tall.'
    """
    return (Normalizer(**options) if options else _default())(text)


@cache
def _default() -> Normalizer:
    return Normalizer()


# Most normalizers have neither a model nor a lexicon, and start sooner without these imports.


def _own_model(model: StrPath) -> "Model | None":
    from saywhat.normalization.classifier import folder

    return None if model == folder.SHIPPED_NAME else folder.load(model)


def _entries(lexicon: Mapping[str, str] | StrPath) -> Mapping[str, str] | None:
    from saywhat.normalization.markup import lexicon_file

    return lexicon_file.entries_of(lexicon)


@cache
def _vocabulary(language: Language) -> Vocabulary:
    return Vocabulary(language.tag, language.lists)


# For the rest of the package. As methods, these would be public for good.


def explain_each(normalizer: Normalizer, texts: Iterable[str]) -> Iterator[Result]:
    """Each spoken text, and its spans with the rule behind each."""
    return map(normalizer._explain, texts)


def stream_of(normalizer: Normalizer, by: Unit) -> Stream:
    return Stream(normalizer._pipeline, by, with_spans=True)


def spanless_streamer(normalizer: Normalizer) -> Streamer:
    """Its memory is flat, however long the text."""
    return Streamer(normalizer._pipeline, with_spans=False)


def warmed(normalizer: Normalizer | None) -> Normalizer:
    """With everything loaded and compiled that a first text would else wait for."""
    if not isinstance(normalizer, Normalizer | None):
        raise SaywhatError(f"expected a Normalizer, not {type(normalizer).__name__}")
    return _warm_up(normalizer or _default())


@lru_cache(maxsize=16)
def _warm_up(normalizer: Normalizer) -> Normalizer:
    examples = [rule.example for rule in normalizer._pipeline.style.grammar.rules]
    sample = (normalizer._language.lists.folder / "warm_up.md").read_text("utf-8")
    text = "\n".join([*examples, sample])
    text = text.replace("⟨", "").replace("⟩", "")
    list(normalizer.stream((text[at : at + 3] for at in range(0, len(text), 3)), by="sentence"))
    return normalizer


def scan(normalizer: Normalizer, text: str) -> list[Candidates]:
    """The tokens of a text, as the classifier gets them."""
    return normalizer._pipeline.scan(Passage(normalizer._pipeline), text, final=True)


def weigh(normalizer: Normalizer, found: list[Candidates]) -> list[Odds]:
    """For each token, the probability of each kind that it may be."""
    return normalizer._pipeline.chooser.weigh(found) if found else []


def language_of(normalizer: Normalizer) -> Language:
    return normalizer._language


def with_options(normalizer: Normalizer, **changes: Any) -> Normalizer:
    """Other options, on the model that is already loaded."""
    return Normalizer(**normalizer._options | changes)


def recipe_of(normalizer: Normalizer) -> dict[str, object]:
    """All that decides the output, as JSON."""
    from saywhat.normalization.classifier import folder

    cascade = folder.manifest_of(folder.load(normalizer._options["model"]))
    return {**normalizer._options, "model": [cascade, normalizer._pipeline.chooser.checksum()]}
