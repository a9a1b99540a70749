import json
from pathlib import Path

import pytest

from saywhat import puns

DISTILBERT = "distilbert/distilbert-base-uncased"


@pytest.fixture(scope="session")
def finder():
    return puns.PunFinder(device="cpu")


@pytest.fixture(scope="session")
def jokes(tmp_path_factory):
    """The jokes of jokes.txt, where brackets mark the pun, as JSON Lines."""
    path = tmp_path_factory.mktemp("jokes") / "jokes.jsonl"
    with path.open("w", encoding="utf-8") as file:
        for line in Path(__file__).with_name("jokes.txt").read_text("utf-8").splitlines():
            word = line[line.index("[") + 1 : line.index("]")]
            print(json.dumps({"text": line.replace(f"[{word}]", word), "word": word}), file=file)
    return path


@pytest.fixture(scope="session")
def train_small(jokes):
    """Trains the top of DistilBERT on the jokes, in a second or two."""

    def train(folder, **options):
        small = {"encoder": DISTILBERT, "frozen_layers": 5, "epochs": 1, "batch_size": 4}
        return puns.train(jokes, folder, device="cpu", **small | options)

    return train


@pytest.fixture(scope="session")
def locator(train_small, tmp_path_factory):
    """The folder of a model that has seen no text without a pun."""
    folder = tmp_path_factory.mktemp("locator")
    train_small(folder, epochs=4)
    return folder


@pytest.fixture(scope="session")
def resources(shared, tmp_path_factory):
    """WordNet, SemCor, CMUdict and spaCy's model, with an empty cache."""
    import nltk

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(nltk.data, "path", [str(shared("resources/nltk_data").resolve())])
        patch.setenv("NLTK_DATA", nltk.data.path[0])
        patch.setenv("SAYWHAT_SPACY_MODEL", str(shared("resources/en_core_web_sm")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
