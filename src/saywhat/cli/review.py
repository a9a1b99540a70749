"""`saywhat review`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from saywhat._errors import SaywhatError
from saywhat._files import format_of, writing
from saywhat._progress import track
from saywhat.cli import options

if TYPE_CHECKING:
    from saywhat.normalization.documents.formats import Document
    from saywhat.normalization.documents.review.findings import Finding

MOST_READINGS = 40
MOST_NAMES = 30

_MOST_SHOWN = 2


def review(
    source: Annotated[Path, Option("--input", "-i", help="The book, subtitles or text.")],
    output: Annotated[
        Path | None, Option("--output", "-o", help="Write the list as a lexicon: words.tsv")
    ] = None,
    as_json: options.Json = False,
    given_format: options.Format = None,
    unwrap: options.Unwrap = False,
    locale: options.Locale = "en-US",
    lexicon: Annotated[Path | None, Option(help="Your readings so far, to pass over.")] = None,
) -> None:
    """List the readings and names in a book that a person should check."""
    from saywhat.normalization import Normalizer
    from saywhat.normalization.documents.formats import Document
    from saywhat.normalization.documents.review import draft, findings
    from saywhat.normalization.markup import lexicon_file

    document = Document(source, given_format, unwrap, locale=locale)
    _check(document, source, output)
    known = lexicon_file.load(lexicon) if lexicon else {}
    normalizer = Normalizer(locale=locale, lexicon=known)
    unsure, names = findings.find(normalizer, _texts(document, "Reading"), known)
    listed = [*unsure[:MOST_READINGS], *names[:MOST_NAMES]]
    if output:
        texts = _texts(document, "Trying the rows")
        if document.format == "text":  # The lexicon may be used with --unwrap or without.
            texts = chain(texts, _texts(replace(document, unwraps=not unwrap), "Trying again"))
        with writing(output) as file:
            draft.write(file, listed, draft.harmless(listed, normalizer, known, texts), known)
    if as_json or not output:
        sys.stdout.writelines(map(_as_json if as_json else _described, listed))
    print(
        f"Unsure readings: {_share(len(unsure), MOST_READINGS)}. "
        f"Unknown names: {_share(len(names), MOST_NAMES)}.",
        file=sys.stderr,
    )


def _check(document: "Document", source: Path, output: Path | None) -> None:
    if output is None:
        return
    if output.resolve() == source.resolve() or format_of(output) == ".json":
        raise SaywhatError(f"-o writes a table, so it cannot be {output}; name a new .tsv file")
    if source.exists() and not document.can_be_read_again:
        raise SaywhatError(f"-o reads {source} twice, so it must be a file; save it as one first")


def _texts(document: "Document", description: str) -> Iterator[str]:
    from saywhat.normalization.documents.parts import as_prose

    def read() -> Iterator[str]:
        return (as_prose(part.texts[0]) for part in document.parts() if part.texts)

    is_counted = sys.stderr.isatty() and document.can_be_read_again
    yield from track(read(), description, sum(1 for _ in read()) if is_counted else None)


def _share(found: int, most: int) -> str:
    return str(found) if found <= most else f"{most} of {found}"


def _as_json(finding: "Finding") -> str:
    fields = asdict(finding) | {"risk": round(finding.risk, 4)}
    if finding.reason == "name":
        fields |= {"confidence": None, "risk": None}
    return json.dumps(fields, ensure_ascii=False) + "\n"


def _described(finding: "Finding") -> str:
    verdict = ", a name that the dictionary lacks"
    if finding.reason == "unsure":
        others = (
            f"{_quoted(one.spoken)} {one.confidence:.0%}"
            for one in finding.alternatives[:_MOST_SHOWN]
        )
        verdict = f" -> {_quoted(finding.spoken)} {finding.confidence:.0%}, or {', '.join(others)}"
    return f"{finding.count:>5}  {finding.written}{verdict}\n{'':7}{finding.example}\n"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
