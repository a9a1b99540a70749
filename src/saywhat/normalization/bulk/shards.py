"""The pieces of work that go to a cluster, and the store of those that are finished.

A shard is stored under a hash of its text, the options, the model and saywhat itself, so a rerun
skips it and can never be given a stale one.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

from saywhat._files import writing
from saywhat.normalization.bulk.views import Renderer

FORMAT_VERSION = 1
SHARD_CHARACTERS = 1 << 19
_MOST_BATCHES = 16
"""Whole rows wait for their shard, and may be far larger than their texts."""


@cache
def build() -> str:
    """Which saywhat this is. Two checkouts can differ under one version, so the files count too."""
    digest, package = hashlib.sha256(), Path(__file__).parents[1]
    for path in sorted(package.rglob("*"), key=Path.as_posix):
        if path.suffix in (".py", ".tsv", ".txt", ".json", ".gz", ".ubj"):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{version('saywhat')} ({digest.hexdigest()[:8]})"


def render(renderer: Renderer, texts: str) -> tuple[str, list[str]]:
    """A worker's task. The texts come as JSON, since Dask would search a list for tasks."""
    return build(), renderer(json.loads(texts))


def cut(batches: Iterable[list[str]]) -> Iterator[list[str]]:
    shard, size, count = [], 0, 0
    for batch in batches:
        shard += batch
        size, count = size + sum(map(len, batch)) + len(batch), count + 1
        if size >= SHARD_CHARACTERS or count == _MOST_BATCHES:
            yield shard
            shard, size, count = [], 0, 0
    if shard:
        yield shard


def key_of(recipe: object, texts: list[str]) -> str:
    described = json.dumps([FORMAT_VERSION, build(), recipe, texts], sort_keys=True)
    return hashlib.sha256(described.encode()).hexdigest()


def load(path: Path, count: int) -> list[str] | None:
    """None unless the shard is there, and holds the output for `count` texts."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    match stored:
        case {"format": 1, "output": list(output)} if list(map(type, output)) == [str] * count:
            return output
    return None


def save(path: Path, output: list[str]) -> None:
    with writing(path) as file:
        json.dump({"format": FORMAT_VERSION, "output": output}, file)
