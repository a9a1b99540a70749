"""Written English to spoken English. The names in `__all__` are public, and nothing else here."""

from saywhat.normalization.corpus.tasks import evaluate, submit, train
from saywhat.normalization.denormalizer import Denormalizer, denormalize
from saywhat.normalization.normalizer import Normalizer, normalize
from saywhat.normalization.results import Alternative, Reading, Span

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
