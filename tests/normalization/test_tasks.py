import csv
import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import xgboost

from saywhat import Normalizer, SaywhatError, normalization
from saywhat.normalization.classifier import folder, speech
from saywhat.normalization.classifier.trees import Trees

FORMAT_1 = Path(__file__).with_name("model_format_1")


def test_a_trained_model_knows_its_own_data_and_still_speaks(kaggle_file, trained):
    assert normalization.evaluate(kaggle_file, model=trained).accuracy == 1
    assert Normalizer(style="kaggle", model=trained)("a blorp") == "a bloop"
    assert Normalizer(model=trained)("a blorp in 1905") == "a blorp in nineteen oh five"


def test_the_same_seed_gives_the_same_model(kaggle_file, trained, tmp_path):
    normalization.train([kaggle_file], tmp_path, rounds=6)
    for path in trained.iterdir():
        assert (tmp_path / path.name).read_bytes() == path.read_bytes()


def test_the_published_baseline_sees_only_character_codes(kaggle_file, tmp_path):
    normalization.train(kaggle_file, tmp_path, features="published", rounds=6)
    assert {name[:5] for name in folder.load(tmp_path).columns} == {"codes"}
    assert normalization.evaluate(kaggle_file, model=tmp_path).by_class["DATE"].accuracy == 1


def test_a_report_counts_what_is_wrong(kaggle_file):
    report = normalization.evaluate(kaggle_file)
    wrong = {(error.written, error.expected) for error in report.errors}
    assert ("blorp", "bloop") in wrong
    assert (report.tokens, report.sentences) == (120, 40)
    assert report.accuracy == 1 - len(report.errors) / 120
    assert report.sentence_accuracy == 1 - len({e.id.split("_")[0] for e in report.errors}) / 40
    assert report.by_class["MONEY"].accuracy == 1


def test_raw_scoring_sets_disputed_labels_apart(tmp_path):
    sentences = [
        "PLAIN\tIn\t<self>\nDATE\t1905\tnineteen o five",
        "CARDINAL\t3\tfour",
        "LETTERS\tISBN\ti s b n\nCARDINAL\t1000001\tone million one",
    ]
    (tmp_path / "a.tsv").write_text("\n<eos>\t<eos>\n".join(sentences))
    report = normalization.evaluate(tmp_path / "a.tsv", raw=True)
    assert (report.scored, report.accuracy) == (2, 0.5)
    assert [error.text for error in report.errors] == ["3"]
    assert report.disputed == {"a code read as a quantity": 1}


def test_a_submission_is_exact(tmp_path):
    (tmp_path / "in.csv").write_text(
        'sentence_id,token_id,before\n7,0,null\n7,1,""""\n8,0,=\n8,1,$3'
    )
    normalization.submit(tmp_path / "in.csv", tmp_path / "out.csv")
    expected = '"id","after"\n"7_0","null"\n"7_1",""""\n"8_0","="\n"8_1","three dollars"\n'
    assert (tmp_path / "out.csv").read_text() == expected


def edit_manifest(path, **changes):
    manifest = json.loads((path / folder.MANIFEST).read_text("utf-8"))
    (path / folder.MANIFEST).write_text(json.dumps(manifest | changes))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: (path / "kind.ubj").write_bytes(b"{"), "kind.ubj: damaged"),
        (lambda path: (path / "year.ubj").unlink(), "cannot read .*year.ubj"),
        (lambda path: (path / folder.MANIFEST).write_text("{"), "normalizer.json: damaged"),
        (lambda path: (path / folder.MANIFEST).unlink(), "no normalizer.json there"),
        (lambda path: edit_manifest(path, format=2), "format 2 is newer"),
        (lambda path: edit_manifest(path, columns={"a": 10**6}), "damaged"),
    ],
)
def test_a_damaged_model_is_refused(trained, tmp_path, damage, message):
    damage(copy := Path(shutil.copytree(trained, tmp_path / "copy")))
    with pytest.raises(SaywhatError, match=message):
        Normalizer(model=copy)


def without_checksum(manifest):
    return {name: value for name, value in manifest.items() if name != "checksum"}


@pytest.mark.parametrize("has_checksum", [True, False])
@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("kinds", lambda kinds: ["MONEY" if kind == "DATE" else kind for kind in kinds]),
        ("kinds", lambda kinds: ["SSML" if kind == "DATE" else kind for kind in kinds]),
        ("kinds", lambda kinds: kinds[:-1]),
        ("columns", lambda columns: {}),
        ("columns", lambda columns: dict(list(columns.items())[1:])),
        ("features", lambda features: "published"),
        ("seen", lambda seen: {}),
        ("seen", lambda seen: dict.fromkeys(seen, "sung")),
        ("learned", lambda learned: {"PLAN": learned["PLAIN"]}),
        ("learned", lambda learned: {"PLAIN": {}}),
        ("sha256", lambda stages: {"kind": stages["kind"]}),
    ],
)
def test_a_manifest_at_odds_with_its_model_is_refused(tmp_path, name, damage, has_checksum):
    path = Path(shutil.copytree(folder.SHIPPED, tmp_path / "copy")) / folder.MANIFEST
    manifest = json.loads(path.read_bytes())
    manifest[name] = damage(manifest[name])
    path.write_text(json.dumps(manifest if has_checksum else without_checksum(manifest)))
    with pytest.raises(SaywhatError, match=r"normalizer\.json: damaged"):
        folder.load(path.parent)


