"""The unlabelled text that the benchmarks and the speech model's training share.

Every fifth document of each genre is set aside, which for the books is one whole book. Those are
for scoring: nothing is trained on them, and no rule is written from them.
"""

import gzip
import hashlib
import json
import random
import re
from pathlib import Path

GENRES = ("books", "chat", "maths", "news", "science", "support", "web")
TRAINABLE = ("books", "maths", "support", "web")
"""The licences of the others do not allow training."""

_FENCE = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)
_SENTENCE_END = re.compile(r"""[.!?]+["”’')*_]* +(?=["“‘(*_]*[A-Z])""")
_NO_END = re.compile(r"(?:^\W*\d+|\b(?:[A-Za-z]|[A-Z][a-z]{1,2}|[a-z]{2}|Prof|Capt|Messrs))\.$")


def documents(folder, genre, *, set_aside=False):
    with gzip.open(Path(folder, f"{genre}.jsonl.gz"), "rt", encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in lines]
    return [text for place, text in enumerate(texts) if (place % 5 == 4) == set_aside]


def paragraphs(folder, genre, *, set_aside=False):
    """Each on one line, without code blocks. The books are hard-wrapped."""
    gap = r"\n\s*\n" if genre == "books" else r"\n"
    for text in documents(folder, genre, set_aside=set_aside):
        found = (" ".join(piece.split()) for piece in re.split(gap, _FENCE.sub("", text)))
        yield from filter(None, found)


def sentences(folder, genre, *, set_aside=False):
    """Each once. A short word's period may be an abbreviation's, and does not part two."""
    found = {}
    for paragraph in paragraphs(folder, genre, set_aside=set_aside):
        start = 0
        for end in _SENTENCE_END.finditer(paragraph):
            sentence = paragraph[start : end.end()].rstrip()
            if not _NO_END.search(sentence):
                found[sentence], start = None, end.end()
        found[paragraph[start:]] = None
    return list(found)


def sample(folder, count):
    """At random, from every genre."""
    every = [one for genre in GENRES for one in sentences(folder, genre)]
    return random.Random(0).sample(every, count)


def checksum(sentence):
    """Labels name their sentence by this, since the text itself is not ours to ship."""
    return hashlib.sha256(sentence.encode()).hexdigest()[:12]
