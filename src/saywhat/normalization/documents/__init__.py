"""Subtitles, books and wrapped text. A format finds texts, whatever is to become of them."""

from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists

WORDS = WordLists(Path(__file__).parent).groups("words.tsv")
