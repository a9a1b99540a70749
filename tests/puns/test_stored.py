"""Stored data of format 1 keeps opening. Never write format_1.zip again with newer code.

It holds a model folder and a sense-vector cache as commit b205cf8 wrote them, and the tiny random
encoder that both need. The model's weights are a repeated random pattern, so that they compress.
"""

import shutil
from pathlib import Path

import pytest
import torch

from saywhat import PunFinder
from saywhat.puns.resources import encoder
from saywhat.puns.resources.embedding import Embedder
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.senses import load_wordnet


@pytest.fixture
def stored(tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).with_name("format_1.zip"), tmp_path)
    monkeypatch.chdir(tmp_path)  # The manifest names its encoder by a relative path.
    # The answers were taken in float32, and some processors would choose bfloat16.
    monkeypatch.setattr(encoder, "fastest_dtype", lambda _: torch.float32)
    return tmp_path


def test_a_model_of_format_1_gives_the_same_answer(stored):
    finder = PunFinder(model=stored / "model", device="cpu")
    pun = finder("The cobbler put his whole sole into the shop.")
    assert (pun.word, pun.is_pun) == ("put", True)
    assert pun.probability == pytest.approx(0.4327, abs=1e-3)
    assert [word.score for word in pun.scores] == pytest.approx(
        [0.1408, 0.0465, 0.4386, 0.0708, 0.0555, 0.0285, 0.1163, 0.0711, 0.0318], abs=1e-3
    )


def test_sense_vectors_of_format_1_are_read_and_not_made_again(resources, stored, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(stored / "cache"))
    embedder = Embedder("encoder", torch.device("cpu"))
    monkeypatch.setattr(embedder, "states", lambda _: pytest.fail("the cache was passed over"))
    table = SenseVectors(embedder).of(load_wordnet().of_lemma("cobbler", "n"))
    assert table.pop("examples").tolist() == [1, 0, 0]
    assert {name: vectors[:, 0].tolist() for name, vectors in table.items()} == {
        "first": pytest.approx([0.3481, 0.6406, 0.6836], abs=1e-4),
        "mean": pytest.approx([0.5342, 0.3835, 0.3872], abs=1e-4),
        "last": pytest.approx([0.6855, 0.2915, 0.3213], abs=1e-4),
        "gloss": pytest.approx([0.1886, 0.2654, 0.2452], abs=1e-4),
    }
