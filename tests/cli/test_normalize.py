import csv
import gzip
import json
import os
import signal
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "saywhat", "normalize"]


@pytest.mark.parametrize(
    ("arguments", "stdin", "expected"),
    [
        (["It is 6ft."], "", "It is six feet.\n"),
        ([""], "", "\n"),
        ([], "", ""),
        ([], "\ufeff1\r\n\r\n2", "one\n\ntwo\n"),
        (["-5 °C"], "", "minus five degrees Celsius\n"),
        (["--document"], "# A\n```\n1\n```\n2", "A.\n\ntwo\n"),
        (["--field", "text"], '{"text": "1", "n": 1}\n', '{"text": "one", "n": 1}\n'),
        (["--column", "2"], "1|1\n", "1|one\n"),
        (["--column", "2", "--separator", ";"], "1,a;2", "1,a;two"),
        (["--column", "1", "--separator", "tab"], "1, 2\n", "one, two\n"),
        (["--skip", "money", "--locale", "en-GB", "$1 101"], "", "$1 one hundred and one\n"),
        (
            ["--explain", "a $1"],
            "",
            'a one dollar\n  2-4       MONEY        100%  "$1" -> "one dollar"'
            "  (sum after its sign)\n",
        ),
    ],
)
def test_output(run, arguments, stdin, expected):
    done = run("normalize", *arguments, stdin=stdin)
    assert (done.stdout, done.stderr, done.returncode) == (expected, "", 0)


def test_version(run):
    done = run("--version")
    assert (done.stdout, done.returncode) == (f"saywhat {version('saywhat')}\n", 0)


def test_json(run):
    span = {"start": 2, "end": 4, "written": "$1", "spoken": "one dollar", "kind": "MONEY"}
    more = {"confidence": 1, "output_start": 2, "output_end": 12, "alternatives": []}
    expected = {"text": "é $1", "spoken": "é one dollar", "spans": [span | more]}
    assert json.loads(run("normalize", "--json", "é $1").stdout) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-i", "missing.txt"], "cannot read missing.txt: No such file"),
        (["-i", "latin.txt"], "latin.txt, line 2: not UTF-8"),
        (["1", "-i", "latin.txt"], "TEXT cannot be used with -i"),
        (["1", "--model", "nowhere"], "nowhere: no normalizer.json"),
        (["1", "--skip", "cash"], "unknown kind 'cash'"),
        (["1\n<speak>1"], "line 2 of the input: malformed SSML"),
        (["1", "--stream", "--json"], "--stream cannot be used with --json"),
        (["1", "--jobs", "0"], "--jobs"),
        (["caf\udce9 1"], "an argument is not UTF-8"),
        (["1", "--separator", ";"], "--separator needs --column or --lexicon"),
        (["1", "--column", "1", "--separator", "ab"], "give one mark"),
        (["1\n<speak>1", "--jobs", "2"], "line 2 of the input: malformed SSML"),
        (["--stlye"], "--stlye"),
    ],
)
def test_a_mistake_gives_one_line_and_no_file(run, tmp_path, arguments, message):
    (tmp_path / "latin.txt").write_bytes(b"1\ncaf\xe9\n")
    done = run("normalize", *arguments, "-o", "out.txt", cwd=tmp_path)
    [line] = done.stderr.splitlines()
    assert message in line
    assert done.returncode != 0
    assert [path.name for path in tmp_path.iterdir()] == ["latin.txt"]


def test_writing_over_the_input_loses_nothing(run, tmp_path):
    path = tmp_path / "a.txt.gz"
    path.write_bytes(gzip.compress(b"1\n" * 50_000))
    assert run("normalize", "-i", path, "-o", path).returncode == 0
    assert gzip.decompress(path.read_bytes()) == b"one\n" * 50_000


def test_the_separator_of_a_lexicon_can_be_given(run, tmp_path):
    (tmp_path / "words").write_text("a=b,c")
    done = run("normalize", "a", "--lexicon", tmp_path / "words", "--separator", "=")
    assert done.stdout == "b,c\n"


@pytest.mark.parametrize("device", ["/dev/stdout", "/dev/fd/1"])
def test_standard_output_by_its_name_is_appended_to(tmp_path, device):
    (log := tmp_path / "log").write_text("earlier\n")
    with log.open("a") as file:
        subprocess.run([*COMMAND, "1", "-o", device], stdout=file, check=True)
    assert log.read_text() == "earlier\none\n"


