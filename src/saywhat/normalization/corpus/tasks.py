"""Training, evaluation and submission. Each imports its machinery late, to keep start-up quick."""

import csv
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, replacing_folder, writing
from saywhat._progress import track
from saywhat.normalization.classifier import folder

if TYPE_CHECKING:
    from saywhat.normalization.corpus.evaluation import Report
    from saywhat.normalization.corpus.raw_evaluation import RawReport


def train(
    files: StrPath | Iterable[StrPath],
    output: StrPath,
    *,
    weights: Sequence[float] | None = None,
    features: str = "rich",
    rounds: int | None = None,
    seed: int = 0,
) -> None:
    """Trains on labelled corpus files, and writes the model to the folder `output`.

    Args:
        weights: One for each file, for a file whose mix of classes is not natural.
        features: `rich`, or `published` for the baseline of character codes.
        rounds: Of boosting. None is the shipped model's number.
    """
    _check_xgboost()
    from saywhat.normalization.classifier import training
    from saywhat.normalization.corpus.examples import Source
    from saywhat.normalization.corpus.files import Corpus

    paths = [files] if isinstance(files, str | os.PathLike) else list(files)
    weights = weights or [1.0] * len(paths)
    if not paths or len(weights) != len(paths) or not all(0 < one < 1e6 for one in weights):
        raise SaywhatError("give at least one file, and one weight above zero for each or none")
    corpora = [Corpus(path) for path in paths]
    sources = [Source(one, one.style, weight) for one, weight in zip(corpora, weights, strict=True)]
    rounds = training.ROUNDS if rounds is None else rounds
    with replacing_folder(output, marker=folder.MANIFEST) as draft:
        folder.save(training.fit(sources, feature_set=features, rounds=rounds, seed=seed), draft)


def _check_xgboost() -> None:
    try:
        from xgboost import Booster

        Booster()
    except (ImportError, OSError, ValueError, AttributeError) as error:
        cause = str(error).strip().partition("\n")[0]
        package = "xgboost" if sys.platform == "darwin" else "xgboost-cpu"
        raise SaywhatError(
            f"training needs XGBoost, which does not load ({cause}): install OpenMP "
            "(brew install libomp, apt install libgomp1, or the Visual C++ runtime), "
            f"or run pip install --force-reinstall --no-deps {package}"
        ) from error


def evaluate(
    file: StrPath, *, model: StrPath | None = None, raw: bool = False
) -> "Report | RawReport":
    """Scores a model on a labelled corpus file, token by token.

    With `raw`, the sentences are joined into typed text, and `speech` is scored on each whole.
    """
    from saywhat.normalization.corpus import evaluation, raw_evaluation
    from saywhat.normalization.corpus.files import Corpus
    from saywhat.normalization.normalizer import Normalizer

    corpus = Corpus(file)
    sentences = track(corpus, "Scoring sentences")
    if raw:
        return raw_evaluation.score(sentences, Normalizer(model=model))
    return evaluation.score(sentences, folder.load(model), corpus.style)


def submit(file: StrPath, output: StrPath, *, model: StrPath | None = None) -> None:
    """Writes a Kaggle submission: the reading of every token of `file`, by its id."""
    from saywhat.normalization.corpus import precut, styles
    from saywhat.normalization.corpus.files import Corpus

    sentences = track(Corpus(file, labelled=False), "Reading sentences")
    classifier = folder.load(model)
    with writing(output) as out:
        writer = csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerow(("id", "after"))
        for readings in precut.read_sentences(sentences, classifier, styles.untaught("kaggle")):
            writer.writerows((reading.row.id, reading.spoken) for reading in readings)
