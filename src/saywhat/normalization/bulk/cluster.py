"""Rendering shards on a Dask cluster. Only this machine reads and writes files.

A finished shard is stored under a hash of its text, the options and the model, so a rerun skips it
and can never be given a stale one.
"""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from saywhat._errors import SaywhatError, needs_extra
from saywhat._files import writing
from saywhat.normalization.bulk.mapping import Mapper, in_order
from saywhat.normalization.bulk.views import Renderer
from saywhat.normalization.normalizer import recipe_of

with needs_extra("cluster"):
    import distributed

FORMAT_VERSION = 1
SHARD_CHARACTERS = 1 << 19
_PATIENCE_SECONDS = 20


@contextmanager
def mapper(renderer: Renderer, address: str, store: Path) -> Iterator[Mapper]:
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SaywhatError(f"no Dask scheduler answers at {address}: {error}") from error
    recipe = [
        FORMAT_VERSION,
        version("saywhat"),
        renderer.view.name,
        recipe_of(renderer.normalizer),
    ]

    def start(texts: list[str]) -> Callable[[], list[str]]:
        key = hashlib.sha256(json.dumps([recipe, texts], sort_keys=True).encode()).hexdigest()
        path = store / f"{key}.json"
        if (stored := _load(path)) is not None:
            return lambda: stored
        future = client.submit(
            _render, renderer, json.dumps(texts), key=f"saywhat-{key}", retries=2
        )
        return lambda: _save(path, future.result())

    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
            store.mkdir(parents=True, exist_ok=True)
            ahead = 2 * sum(client.nthreads().values())
            yield lambda batches: in_order(map(start, _shards(batches)), ahead)
        except (TimeoutError, distributed.KilledWorker, distributed.CancelledError) as error:
            cause = str(error).splitlines()[0] if str(error) else type(error).__name__
            raise SaywhatError(
                f"the cluster at {address} failed ({cause}); run again to go on"
            ) from error


def _render(renderer: Renderer, texts: str) -> list[str]:
    """The texts come as JSON, since Dask would search a list's every item for tasks."""
    return renderer(json.loads(texts))


def _shards(batches: Iterable[list[str]]) -> Iterator[list[str]]:
    shard, size = [], 0
    for batch in batches:
        shard += batch
        size += sum(map(len, batch)) + len(batch)
        if size >= SHARD_CHARACTERS:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard


def _load(path: Path) -> list[str] | None:
    try:
        return list(json.loads(path.read_bytes())["output"])
    except (FileNotFoundError, ValueError):
        return None


def _save(path: Path, output: list[str]) -> list[str]:
    with writing(path) as file:
        json.dump({"format": FORMAT_VERSION, "output": output}, file)
    return output
