import nltk
import pytest
import torch

from saywhat import PunFinder, SaywhatError, puns
from saywhat.puns.methods.clues import closest_pair
from saywhat.puns.resources.embedding import SENTENCE_ENCODER, load_embedder
from saywhat.puns.resources.loading import find_corpus, parts_of_speech
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.senses import load_wordnet

TEXT = "The electrician's bill came as a shock to us."


@pytest.mark.parametrize("method", ["lesk", "semcor"])
def test_the_default_forms(resources, method):
    finder = PunFinder(method=method)
    pun = finder(TEXT)
    assert (pun.word, pun.is_pun, pun.probability) == ("shock", None, None)
    assert finder("It is what it is, zzyzzq.").word == "zzyzzq"
    assert finder("?") is None


def test_the_published_rule_takes_the_closest_two_best_senses():
    verdict = closest_pair(["a", "b", "c"], {0: [9, 1, 1], 1: [0, 5, 4], 2: [7]})
    assert (verdict.best, verdict.guessed) == (1, False)


@pytest.mark.parametrize(("overlap", "guessed"), [(0, 0), (100, 1)])
def test_published_lesk_guesses_under_its_threshold(resources, jokes, overlap, guessed):
    report = puns.evaluate(jokes, method="lesk", published=True, overlap=overlap)
    assert report["location"]["guessed"] == guessed


def test_each_semcor_option_changes_the_scores(resources):
    settings = [{}, {"subword": "first"}, {"subword": "last"}, {"distance": "l2"}, {"pos": True}]
    text = "She saw the plant wilt and stoop."
    found = {PunFinder(method="semcor", published=True, **s)(text).scores for s in settings}
    assert len(found) == len(settings)


def test_sense_vectors_are_cached_and_mended(resources, caplog):
    embedder = load_embedder(SENTENCE_ENCODER, torch.device("cpu"))
    entries = load_wordnet().of_lemma("bank", "n")
    vectors = SenseVectors(embedder)
    made = vectors.of(entries)
    assert made["examples"][0] > 0 == made["examples"][-1]
    path = vectors.folder / "n-bank.safetensors"
    written = path.stat().st_ino
    assert torch.equal(SenseVectors(embedder).of(entries)["mean"], made["mean"])
    assert path.stat().st_ino == written
    path.write_text("cut short")
    assert torch.equal(SenseVectors(embedder).of(entries)["mean"], made["mean"])
    assert "is damaged" in caplog.text


def test_missing_resources_say_how_to_get_them(monkeypatch, tmp_path):
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    monkeypatch.setenv("SAYWHAT_SPACY_MODEL", "no_such_model")
    with pytest.raises(SaywhatError, match=r"semcor is missing: run python -m nltk\.downloader"):
        find_corpus("semcor")
    with pytest.raises(SaywhatError, match="run python -m spacy download"):
        parts_of_speech()
