import json
import shutil

import pytest
import torch

from saywhat import PunFinder, SaywhatError, puns
from saywhat.puns.neural import fitting
from saywhat.puns.neural.calibration import calibrate
from saywhat.puns.neural.folder import MANIFEST, WEIGHTS
from saywhat.puns.neural.heads import NO_PUN, SOMEWHERE, Pointer, Tagger
from saywhat.puns.neural.options import Options

TEXT = "The cobbler put his whole sole into the shop."


def test_a_model_learns_its_jokes(locator, jokes):
    assert puns.evaluate(jokes, model=locator)["location"]["accuracy"] > 0.7


def test_a_model_without_detection_opens_and_locates(locator):
    finder = PunFinder(model=locator)
    pun = finder(TEXT)
    assert (pun.word, pun.is_pun, pun.probability) == ("sole", None, None)
    with pytest.raises(SaywhatError, match="only locates"):
        finder.find_all(TEXT)


def test_prose_teaches_detection(train_small, tmp_path):
    prose = tmp_path / "prose.txt"
    prose.write_text("".join(f"The census counted {n} households.\n" for n in range(30)))
    train_small(tmp_path / "model", prose=prose, epochs=3)
    joke, plain = PunFinder(model=tmp_path / "model").pipe([TEXT, "It counted 90 households."])
    assert joke.probability > plain.probability


def test_a_fully_tuned_tagger_is_the_same_for_one_seed(train_small, tmp_path):
    options = {"head": "tagger", "tuning": "full", "hidden_states": 1, "punctuation": False}
    for name in "ab":
        train_small(tmp_path / name, **options)
    assert (tmp_path / "a" / WEIGHTS).read_bytes() == (tmp_path / "b" / WEIGHTS).read_bytes()
    assert PunFinder(model=tmp_path / "a")("... well?!").word == "well"


def test_texts_can_be_left_out(train_small, tmp_path):
    (tmp_path / "ids.txt").write_text("jokes_1\njokes_2, jokes_3")
    summary = train_small(tmp_path / "model", leave_out=tmp_path / "ids.txt")
    assert summary["texts"] + summary["validation_texts"] == 13


@pytest.mark.parametrize(
    "options",
    [{"mask": mask} for mask in ("hard", "none", "subtract", "multiply", "learned")]
    + [
        {"head": "tagger", "states": states, "loss": loss}
        for states in (2, 4)
        for loss in ("plain", "weighted", "focal")
    ],
    ids=str,
)
def test_every_head_learns_to_name_a_slot(options):
    torch.manual_seed(0)
    head = (Tagger if "head" in options else Pointer)(16, Options(**options))
    answers, padding = torch.tensor([1, 3, 2]), (torch.arange(6) > 3).expand(3, 6)
    states = torch.randn(3, 6, 16)
    if isinstance(head, Tagger):
        head.weigh_classes(padding, answers.tolist())
    optimizer = torch.optim.Adam(head.parameters(), 0.1)
    for _ in range(60):
        optimizer.zero_grad()
        head.loss(states, padding, answers).mean().backward()
        optimizer.step()
    assert (head(states)[:, 1:4].argmax(1) + 1).tolist() == answers.tolist()


def test_a_pun_somewhere_is_the_opposite_of_no_pun():
    states, padding = torch.randn(1, 5, 8).expand(2, 5, 8), torch.zeros(2, 5, dtype=torch.bool)
    losses = Pointer(8, Options()).loss(states, padding, torch.tensor([NO_PUN, SOMEWHERE]))
    assert torch.exp(-losses).sum().item() == pytest.approx(1)


def test_calibration_finds_the_true_odds():
    torch.manual_seed(0)
    odds = torch.randn(5000) * 6
    is_pun = torch.rand(5000) < torch.sigmoid(0.5 * odds - 1)
    found = calibrate(odds.tolist(), is_pun.tolist(), [1] * 5000)
    assert (found.slope, found.bias) == pytest.approx((0.5, -1), abs=0.1)


def test_interrupted_training_leaves_the_earlier_model(train_small, locator, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    folder = shutil.copytree(locator, tmp_path / "model")
    monkeypatch.setattr(fitting, "accuracies", interrupt)
    with pytest.raises(KeyboardInterrupt):
        train_small(folder)
    assert list(tmp_path.iterdir()) == [folder]
    assert (folder / WEIGHTS).read_bytes() == (locator / WEIGHTS).read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (WEIGHTS, "cut short", "fails its checksum"),
        (MANIFEST, "{", "is damaged"),
        (MANIFEST, "[]", "is damaged"),
        (MANIFEST, json.dumps({"format": 1, "options": {"head": "nose"}}), "is damaged"),
        (MANIFEST, json.dumps({"format": 3}), "has format 3.*upgrade saywhat"),
    ],
)
def test_a_damaged_or_newer_model(locator, tmp_path, name, content, message):
    folder = shutil.copytree(locator, tmp_path / "model")
    (folder / name).write_text(content)
    with pytest.raises(SaywhatError, match=message):
        PunFinder(model=folder)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mask": "soft"}, "mask must be one of"),
        ({"states": 3}, "2 or 4"),
        ({"colour": "red"}, "unknown training option colour"),
        ({"max_length": 2}, "too few puns"),
        ({"split": "test"}, "none of the texts is in the test split"),
        ({"hidden_states": 7}, "has 6 layers"),
        ({"encoder": "./no/such/folder"}, "cannot load the encoder"),
    ],
)
def test_bad_options(train_small, tmp_path, options, message):
    with pytest.raises(SaywhatError, match=message):
        train_small(tmp_path / "model", **options)
    assert not list(tmp_path.iterdir())