@pytest.mark.parametrize(
    "arguments", [[], ["-i", "f"], ["-i", ".", "--jobs", "2"], ["-o", "/dev/stdout"]]
)
def test_appending_to_the_input_is_refused(tmp_path, arguments):
    (path := tmp_path / "f").write_text("1\n")
    with path.open() as stdin, path.open("a") as stdout:
        streams = {"stdin": stdin, "stdout": stdout, "stderr": subprocess.PIPE}
        done = subprocess.run([*COMMAND, *arguments], cwd=tmp_path, timeout=30, **streams)
    assert b"is also where the output goes" in done.stderr
    assert path.read_text() == "1\n"


def test_gzip_on_standard_input():
    assert subprocess.check_output(COMMAND, input=gzip.compress(b"1\n")) == b"one\n"


def test_a_skipped_subfolder_is_named(run, tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "a.txt").write_text("1")
    done = run("normalize", "-i", tmp_path)
    assert (done.stdout, done.returncode) == ("one\n", 0)
    assert f"skipped the subfolder {tmp_path / 'inner'}" in done.stderr


@pytest.mark.parametrize("mode", [["--column", "2"], ["--document"]])
def test_crlf_stays_crlf_where_standard_output_translates_newlines(mode):
    windows = (
        "import sys, saywhat.cli; sys.stdout.reconfigure(newline='\\r\\n'); saywhat.cli.main()"
    )
    command = [sys.executable, "-c", windows, "normalize", *mode]
    assert subprocess.check_output(command, input=b"a\t1\r\n") == b"a\tone\r\n"


@pytest.mark.parametrize("pause", [0, 0.05])
def test_a_second_interrupt_ends_every_job(tmp_path, pause):
    (tmp_path / "in").write_text("It was 5 km in 1905.\n" * 500_000)
    with subprocess.Popen(
        [*COMMAND, "-i", "in", "-o", "out", "--jobs", "2"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(tmp_path.glob(".out*")):
            time.sleep(0.02)
        for _ in range(2):
            os.killpg(process.pid, signal.SIGINT)
            time.sleep(pause)
        # The workers share the pipe, so it ends only once they have.
        assert process.communicate(timeout=30)[1] == b""
    assert process.returncode != 0
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_two_jobs_give_the_same_output(run):
    text = "".join(f"In {n} there were {n} of them, {'and so on ' * 9}\n" for n in range(3000))
    two = run("normalize", "--jobs", 2, stdin=text).stdout
    assert two == run("normalize", stdin=text).stdout
    assert two.count("\n") == 3000


@pytest.mark.parametrize(
    ("arguments", "typed"), [([], "1 a b c d\n"), (["--stream"], "1 a b c d ")]
)
def test_the_answer_comes_before_the_input_ends(arguments, typed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *arguments], **pipes) as process:
        process.stdin.write(typed)
        process.stdin.flush()
        assert process.stdout.read(3) == "one"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gives_one_line(run):
    done = run("normalize", "1", "-o", "/dev/full")
    assert done.stderr == "saywhat: cannot write /dev/full: No space left on device\n"


def test_a_closed_pipe_is_silent(tmp_path):
    (tmp_path / "a.txt").write_text("1\n" * 100_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "-i", tmp_path / "a.txt"], **pipes) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_earlier_file(tmp_path, stop):
    (tmp_path / "out.txt").write_text("earlier")
    with subprocess.Popen(
        [*COMMAND, "-o", tmp_path / "out.txt"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"1\n2\n")
        process.stdin.flush()
        while process.poll() is None and not any(one.stat().st_size for one in tmp_path.glob(".*")):
            time.sleep(0.02)
        process.send_signal(stop)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode != 0
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_train_evaluate_and_submit(run, tmp_path):
    rows = "PLAIN\t=1+a\tsum\nCARDINAL\t2\ttwo\nLETTERS\tQZ\tq z\n<eos>\t<eos>\n"
    (tmp_path / "a.tsv").write_text(rows * 3)

    def saywhat(command, *arguments):
        return run(command, "normalizer", "a.tsv", *arguments, cwd=tmp_path).stdout

    saywhat("train", "-o", "model", "--rounds", 3)
    report = saywhat("evaluate", "--model", "model", "--errors", "errors.csv")
    assert "tokens right             66.667% of 9" in report
    assert json.loads(saywhat("evaluate", "--json"))["by_class"]["CARDINAL"]["accuracy"] == 1
    with (tmp_path / "errors.csv").open(encoding="utf-8") as errors:
        assert next(csv.DictReader(errors))["written"] == "'=1+a"
    saywhat("submit", "--model", "model", "-o", "out.csv")
    assert '"2_1","two"' in (tmp_path / "out.csv").read_text()
