"""`saywhat pun`."""

import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict, fields
from itertools import tee
from typing import TYPE_CHECKING, Annotated

from typer import Option

from saywhat._errors import SaywhatError
from saywhat._files import check_not_fed_back, read_lines, writing
from saywhat.cli import options, puns_options

if TYPE_CHECKING:
    from saywhat.puns import Pun, PunFinder

Found = tuple[str, "Pun | None"]


def pun(
    text: options.Text = None,
    input: options.Input = None,
    output: options.Output = None,
    as_json: options.Json = False,
    explain: Annotated[bool, Option("--explain", help="Give the two meanings.")] = False,
    word: Annotated[
        str | None, Option(help="Explain this word, not the best candidate.", callback=options.utf8)
    ] = None,
    document: options.Document = False,
    method: puns_options.Method = "neural",
    model: options.Model = None,
    threshold: puns_options.Threshold = None,
    device: puns_options.Device = None,
    published: puns_options.Published = None,
    overlap: puns_options.Overlap = None,
    encoder: puns_options.SenseEncoder = None,
    subword: puns_options.Subword = None,
    distance: puns_options.Distance = None,
    pos: puns_options.Pos = None,
) -> None:
    """Mark the word that means two things, or say "no pun"."""
    from saywhat.puns import PunFinder

    if text is not None and input is not None:
        raise SaywhatError("give TEXT or -i, not both")
    if word is not None and document:
        raise SaywhatError("--word is for single texts: leave out --document")
    if text is None:
        check_not_fed_back(input, output)
    lines = read_lines(input) if text is None else text.split("\n")
    with writing(output) as out:
        finder = PunFinder(
            method=method,
            model=model,
            threshold=threshold,
            device=device,
            published=published,
            overlap=overlap,
            encoder=encoder,
            subword=subword,
            distance=distance,
            pos=pos,
        )
        if document:
            whole = "".join(lines) if text is None else text
            results = _document_lines(whole, finder.find_all(whole, explain=explain), as_json)
        else:
            typed = text is None and input is None and sys.stdin.isatty()
            found = _line_by_line(finder, lines, explain or word is not None, word, typed)
            show = _json if as_json else _explanation if explain or word else _marked
            results = (
                show(line, pun) if as_json or word or _counts(pun) else "no pun"
                for line, pun in found
            )
        for result in results:
            print(result, file=out, flush=output is None)


def _line_by_line(
    finder: "PunFinder", lines: Iterable[str], explain: bool, word: str | None, typed: bool
) -> Iterator[Found]:
    texts, again = tee(line.rstrip("\r\n") for line in lines)
    if explain:
        return zip(texts, (finder.explain(text, word) for text in again), strict=True)
    # Someone at a keyboard wants each answer at once, and not when a batch is full.
    return zip(texts, map(finder, again) if typed else finder.pipe(again), strict=True)


def _document_lines(document: str, puns: list["Pun"], as_json: bool) -> Iterator[str]:
    from saywhat.puns.finder import passage_of

    for pun in puns:
        passage = passage_of(pun)
        if as_json:
            yield _json(document[passage], pun)
        elif pun.senses or pun.target:
            yield f"{pun.start}\t{pun.end}\t{_explanation(document, pun)}"
        else:
            before, after = document[passage.start : pun.start], document[pun.end : passage.stop]
            marked = f"{before}[{pun.word}]{after}"
            yield f"{pun.start}\t{pun.end}\t{' '.join(marked.split())}"
    if not puns and not as_json:
        yield "no pun"


def _counts(pun: "Pun | None") -> bool:
    """A method that only locates is taken at its word."""
    return pun is not None and pun.is_pun is not False


def _marked(text: str, pun: "Pun | None") -> str:
    return f"{text[: pun.start]}[{pun.word}]{text[pun.end :]}" if pun else text


def _explanation(_: str, pun: "Pun | None") -> str:
    if pun is None:
        return "no pun"
    heading = f"{pun.word} (sounds like {pun.target})" if pun.target else pun.word
    meanings = [f"{number}. {sense.gloss}" for number, sense in enumerate(pun.senses, 1)]
    return "   ".join([heading, *(meanings or ["its two senses are not known"])])


def _json(text: str, pun: "Pun | None") -> str:
    from saywhat.puns import Pun

    blank = {field.name: () if field.default == () else None for field in fields(Pun)}
    return json.dumps({"text": text, **(asdict(pun) if pun else blank)}, ensure_ascii=False)
