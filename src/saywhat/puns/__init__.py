"""Whether a text has a pun, which word it is, and what its two meanings are.

Importing this costs nothing: PyTorch and the language resources load at first use.
"""

from saywhat.puns.evaluation import evaluate
from saywhat.puns.finder import PunFinder, find_pun
from saywhat.puns.results import Pun, Sense
from saywhat.puns.submission import submit
from saywhat.puns.training import train

__all__ = ["Pun", "PunFinder", "Sense", "evaluate", "find_pun", "submit", "train"]
