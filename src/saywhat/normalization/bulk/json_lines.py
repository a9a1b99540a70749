"""Finding one field in each line of a JSON Lines manifest."""

import json
from collections.abc import Iterable, Iterator
from functools import partial

from saywhat._errors import SaywhatError
from saywhat.normalization.bulk.records import Record

_DECODER = json.JSONDecoder()


def records(lines: Iterable[str], field: str, name: str) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        try:
            yield _record(line, field) if line.strip() else Record(line)
        except (ValueError, RecursionError) as error:
            cause = error if isinstance(error, SaywhatError) else f"not JSON ({error})"
            raise SaywhatError(f"{name}, line {number}: {cause}") from error


def _record(line: str, field: str) -> Record:
    entry = json.loads(line)
    if not isinstance(entry, dict):
        raise SaywhatError("not a JSON object")
    keys = [field] if field in entry else [key for key in entry if key.lower() == field.lower()]
    if len(keys) != 1:
        raise SaywhatError(f"no field {field!r}; it has {', '.join(entry) or 'none'}")
    if not isinstance(entry[keys[0]], str):
        raise SaywhatError(f"the field {field!r} is not text")
    # Parsing and writing the object again would change its spacing, escapes and long numbers.
    places, end = {}, 0
    while line[(start := _skip(line, end, "{,"))] != "}":
        key, end = _DECODER.raw_decode(line, start)
        _, end = _DECODER.raw_decode(line, start := _skip(line, end, ":"))
        places[key] = start, end
    return Record(line, *places[keys[0]], entry[keys[0]], partial(_string, line.isascii()))


def _string(is_ascii: bool, text: str) -> str:
    # JSON's own escape for half a surrogate pair is the one that Python writes.
    return json.dumps(text, ensure_ascii=is_ascii).encode(errors="backslashreplace").decode()


def _skip(line: str, position: int, characters: str) -> int:
    while line[position].isspace() or line[position] in characters:
        position += 1
    return position
