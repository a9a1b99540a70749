"""Google's text normalization corpus: its files, the conventions of Kestrel, which labelled it,
and training, scoring and submitting on it."""

from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists

LISTS = WordLists(Path(__file__).with_name("data"))
