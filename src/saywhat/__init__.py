"""How text is said aloud, and which word means two things."""

from importlib import import_module
from typing import TYPE_CHECKING

from saywhat._errors import SaywhatError

if TYPE_CHECKING:
    from saywhat.normalization import (
        Denormalizer,
        Normalizer,
        Reading,
        Span,
        denormalize,
        normalize,
    )
    from saywhat.puns import Pun, PunFinder, find_pun

__all__ = [
    "Denormalizer",
    "Normalizer",
    "Pun",
    "PunFinder",
    "Reading",
    "SaywhatError",
    "Span",
    "denormalize",
    "find_pun",
    "normalize",
]


def __getattr__(name: str) -> object:
    """Load each job at first use, so that neither pays for the other's imports."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    job = "puns" if "pun" in name.lower() else "normalization"
    globals()[name] = value = getattr(import_module(f"saywhat.{job}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
