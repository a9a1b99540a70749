"""The normalizers that are compared, each behind one call. Imports nothing until it is asked."""

import tempfile
from pathlib import Path

NAMES = ("saywhat", "normt2s", "wetext", "nemo")


def load(name):
    """A function from one text to its spoken form."""
    if name == "saywhat":
        from saywhat import Normalizer

        return Normalizer()
    if name == "normt2s":
        from normt2s import normalize

        return normalize
    if name == "wetext":
        from wetext import Normalizer

        return forgiving(Normalizer(lang="en", operator="tn").normalize)
    from nemo_text_processing.text_normalization.normalize import Normalizer

    cache = Path(tempfile.gettempdir(), "nemo-grammars")
    return Normalizer(input_case="cased", lang="en", cache_dir=str(cache)).normalize


def forgiving(normalize):
    """wetext fails an assertion on some sentences. They count as returned unchanged."""

    def call(text):
        try:
            return normalize(text)
        except AssertionError:
            return text

    return call
