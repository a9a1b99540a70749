import json
import subprocess
import sys
from dataclasses import fields

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from saywhat import Pun
from saywhat.cli import build_app
from saywhat.puns.neural.options import Options

SHOCK = "The electrician's bill came as a shock."
PLAIN = "The bank opens at nine."


def invoke(*arguments):
    """In this process, since a new one spends seconds on importing PyTorch."""
    result = CliRunner().invoke(build_app(), [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def corpus(tmp_path):
    texts = {
        "a": "The electrician ' s bill came as a shock .",
        "b": "A baker who wins the lottery no longer kneads a job .",
        "c": "?",
    }
    xml = "".join(
        f'<text id="{name}">'
        + "".join(f'<word id="{name}_{n}">{word}</word>' for n, word in enumerate(text.split()))
        + "</text>"
        for name, text in texts.items()
    )
    (tmp_path / "x.xml").write_text(f"<corpus>{xml}</corpus>")
    (tmp_path / "x.gold").write_text("a\ta_8\nb\tb_8\nc\t0\n")
    return tmp_path / "x.xml"


def test_one_line_for_each_line_and_nothing_else(run):
    result = run("pun", stdin=f"\ufeff{SHOCK}\r\n\r\n{PLAIN}")
    assert result.stdout == "The electrician's bill came as a [shock].\nno pun\nno pun\n"
    assert (result.returncode, result.stderr) == (0, "")


def test_json_always_has_every_field():
    plain, empty = map(json.loads, invoke("pun", "--json", f"{PLAIN}\n!").splitlines())
    assert list(plain) == list(empty) == ["text", *(field.name for field in fields(Pun))]
    assert (plain["is_pun"], empty["word"]) == (False, None)
    assert plain["word"] == PLAIN[plain["start"] : plain["end"]]


def test_document(tmp_path):
    (tmp_path / "in.txt").write_bytes(f"{PLAIN}\r\n\r\n{SHOCK}".encode())
    invoke("pun", "--document", "-i", tmp_path / "in.txt", "-o", tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_text().startswith("60\t65\tThe electrician's")


@pytest.mark.parametrize(
    ("options", "written"),
    [
        ([], "text_id,word_id\na,a_8\nb,b_8\nc,\n"),
        (["--format", "location"], "a\ta_8\nb\tb_8\n"),
        (["--format", "detection"], "a\t1\nb\t1\nc\t0\n"),
    ],
)
def test_submit(corpus, tmp_path, options, written):
    invoke("submit", "puns", corpus, "-o", tmp_path / "out", *options)
    assert (tmp_path / "out").read_text() == written


def test_train_then_evaluate(corpus, tmp_path):
    small = ["--encoder", "distilbert/distilbert-base-uncased", "--frozen-layers", 5, "--epochs", 1]
    model = tmp_path / "model"
    invoke("train", "puns", corpus, tmp_path / "x.gold", "-o", model, "--head", "tagger", *small)
    report = json.loads(invoke("evaluate", "puns", corpus, "--model", model, "--json"))
    assert list(report) == ["location"]
    assert "detection, 3 texts\n  accuracy      100.00%" in invoke("evaluate", "puns", corpus)


def test_train_offers_every_option_with_the_library_s_default():
    command = get_command(build_app()).commands["train"].commands["puns"]
    defaults = {parameter.name: parameter.default for parameter in command.params}
    assert {field.name: field.default for field in fields(Options)}.items() <= defaults.items()


def test_a_mistake_is_one_line_and_leaves_no_output(run, tmp_path):
    (tmp_path / "x.xml").write_text("<corpus>")
    result = run("submit", "puns", "x.xml", "-o", "out.csv", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("saywhat: x.xml: malformed XML")
    assert result.stderr.count("\n") == 1
    assert not (tmp_path / "out.csv").exists()


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_importing_loads_nothing_heavy():
    heavy = "{'torch', 'transformers', 'nltk', 'spacy', 'numpy'}"
    result = python(
        f"import sys, saywhat.puns, saywhat.cli.puns; print({heavy} & {{*sys.modules}})"
    )
    assert result.stdout == "set()\n"


@pytest.mark.parametrize(
    "arguments", ["pun x", "train puns x -o y", "evaluate puns x", "submit puns x -o y"]
)
def test_without_the_extra(arguments):
    result = python(
        "import sys; sys.modules.update(torch=None, nltk=None, defusedxml=None);"
        f"sys.argv[1:] = {arguments.split()}; from saywhat.cli import main; main()"
    )
    assert result.stderr.startswith("saywhat: this needs the [puns] extra")
    assert result.stderr.count("\n") == 1
