"""What a request may say. No field names a file or a model, and any other field is refused."""

from itertools import islice
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from saywhat.normalization import Denormalizer, Normalizer, Span
from saywhat.normalization.kinds import parse_kinds
from saywhat.normalization.languages.en.written import RULES
from saywhat.normalization.markup.lexicon import check_entry
from saywhat.normalization.normalizer import with_options
from saywhat.normalization.styles import parse_locale
from saywhat.puns import Sense
from saywhat.puns.results import WordScore

MOST_PUN_CHARACTERS = 50_000
MOST_PUN_TEXTS = 1000


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _with_one_fault_at_most(cls, given: Any) -> Any:
        """Pydantic would spend seconds on listing each of a hundred thousand."""
        if not isinstance(given, dict):
            return given
        fields = cls.model_fields
        unknown = islice((name for name in given if name not in fields), 1)
        return {name: given[name] for name in (*unknown, *fields) if name in given}


class _Texts(_Strict):
    text: str | None = None
    texts: Annotated[list[str], Field(fail_fast=True)] | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.text is None) == (self.texts is None):
            raise ValueError("give either text or texts")
        return self

    @property
    def all_texts(self) -> list[str]:
        return self.texts or [] if self.text is None else [self.text]


class _SharedOptions(_Strict):
    locale: str = Field("en-US", description="en-US or en-GB; to normalize, also ru, es or de")
    lexicon: dict[str, str] | None = None
    skip: list[str] = Field([], fail_fast=True)

    @field_validator("locale")
    @classmethod
    def _is_locale(cls, locale: str) -> str:
        parse_locale(locale)
        return locale

    @field_validator("skip")
    @classmethod
    def _are_kinds(cls, names: list[str], given: ValidationInfo) -> list[str]:
        """Another language checks its own when it is loaded, which is too slow to do here."""
        if given.data.get("locale", "").lower().startswith("en"):
            parse_kinds(names, RULES)
        return names

    @field_validator("lexicon", mode="before")
    @classmethod
    def _are_entries(cls, entries: Any) -> Any:
        for written, spoken in entries.items() if isinstance(entries, dict) else ():
            check_entry(written, spoken)
        return entries


class Options(_SharedOptions):
    style: Literal["speech", "verbatim", "kaggle", "google"] = "speech"
    markdown: bool = True
    emoji: Literal["drop", "name"] = "drop"
    code_blocks: Literal["drop", "name"] = "drop"
    letters: Literal["voice", "spaced"] | None = None
    urls: Literal["full", "domain", "drop"] = "full"

    def applied_to(self, default: Normalizer) -> Normalizer:
        chosen = {name: getattr(self, name) for name in self.model_fields_set - {"text", "texts"}}
        return with_options(default, **chosen) if chosen else default


class _Rewriting(_SharedOptions, _Texts):
    @property
    def size(self) -> int:
        """About how much work it is, in characters."""
        lists = [self.all_texts, self.lexicon or (), (self.lexicon or {}).values()]
        return sum(sum(map(len, texts)) + 10 * len(texts) for texts in lists)


class NormalizeRequest(Options, _Rewriting):
    pass


class DenormalizeRequest(_Rewriting):
    min_number: int = Field(10, ge=0)

    def denormalizer(self) -> Denormalizer:
        return Denormalizer(**self.model_dump(exclude={"text", "texts"}))


class Denormalized(BaseModel):
    text: str
    written: str
    spans: list[Span]


class ManyDenormalized(BaseModel):
    results: list[Denormalized]


class Normalized(BaseModel):
    text: str
    spoken: str
    spans: list[Span]


class ManyNormalized(BaseModel):
    results: list[Normalized]


class StreamMessage(_Strict):
    text: str = ""
    flush: bool = False
    options: Options | None = None


class PunRequest(_Texts):
    document: bool = False
    explain: bool = False
    method: Literal["neural", "lesk", "semcor"] = "neural"
    threshold: float | None = Field(None, ge=0, le=1)

    @model_validator(mode="after")
    def _can_detect(self) -> Self:
        if self.document and self.method != "neural":
            raise ValueError(f"document needs the neural method, since {self.method} only locates")
        return self


class FoundPun(BaseModel):
    text: str
    word: str | None = None
    start: int | None = None
    end: int | None = None
    confidence: float | None = None
    is_pun: bool | None = None
    probability: float | None = None
    scores: list[WordScore] = []
    senses: list[Sense] = []
    target: str | None = None


class PunsFound(BaseModel):
    text: str
    puns: list[FoundPun]


class ManyPuns(BaseModel):
    results: list[FoundPun] | list[PunsFound]


def describe(errors: Any) -> str:
    """Pydantic's first error, as one line that names the field and does not echo the text."""
    error = (errors.errors() if isinstance(errors, ValidationError) else errors)[0]
    if error["type"] == "json_invalid":
        return f"body: not JSON ({error['ctx']['error']})"
    field = ".".join(str(part) for part in error["loc"] if part != "body")
    if not field and error["type"] != "value_error":
        return "body: send a JSON object, with Content-Type: application/json"
    line = f"{field[:100] or 'body'}: {error['msg'].removeprefix('Value error, ')}"
    return line.encode(errors="backslashreplace").decode()
