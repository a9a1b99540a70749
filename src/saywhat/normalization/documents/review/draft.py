"""Findings as a lexicon that changes nothing until a person edits it."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, islice
from typing import TextIO

from saywhat._tables import as_text_cell
from saywhat.normalization.documents.review.findings import Finding
from saywhat.normalization.normalizer import Normalizer, with_options

Entry = tuple[str, str]

_BATCH = 200
_HEADER = ("written", "spoken", "count", "confidence", "alternatives", "example")


def harmless(
    findings: Iterable[Finding],
    normalizer: Normalizer,
    known: Mapping[str, str],
    texts: Iterable[str],
) -> set[Entry]:
    """The entries with which every text is read as it is without them.

    Each is tried, since an entry matches more than the readings that it came from: in another
    case, or within a longer token.
    """
    entries = {(one.written, one.spoken) for one in findings if _can_stand(one)}
    trials = {
        entry: with_options(normalizer, lexicon=dict([*known.items(), entry])) for entry in entries
    }
    searches = {written: _search(written) for written, _ in entries}
    remaining = iter(texts)
    while batch := list(islice(remaining, _BATCH)):
        usual = cache(normalizer)
        plain = list(map(_plain, batch))
        for entry, trial in list(trials.items()):
            holding = compress(batch, map(searches[entry[0]].search, plain))
            if any(trial(text) != usual(text) for text in holding):
                del trials[entry]
    return set(trials)


def write(
    file: TextIO, findings: Sequence[Finding], live: Collection[Entry], known: Mapping[str, str]
) -> None:
    """The entries that the user has already come first, so that one file can grow."""
    rows = csv.writer(file, "excel-tab", lineterminator="\n")
    rows.writerow(_HEADER)
    rows.writerows(known.items())
    for one in findings:
        confidence = f"{one.confidence:.2f}" if one.alternatives else ""
        others = " / ".join(other.spoken or "(nothing)" for other in one.alternatives)
        cells = (one.spoken, str(one.count), confidence, others, one.example)
        if (one.written, one.spoken) not in live:
            file.write("# ")
        rows.writerow([one.written, *map(as_text_cell, cells)])


def _can_stand(finding: Finding) -> bool:
    """A lexicon file has no empty cell, and a spreadsheet must find no formula in it."""
    cells = (finding.written, finding.spoken)
    return all(cell and as_text_cell(cell) == cell and cell[:2] != "# " for cell in cells)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())


def _search(written: str) -> re.Pattern[str]:
    """Finds at least what the entry matches."""
    source = re.escape(_plain(written)) + r"(?![^\W_])" * written[-1].isalnum()
    return re.compile(source, re.IGNORECASE if written == written.lower() else 0)
