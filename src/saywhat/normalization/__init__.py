"""Written English to spoken English. The names in `__all__` are public, and nothing else here."""

from saywhat.normalization.normalizer import Normalizer, normalize
from saywhat.normalization.tasks import evaluate, submit, train
from saywhat.normalization.tokens import Span

__all__ = ["Normalizer", "Span", "evaluate", "normalize", "submit", "train"]
