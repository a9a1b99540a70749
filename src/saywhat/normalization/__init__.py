"""Written text to spoken words. The names in `__all__` are public, and nothing else here."""

from importlib import import_module
from typing import TYPE_CHECKING

from saywhat.normalization.normalizer import Normalizer, normalize
from saywhat.normalization.results import Alternative, Reading, Span

if TYPE_CHECKING:
    from saywhat.normalization.corpus.tasks import evaluate, submit, train
    from saywhat.normalization.denormalizer import Denormalizer, denormalize

__all__ = [
    "Alternative",
    "Denormalizer",
    "Normalizer",
    "Reading",
    "Span",
    "denormalize",
    "evaluate",
    "normalize",
    "submit",
    "train",
]


def __getattr__(name: str) -> object:
    """The main job does not pay for the imports of the others."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "denormalizer" if "denormalize" in name.lower() else "corpus.tasks"
    return getattr(import_module(f"{__name__}.{module}"), name)
