"""The examples in the README and the docs. Those of the service are among its own tests."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

import pytest
import typer

from saywhat.cli import build_app
from saywhat.normalization import normalizer, values
from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.scanner import Scanner
from saywhat.normalization.languages.en import say, speech
from saywhat.normalization.languages.en.written import numbers
from saywhat.normalization.languages.language import Manner

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(*languages):
    pattern = re.compile(rf"^```(?:{'|'.join(languages)})\n(.*?)^```$", re.DOTALL | re.MULTILINE)
    found = {page.name: pattern.findall(page.read_text("utf-8")) for page in PAGES}
    return [pytest.param("\n".join(texts), id=name) for name, texts in found.items() if texts]


@pytest.mark.parametrize("session", blocks("pycon"))
def test_python_examples(session):
    examples = doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("session", blocks("console"))
def test_shell_examples(session, tmp_path):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    }
    for example in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        printed = subprocess.check_output(
            command, shell=True, cwd=tmp_path, env=environment, encoding="utf-8"
        )
        assert printed.strip() == expected.strip(), command


@pytest.mark.parametrize("excerpts", blocks("python"))
def test_python_excerpts_are_of_code_that_is_run(excerpts):
    paths = [*(ROOT / "examples").glob("*.py"), *(ROOT / "src").rglob("*.py")]
    code = "".join(path.read_text("utf-8") for path in paths)
    assert [line for line in excerpts.splitlines() if line.strip() not in code] == []


def test_how_to_add_a_kind():
    steps = (ROOT / "docs/architecture.md").read_text("utf-8").partition("How to add a kind")[2]
    rule, function = map(dedent, re.findall(r"```python\n(.*?) *```", steps, re.DOTALL))
    names = vars(values) | vars(say.numbers) | {"rule": numbers.rule}
    exec(function, names)
    style = speech.style(Manner())
    grammar = Grammar([eval(rule, names), *style.grammar.rules], (), style.grammar.usage)
    (found,) = Scanner(replace(style, grammar=grammar)).feed("Roll 3d20.", (), final=True)
    assert next(iter(found.readings.items())) == ("DICE", "three D twenty")


@pytest.mark.parametrize("script", blocks("sh"))
def test_commands_that_need_a_corpus_or_a_machine_are_well_formed(script):
    for line in re.findall(r"^saywhat (.*)", script.replace("\\\n", ""), re.MULTILINE):
        command, arguments = typer.main.get_command(build_app()), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[arguments.pop(0)]
        command.make_context("saywhat", arguments)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_scripts_behind_the_figures_exist(page):
    text = page.read_text("utf-8")
    paths = re.findall(r"\b(?:benchmarks|training|scripts)/[\w/-]+(?:\.py)?(?![\w.])", text)
    modules = re.findall(r"python -m ((?:benchmarks|training)\.[\w.]+)", text)
    paths += [f"{module.replace('.', '/')}.py" for module in modules]
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_table_of_emoji():
    table = (ROOT / "docs/markup.md").read_text("utf-8").partition("## Emoji")[2]
    rows = re.findall(r"^\|[^|]+\| `(.+)` \| (.+) \|$", table, re.MULTILINE)
    assert len(rows) > 5
    assert [(text, normalizer.normalize(text)) for text, _ in rows] == rows


def test_the_table_of_readings():
    rows = re.findall(
        r"^\| \w* *\| `(.+)` \| (.+) \|$", (ROOT / "docs/readings.md").read_text("utf-8"), re.M
    )
    assert len(rows) > 20
    assert [(written, normalizer.normalize(written)) for written, _ in rows] == rows


def test_the_table_of_letters():
    page = (ROOT / "docs/voice-agents.md").read_text("utf-8")
    rows = re.findall(r"^\| `(.+)` \| ([^`|]+) \| ([^`|]+) \|$", page, re.M)
    assert len(rows) > 3
    for written, *spoken in rows:
        assert [normalizer.normalize(written, letters=one) for one in ("voice", "spaced")] == spoken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`|^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


def test_docstrings():
    results = doctest.testmod(normalizer)
    assert results.attempted
    assert not results.failed


def test_moving_over_from_nemo():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/from_nemo.py"], text=True)
    assert "Learn sequel in thirty minutes." in printed
