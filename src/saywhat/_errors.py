"""The one exception that users see."""

from collections.abc import Iterator
from contextlib import contextmanager


class SaywhatError(ValueError):
    """A refusal. Its message is one line that names the cause and, where there is one, the cure."""

    __module__ = "saywhat"


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the imports of an optional extra: a missing one becomes advice on installing it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SaywhatError(
            f"this needs the [{extra}] extra ({error.name} is missing): "
            f'run pip install ".[{extra}]" in the saywhat checkout'
        ) from error
