"""The three forms that texts come in: SemEval's XML, JSON Lines, and plain lines."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, XMLParser

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, format_of, read_lines
from saywhat.puns.corpus.examples import Example
from saywhat.puns.resources.words import Text, find_uses

LARGEST_XML = 64_000_000  # Characters: fifty times SemEval's largest file.

log = logging.getLogger("saywhat.puns")


def read_texts(path: StrPath) -> list[Example]:
    reader = {".xml": _read_xml, ".jsonl": _read_json_lines}.get(format_of(path), _read_plain)
    examples = list(reader(path))
    if not examples:
        raise SaywhatError(f"{path}: found no texts")
    return examples


def _read_xml(path: StrPath) -> Iterator[Example]:
    ids: set[str] = set()

    def id_of(element: Element, where: str) -> str:
        name = element.get("id", "").strip()
        if not name:
            raise SaywhatError(f"{path}: a <{element.tag}> {where} has no id")
        if name in ids:
            raise SaywhatError(f"{path}: the id {name} is used twice")
        ids.add(name)
        return name

    where = "at the start"
    for text in _parse_xml(path).iter("text"):
        name, words = id_of(text, where), text.findall("word")
        where = f"after {name}"
        yield Example(
            name,
            tuple("".join(word.itertext()).strip() for word in words),
            tuple(id_of(word, f"in {name}") for word in words),
            given=next((i for i, word in enumerate(words) if word.get("senses") == "2"), None),
        )


def _parse_xml(path: StrPath) -> Element:
    parser, size, last = XMLParser(), 0, ""
    try:
        for line in read_lines(path, longest=1 << 16):
            size += len(line)
            if size > LARGEST_XML:
                raise SaywhatError(f"{path}: over {LARGEST_XML:,} characters of XML: split it")
            last = line if "<text " in line else last
            parser.feed(line)
        root: Element = parser.close()
    except ParseError as error:
        name = last.rpartition('<text id="')[2].partition('"')[0] if '<text id="' in last else ""
        near = f" near {name}" if name else ""
        raise SaywhatError(f"{path}: malformed XML{near} ({error})") from error
    except DefusedXmlException as error:
        raise SaywhatError(f"{path}: XML entities are not expanded: write them out") from error
    return root


def _read_json_lines(path: StrPath) -> Iterator[Example]:
    """Each line has `text`, and for training or scoring `is_pun`, the pun's `word`, or both."""
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        place = f"{path}, line {number}"
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise SaywhatError(f"{place}: not JSON ({error})") from error
        if not isinstance(row, dict) or not isinstance(row.get("text"), str):
            raise SaywhatError(f'{place}: expected an object with a "text"')
        word = row.get("word") or None
        is_pun = row.get("is_pun", word and True)
        if is_pun not in (True, False, None) or not isinstance(word, str | None):
            raise SaywhatError(f'{place}: "is_pun" must be true or false, and "word" a string')
        text = Text.of(row["text"])
        pun = max(find_uses(text.tokens, word), default=None) if is_pun and word else None
        if is_pun and word and pun is None:
            cause = f"{place}: the text has no word {word!r}"
            if "is_pun" not in row:
                raise SaywhatError(cause)
            log.warning("%s, so it counts for detection only", cause)
        yield _numbered(path, number, text, None if is_pun is None else bool(is_pun), pun)


def _read_plain(path: StrPath) -> Iterator[Example]:
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            yield _numbered(path, number, Text.of(line))


def _numbered(
    path: StrPath, line: int, text: Text, is_pun: bool | None = None, pun: int | None = None
) -> Example:
    """Raw text has no ids, so it gets some like SemEval's: `jokes_3`, and `jokes_3_1` on."""
    name = f"{'_'.join(Path(path).name.partition('.')[0].split())}_{line}"
    word_ids = tuple(f"{name}_{n}" for n in range(1, len(text.tokens) + 1))
    return Example(name, text.tokens, word_ids, is_pun=is_pun, pun=pun)
