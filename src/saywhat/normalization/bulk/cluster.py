"""Rendering shards on a Dask cluster. Only this machine reads and writes files."""

import json
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from saywhat._errors import SaywhatError, needs_extra
from saywhat.normalization.bulk import shards
from saywhat.normalization.bulk.mapping import Mapper, in_order
from saywhat.normalization.bulk.views import Renderer

with needs_extra("cluster"):
    import distributed

_PATIENCE_SECONDS = 20


@contextmanager
def mapper(renderer: Renderer, address: str, store: Path) -> Iterator[Mapper]:
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SaywhatError(f"no Dask scheduler answers at {address}: {error}") from error
    recipe = renderer.recipe()

    def start(texts: list[str]) -> Callable[[], list[str]]:
        key = shards.key_of(recipe, texts)
        path = store / f"{key}.json"
        if (stored := shards.load(path, len(texts))) is not None:
            return lambda: stored
        with _explaining_failures(address):
            future = client.submit(
                shards.render, renderer, json.dumps(texts), key=f"saywhat-{key}", retries=2
            )
        return lambda: finish(future, path)

    def finish(future: distributed.Future, path: Path) -> list[str]:
        with _explaining_failures(address):
            build, output = _result(client, future)
        _check_build("a worker", build)  # It may have joined since the start.
        shards.save(path, output)
        return output

    with client:
        with _explaining_failures(address):
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
            for worker, build in _builds(client).items():
                _check_build(f"the worker {worker}", build)
            ahead = 2 * sum(client.nthreads().values())
        store.mkdir(parents=True, exist_ok=True)
        yield lambda batches: in_order(map(start, shards.cut(batches)), ahead)


def _builds(client: distributed.Client) -> dict[str, str]:
    def build() -> str:  # Nested, so that it is sent whole, even to a worker without this module.
        try:
            from saywhat.normalization.bulk.shards import build
        except ImportError:
            return "of an older version, or none"
        return build()

    return dict(client.run(build, on_error="ignore"))


def _result(client: distributed.Client, future: distributed.Future) -> tuple[str, list[str]]:
    """Dask would wait for ever for a new worker, and five minutes for one that has frozen."""
    heartbeat, heard = 0.0, time.monotonic()
    while time.monotonic() - heard < _PATIENCE_SECONDS:
        with suppress(TimeoutError):
            result: tuple[str, list[str]] = future.result(timeout=1)
            return result
        state = client.sync(client.scheduler.identity, callback_timeout=_PATIENCE_SECONDS)
        latest = max((one["last_seen"] for one in state["workers"].values()), default=0)
        if latest > heartbeat:
            heartbeat, heard = latest, time.monotonic()
    raise TimeoutError(f"no worker has answered for {_PATIENCE_SECONDS} s")


def _check_build(worker: str, build: str) -> None:
    if build != shards.build():
        raise SaywhatError(
            f"{worker} has saywhat {build}, and this machine {shards.build()}; "
            "install the same version on every machine"
        )


@contextmanager
def _explaining_failures(address: str) -> Iterator[None]:
    try:
        yield
    except SaywhatError:
        raise
    except (
        Exception,
        distributed.CancelledError,
    ) as error:  # Whatever a worker raised.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise SaywhatError(
            f"the cluster at {address} failed ({cause}); see that its workers are up, "
            "with this version of saywhat, and run again to go on"
        ) from error
