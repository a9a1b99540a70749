"""A vector for each WordNet sense, made when its lemma is first met and then kept on disk."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor

from saywhat._files import replacing_file
from saywhat.puns.resources.embedding import Embedder, pool
from saywhat.puns.resources.loading import find_corpus
from saywhat.puns.resources.semcor import Use, load_semcor
from saywhat.puns.resources.senses import Entry, load_wordnet

FORMAT = 1
# These two bound the wait for a new lemma: "be" alone has thousands of examples.
MOST_EXAMPLES = 10
CONTEXT = 10  # Tokens on each side.
SUBWORDS = ("first", "mean", "last")
COLUMNS = (*SUBWORDS, "gloss", "examples")

Lemma = tuple[str, str]
Table = dict[str, Tensor]  # Each of COLUMNS, with a row for each sense.

log = logging.getLogger("saywhat.puns")


class SenseVectors:
    """A sense's vector is the mean of its word's embeddings over its SemCor examples.

    Where SemCor has none, it is the word's embedding in front of its gloss.
    """

    def __init__(self, embedder: Embedder) -> None:
        find_corpus("semcor")  # To be refused now, and not at the first new lemma.
        self._embedder = embedder
        self._wordnet = load_wordnet()
        self._tables: dict[Lemma, Table] = {}
        caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        options = f"{embedder.fingerprint}-{MOST_EXAMPLES}-{CONTEXT}"
        self.folder = caches / "saywhat" / f"sense-vectors-{FORMAT}" / options

    def of(self, entries: Sequence[Entry]) -> Table:
        self.prepare(entries)
        rows = [(self._tables[entry.lemma, entry.pos], entry.rank) for entry in entries]
        return {name: torch.stack([t[name][rank] for t, rank in rows]).float() for name in COLUMNS}

    def prepare(self, entries: Sequence[Entry]) -> None:
        """Many lemmas at once make fuller batches than one at a time."""
        missing = []
        for lemma in sorted(
            {(e.lemma, e.pos) for e in entries if (e.lemma, e.pos) not in self._tables}
        ):
            if table := self._read(lemma):
                self._tables[lemma] = table
            else:
                missing.append(lemma)
        if not missing:
            return
        senses = [self._wordnet.of_lemma(*lemma) for lemma in missing]
        whole = self._compute([entry for entries in senses for entry in entries])
        parts = {name: torch.split(column, [*map(len, senses)]) for name, column in whole.items()}
        for place, lemma in enumerate(missing):
            self._tables[lemma] = {name: parts[name][place].half() for name in COLUMNS}
            with replacing_file(self._path(lemma)) as draft:
                self.folder.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(safetensors.torch.save(self._tables[lemma]))

    def _compute(self, entries: Sequence[Entry]) -> Table:
        table = {name: torch.zeros(len(entries), self._embedder.width) for name in SUBWORDS}
        glosses = [entry.definition() for entry in entries]
        examples = [_examples(entry) for entry in entries]
        chosen = [uses or [(gloss, 0)] for uses, gloss in zip(examples, glosses, strict=True)]
        uses = [(row, *use) for row, some in enumerate(chosen) for use in some]
        for window, states in self._embedder.states([tokens for _, tokens, _ in uses]):
            row, _, index = uses[window.text]
            if index in window.owners:
                for name, vector in pool(window, states, index).items():
                    table[name][row] += vector / len(chosen[row])
        table["gloss"] = self._embedder.sentences(glosses)
        table["examples"] = torch.tensor([float(len(uses)) for uses in examples])
        return table

    def _read(self, lemma: Lemma) -> Table | None:
        path = self._path(lemma)
        if not path.is_file():
            return None
        try:
            table = safetensors.torch.load(path.read_bytes())
        except SafetensorError:
            table = {}
        senses = len(self._wordnet.of_lemma(*lemma))
        if {name: len(column) for name, column in table.items()} == dict.fromkeys(COLUMNS, senses):
            return table
        log.warning("%s is damaged, so it is made again", path)
        return None

    def _path(self, lemma: Lemma) -> Path:
        # The part of speech comes first because Windows reserves names such as con and aux.
        return self.folder / f"{lemma[1]}-{quote(lemma[0], safe='')}.safetensors"


def _examples(entry: Entry) -> list[Use]:
    """An even sample of the sense's uses, each cut to the words near it."""
    uses = load_semcor().get((entry.lemma, entry.pos), {}).get(entry.key, [])
    count = min(len(uses), MOST_EXAMPLES)
    sample = [uses[place * len(uses) // count] for place in range(count)]
    return [(t[max(0, i - CONTEXT) : i + CONTEXT + 1], min(i, CONTEXT)) for t, i in sample]
