"""Cross-validates the normalizer on its training files, and shows what each model adds.

    python benchmarks/cross_validation.py kaggle_train.csv google_rich_train.tsv

Folds are runs of sentences. Tokens are scored on the first file, whose mix of classes is natural,
and the two specialists on both.
"""

import sys
from collections import Counter
from dataclasses import replace

from saywhat.normalization.classifier import training
from saywhat.normalization.classifier.model import is_four_digits, is_range_mark
from saywhat.normalization.corpus import precut
from saywhat.normalization.corpus.examples import Source
from saywhat.normalization.corpus.files import Corpus

FOLDS = 4
WEIGHTS = (1, 0.5)


def split(sentences, fold):
    start, end = (len(sentences) * part // FOLDS for part in (fold, fold + 1))
    return sentences[:start] + sentences[end:], sentences[start:end]


def count(counts, model, sentences, style, is_natural):
    for readings in precut.read_sentences(sentences, model, style):
        for row, _, _, _, spoken in readings:
            is_wrong = spoken.split() != row.spoken.split()
            if is_natural:
                counts.update({"tokens": 1, "wrong": is_wrong})
            if is_four_digits(row.written):
                counts.update({"years": 1, "years wrong": is_wrong})
            if is_range_mark(row.written):
                said, meant = spoken == "to", row.spoken == "to"
                counts.update({"said": said, "meant": meant, "both": said and meant})


def main():
    corpora = [Corpus(path) for path in sys.argv[1:]]
    results = {}
    for fold in range(FOLDS):
        parts = [(*split(list(corpus), fold), corpus.style) for corpus in corpora]
        sources = [
            Source(seen, style, weight)
            for (seen, _, style), weight in zip(parts, WEIGHTS, strict=True)
        ]
        whole = training.fit(sources)
        variants = {
            "published features": training.fit(sources, feature_set="published"),
            "class model alone": replace(whole, year_trees=None, range_trees=None),
            "with the year model": replace(whole, range_trees=None),
            "with both (default)": whole,
        }
        for name, model in variants.items():
            for place, (_, held_out, style) in enumerate(parts):
                count(results.setdefault(name, Counter()), model, held_out, style, place == 0)
    for name, one in results.items():
        print(
            f"{name:20} tokens {1 - one['wrong'] / one['tokens']:.3%} ({one['wrong']} wrong), "
            f"four digits {1 - one['years wrong'] / one['years']:.2%} of {one['years']}, "
            f"'to' precision {one['both'] / one['said']:.1%} "
            f"and recall {one['both'] / one['meant']:.1%} of {one['meant']}"
        )


if __name__ == "__main__":
    main()
