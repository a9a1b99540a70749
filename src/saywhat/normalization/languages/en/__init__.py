"""English."""

from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists

LISTS = WordLists(Path(__file__).with_name("data"))
CUES = LISTS.groups("cues.tsv")
GRAMMAR = LISTS.groups("grammar.tsv")
