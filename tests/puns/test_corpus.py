import gzip

import pytest

from saywhat import SaywhatError
from saywhat.puns.corpus import formats
from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.corpus.splits import hold_out, select

XML = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE corpus SYSTEM 'puns.dtd'>
<corpus lang="en" id="c">
  <text id="t_1"><word id="t_1_0">Lost</word><word id="t_1_1">interest</word></text>
  <text id="t_2"><word id="t_2_0" senses="2">Sole</word><word id="t_2_1">&amp;</word></text>
</corpus>
"""
ANSWERS = "text_id,word_id\nt_1,t_1_1\nt_2,t_2_0\n"


@pytest.fixture
def read(tmp_path):
    def read(xml=XML, answers=ANSWERS):
        (tmp_path / "data_x.xml").write_bytes(xml.encode())
        (tmp_path / "benchmark_x.csv").write_bytes(answers.encode())
        return read_labelled([tmp_path / "data_x.xml"])

    return read


@pytest.mark.parametrize(
    "answers",
    [
        ANSWERS,
        "\ufefftext_id,word_id\r\nt_1,t_1_1\r\nt_2,t_2_0",
        "My answers, 2017\n\nText ID;Word ID\nt_1;t_1_1\n;\nt_2;t_2_0\n",
        '"note","word_id","text_id"\n"a, b","t_1_1","t_1"\n"", t_2_0 ,"t_2"\n',
        "t_1\tt_1_1\nt_2\tt_2_0\n",
        '"t_1"\t"t_1_1"\n"t_2"\t"t_2_0"\n',
        "Run 2\nid word\nt_1 t_1_1\n\nt_2   t_2_0 \nt_2 t_2_0\n",
        '"t_1","t_1_1",\n"t_2","t_2_0",\n',
    ],
)
def test_answers_as_people_save_them(read, answers):
    found = [(e.id, e.tokens, e.pun, e.given) for e in read(answers=answers)]
    assert found == [("t_1", ("Lost", "interest"), 1, None), ("t_2", ("Sole", "&"), 0, 0)]


def test_detection_answers(read):
    assert [e.is_pun for e in read(answers="t_1\t1.0\nt_2\t0\n")] == [True, False]


@pytest.mark.parametrize("gap", ["\t", " ", ","])
def test_sense_answers(read, gap):
    answers = "t_1_1 a%1:01::;a%1:02:: b%2:01::\nt_2_0 c%1:01:: d%1:01::\n".replace(" ", gap)
    assert read(answers=answers)[0].senses == ({"a%1:01::", "a%1:02::"}, {"b%2:01::"})


def test_sense_answers_between_semicolons(read):
    examples = read(answers='t_1_1;"a%1:01::;a%1:02::";b%2:01::\nt_2_0;c%1:01::;d%1:01::\n')
    assert [len(keys) for example in examples for keys in example.senses] == [2, 1, 1, 1]


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ("t_1,t_1_7\nt_2,t_2_0", r"benchmark_x.csv, line 1: t_1 has no word t_1_7"),
        ("t_1,t_2_0\nt_2,t_2_0", r"line 1: t_1 has no word t_2_0"),
        (ANSWERS + "t_3,t_3_1", r"line 4: the corpus has no text t_3"),
        (ANSWERS + "t_1,t_1_0", r"line 4: t_1 already has another answer"),
        ("t_1,t_1_1", r"data_x.xml: t_2 has no answer in .*benchmark_x.csv"),
        ("text_id,word_id\nt_1,\n", r"line 2: cannot read the answer for t_1"),
        ("t_l,t_1_1\nt_2,t_2_0", r"line 1: the corpus has no text t_l"),
        ("", "found no answers"),
    ],
)
def test_bad_answers(read, answers, message):
    with pytest.raises(SaywhatError, match=message):
        read(answers=answers)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("&amp;", "&", r"data_x.xml: malformed XML near t_2 .*line 5"),
        ("</corpus>", "", "malformed XML"),
        ("SYSTEM 'puns.dtd'", '[<!ENTITY a "b">]', "entities are not expanded"),
        ("t_2_1", "t_2_0", "the id t_2_0 is used twice"),
        (' id="t_2_1"', "", "a <word> in t_2 has no id"),
        ("text", "line", "found no texts"),
    ],
)
def test_bad_xml(read, old, new, message):
    with pytest.raises(SaywhatError, match=message):
        read(xml=XML.replace(old, new))


def test_xml_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(formats, "LARGEST_XML", 200)
    with pytest.raises(SaywhatError, match="over 200 characters"):
        read()


def test_packed_xml_finds_its_gold(tmp_path):
    (tmp_path / "x.xml.gz").write_bytes(gzip.compress(XML.encode()))
    with pytest.raises(SaywhatError, match="give --answers"):
        read_labelled([tmp_path / "x.xml.gz"])
    (tmp_path / "x.gold").write_text(ANSWERS)
    assert [e.pun for e in read_labelled([tmp_path / "x.xml.gz"])] == [1, 0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "line 1: not JSON"),
        ("[]", 'object with a "text"'),
        ('{"text": "a b", "word": "c"}', "has no word 'c'"),
        ('{"text": "a b", "is_pun": "no"}', "must be true or false"),
        ('{"text": "a b"}', "x_1 has no answer"),
    ],
)
def test_bad_json_lines(tmp_path, line, message):
    (tmp_path / "x.jsonl").write_text(line)
    with pytest.raises(SaywhatError, match=message):
        read_labelled([tmp_path / "x.jsonl"])


def test_a_pun_whose_word_is_missing_still_counts_for_detection(tmp_path, caplog):
    (tmp_path / "x.jsonl").write_text('{"text": "It sank.", "is_pun": true, "word": "sink"}')
    assert [(e.is_pun, e.pun) for e in read_labelled([tmp_path / "x.jsonl"])] == [(True, None)]
    assert "line 1: the text has no word 'sink'" in caplog.text


def test_training_split_leaves_out_twins_of_test_texts():
    texts = {"hom_1": "a b c d e f", "hom_2": "a b c x y z", "het_1434": "A b c d e g ."}
    examples = [Example(name, tuple(text.split())) for name, text in texts.items()]
    assert [e.id for e in select(examples, "train")] == ["hom_2"]
    assert [e.id for e in select(examples, "test")] == ["het_1434"]


def test_twins_are_held_out_together():
    examples = [Example(str(n), (f"w{n // 2}", f"v{n // 2}")) for n in range(40)]
    training, validation = hold_out(examples, 0.25)
    assert len(validation) == 10
    assert not {e.tokens for e in training} & {e.tokens for e in validation}


@pytest.mark.parametrize(("kind", "puns"), [("homographic", 321), ("heterographic", 254)])
def test_the_test_split(shared, kind, puns):
    path = shared(f"data/puns/semeval2017/subtask2-{kind}-test.xml")
    assert len(select(read_labelled([path]), "test")) == puns
