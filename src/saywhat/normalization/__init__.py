"""Written English to spoken English. The names in `__all__` are public, and nothing else here."""

from saywhat.normalization.corpus.tasks import evaluate, submit, train
from saywhat.normalization.normalizer import Normalizer, normalize
from saywhat.normalization.results import Alternative, Reading, Span

__all__ = [
    "Alternative",
    "Normalizer",
    "Reading",
    "Span",
    "evaluate",
    "normalize",
    "submit",
    "train",
]
