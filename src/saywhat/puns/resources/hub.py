"""Loading from Hugging Face's cache, and from its hub only for as long as that answers.

The hub's client asks about every file even where it has them all, and tries each several times.
"""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from huggingface_hub import constants, get_session, try_to_load_from_cache

SILENCE_SECONDS = 12
# An adapter fits only the weights that it was trained on, and a name can come to mean others.
_PINS = Path(__file__).parents[1] / "data" / "encoders.tsv"
REVISIONS = dict(line.split("\t") for line in _PINS.read_text(encoding="utf-8").splitlines())

T = TypeVar("T")


def cache_first(name: str, load: Callable[[str], T]) -> T:
    """`load` takes a folder, or the name of a model on the hub."""
    if Path(name).is_dir():
        return load(name)
    # By its folder, since `local_files_only` does not stop transformers asking for an adapter.
    config = try_to_load_from_cache(name, "config.json", revision=REVISIONS.get(name))
    if isinstance(config, str):
        with suppress(OSError, ValueError):  # Its download was cut short.
            return load(str(Path(config).parent))
    loaded: Future[T] = Future()

    def download() -> None:
        try:
            loaded.set_result(load(name))
        except Exception as error:  # noqa: BLE001 (the caller's thread raises it)
            loaded.set_exception(error)

    with _watching() as traffic:
        # A daemon, since a thread that waits on a socket can only be left behind.
        threading.Thread(target=download, daemon=True).start()
        while not wait([loaded], 0.2).done:
            traffic.follow()
            if traffic.silence > SILENCE_SECONDS:
                raise TimeoutError(f"no answer for {SILENCE_SECONDS} s")
    return loaded.result()


class _Traffic:
    """How long the hub has owed an answer. Time spent on building the model does not count."""

    def __init__(self) -> None:
        self._owed_since: float | None = None
        self._hooks: list[dict[str, list[Any]]] = []
        self.follow()

    def follow(self) -> None:
        """The hub's library makes a new client after each failure to connect."""
        hooks = get_session().event_hooks
        if self.on_request not in hooks["request"]:
            hooks["request"].append(self.on_request)
            hooks["response"].append(self.on_response)
            self._hooks.append(hooks)

    def leave(self) -> None:
        for hooks in self._hooks:
            hooks["request"].remove(self.on_request)
            hooks["response"].remove(self.on_response)

    @property
    def silence(self) -> float:
        since = self._owed_since
        return 0 if since is None else time.monotonic() - since

    def on_request(self, _: Any) -> None:
        self._owed_since = self._owed_since or time.monotonic()

    def on_response(self, response: Any) -> None:
        if response.is_server_error or response.status_code == 429:
            return  # It will be asked again.
        self._owed_since = None
        chunks_of = response.iter_raw

        def watched(*arguments: Any, **options: Any) -> Iterator[bytes]:
            self._owed_since = time.monotonic()
            for chunk in chunks_of(*arguments, **options):
                self._owed_since = time.monotonic()
                yield chunk
            self._owed_since = None

        response.iter_raw = watched


@contextmanager
def _watching() -> Iterator[_Traffic]:
    traffic = _Traffic()
    # Xet downloads through a client of its own, which cannot be watched.
    was_disabled, constants.HF_HUB_DISABLE_XET = constants.HF_HUB_DISABLE_XET, True
    try:
        yield traffic
    finally:
        constants.HF_HUB_DISABLE_XET = was_disabled
        traffic.leave()
