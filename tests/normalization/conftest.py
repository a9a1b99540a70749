import csv

import pytest

from saywhat import normalization

MADE_UP = [
    [("PLAIN", "In", "In"), ("DATE", "1905", "nineteen o five"), ("PUNCT", ",", ",")],
    [("LETTERS", "QZX", "q z x"), ("PLAIN", "NA", "NA"), ("PLAIN", "null", "null")],
    [("CARDINAL", "3", "three"), ("PLAIN", "-", "to"), ("CARDINAL", "14", "fourteen")],
    [("PUNCT", '"', '"'), ("PLAIN", "blorp", "bloop"), ("MONEY", "$2", "two dollars")],
]


@pytest.fixture(scope="session")
def kaggle_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "train.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        writer.writerow(["sentence_id", "token_id", "class", "before", "after"])
        for number, sentence in enumerate(MADE_UP * 10):
            writer.writerows([number, place, *row] for place, row in enumerate(sentence))
    return path


@pytest.fixture(scope="session")
def trained(kaggle_file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    normalization.train(kaggle_file, folder, rounds=6)
    return folder
