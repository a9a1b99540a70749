"""What is written or said alike in several languages. Each gives it its own word lists."""

from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists

ENDINGS = WordLists(Path(__file__).parent).groups("endings.tsv")
