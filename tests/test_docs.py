"""The examples in the README and the docs, and the one in `examples/` that needs nothing else."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from saywhat.normalization import normalizer

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
    targets = re.findall(r"\]\((?!http)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_docstrings():
    results = doctest.testmod(normalizer)
    assert results.attempted
    assert not results.failed


def test_moving_over_from_nemo():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/from_nemo.py"], text=True)
    assert "Learn sequel in thirty minutes." in printed