def test_the_checksum_covers_the_content_and_not_its_layout(trained, tmp_path):
    edit_manifest(copy := Path(shutil.copytree(trained, tmp_path / "copy")))
    assert folder.load(copy).learned
    edit_manifest(copy, learned={})
    with pytest.raises(SaywhatError, match="wrong checksum"):
        folder.load(copy)


FORKING = """
import multiprocessing, sys
from saywhat import Normalizer

normalizer = Normalizer(style="kaggle", model=sys.argv[1])
normalizer("In 1905")
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(*pool.map_async(normalizer, ["In 1905"] * 2).get(60), "xgboost" in sys.modules)
"""


def test_a_custom_model_answers_in_a_forked_pool_and_without_xgboost(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    said = subprocess.check_output([sys.executable, "-c", FORKING, FORMAT_1], text=True)
    assert said == "In nineteen o five In nineteen o five False\n"


def test_training_says_how_to_mend_a_broken_xgboost(run, kaggle_file, tmp_path):
    (tmp_path / "xgboost.py").write_text("raise ValueError('libxgboost could not be loaded')")
    done = run("train", "normalizer", kaggle_file, "-o", "model", cwd=tmp_path)
    [line] = done.stderr.splitlines()
    assert "could not be loaded): install OpenMP" in line


def test_failed_training_leaves_the_earlier_model(trained, tmp_path):
    copy = Path(shutil.copytree(trained, tmp_path / "copy"))
    (tmp_path / "bad.tsv").write_text("PLAIN\ta\t<self>\nPLAIN\n")
    with pytest.raises(SaywhatError, match="line 2"):
        normalization.train(tmp_path / "bad.tsv", copy)
    assert Normalizer(style="kaggle", model=copy)("blorp") == "bloop"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.tsv", "copy"]


def test_a_pickle_carries_its_model(trained, tmp_path):
    copy = shutil.copytree(trained, tmp_path / "copy")
    stored = pickle.dumps(Normalizer(style="kaggle", model=copy))
    shutil.rmtree(copy)
    assert pickle.loads(stored)("blorp") == "bloop"


def test_a_model_of_format_1_still_opens():
    normalizer = Normalizer(style="kaggle", model=FORMAT_1)
    assert normalizer("In 1905, QZX blorp") == "In nineteen o five , q z x bloop"


def test_a_model_of_format_1_gives_the_answers_that_it_gave(tmp_path):
    """The file holds the submission that the release of format 1 wrote for its tokens."""
    answers = FORMAT_1.with_name("model_format_1_answers.csv")
    normalization.submit(answers, tmp_path / "out.csv", model=FORMAT_1)
    expected, found = (
        [row["after"] for row in csv.DictReader(path.read_text("utf-8").splitlines())]
        for path in (answers, tmp_path / "out.csv")
    )
    assert len(expected) >= 500
    assert found == expected


@pytest.mark.parametrize("stage", ["kind", "year", "range"])
def test_the_trees_answer_as_xgboost_does(stage):
    trees = getattr(folder.shipped(), f"{stage}_trees")
    dense, rows = random_rows(folder.SHIPPED / f"{stage}.ubj")
    expected = xgboost.Booster(model_file=folder.SHIPPED / f"{stage}.ubj").inplace_predict(dense)
    np.testing.assert_allclose(trees.predict(rows), expected.reshape(len(rows), -1), rtol=1e-4)


@pytest.mark.parametrize("path", sorted(speech.SHIPPED.glob("*.ubj")), ids=lambda path: path.stem)
def test_a_kind_of_the_speech_model_scores_as_in_xgboost(path):
    forest, (dense, rows) = Trees(path.read_bytes()).forest, random_rows(path)
    expected = xgboost.Booster(model_file=path).inplace_predict(dense, predict_type="margin")
    np.testing.assert_allclose(
        [forest.score(forest.ruled_out(row)) for row in rows], expected, atol=0.01
    )


def random_rows(path):
    """With missing features, zeros, and values that differ from a threshold only in 64 bits."""
    booster, chance = xgboost.Booster(model_file=path), np.random.default_rng(0)
    dense = chance.choice(
        [np.nan, 1, 0, 7], (60, booster.num_features()), p=[0.9, 0.08, 0.01, 0.01]
    )
    trees = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]["model"]["trees"]
    for row, tree in zip(dense, trees, strict=False):
        row[tree["split_indices"]] = np.float32(tree["split_conditions"]).astype(float) - 1e-11
    return dense, [
        [pair for pair in enumerate(row) if pair[1] == pair[1]] for row in dense.tolist()
    ]


def test_the_shipped_model_is_small():
    assert sum(path.stat().st_size for path in folder.SHIPPED.iterdir()) < 5e6


def test_the_shipped_model_holds_its_floors(shared):
    natural = normalization.evaluate(shared("data/normalization/kaggle_test.csv"))
    rich = normalization.evaluate(shared("data/normalization/google_rich_test.tsv"))
    raw = normalization.evaluate(shared("data/normalization/kaggle_test.csv"), raw=True)
    assert natural.accuracy >= 0.9965
    assert natural.accuracy_given_class >= 0.9995
    assert rich.mean_accuracy_over_classes >= 0.96
    assert raw.accuracy >= 0.98
