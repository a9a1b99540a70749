"""Word lists, and the language resources that users download for themselves."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nltk

from saywhat._errors import SaywhatError, needs_extra
from saywhat.puns.resources.words import Tokens

DATA = Path(__file__).parents[1] / "data"
SPACY_MODEL = "en_core_web_sm"
_WORDNET_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}


def read_data(name: str) -> list[list[str]]:
    """The rows of one of this package's own word lists."""
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def find_corpus(name: str) -> Any:
    """NLTK's pointer to a corpus, zipped or not."""
    try:
        return nltk.data.find(f"corpora/{name}/")
    except LookupError as error:
        raise SaywhatError(
            f"NLTK's {name} is missing: run python -m nltk.downloader wordnet31 semcor cmudict, "
            "or set NLTK_DATA to the folder that has them"
        ) from error


def parts_of_speech() -> Callable[[Tokens], list[str | None]]:
    """spaCy's tagger, giving WordNet's letter for each token."""
    with needs_extra("puns"):
        import spacy
        from spacy.tokens import Doc

    name = os.environ.get("SAYWHAT_SPACY_MODEL") or SPACY_MODEL
    try:
        nlp = spacy.load(name, exclude=["parser", "ner", "lemmatizer"])
    except OSError as error:
        raise SaywhatError(
            f"spaCy's model {name} is missing: run python -m spacy download {SPACY_MODEL}, "
            "or set SAYWHAT_SPACY_MODEL to its folder"
        ) from error

    def tag(tokens: Tokens) -> list[str | None]:
        doc = nlp(Doc(nlp.vocab, words=[token or " " for token in tokens]))
        return [_WORDNET_POS.get(token.pos_) for token in doc]

    return tag
