import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

SHARED = Path(__file__).parents[2] / "shared"

# Some tests move the user's cache, and their processes must not download the encoders again.
_CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
os.environ.setdefault("HF_HOME", str(_CACHE / "huggingface"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """Finds a corpus or resource that the project may not hold, or skips the test.

    In CI the folder is always there, so a skip would be a floor that nobody checks.
    """

    def find(name):
        if not (SHARED / name).exists():
            give_up = pytest.fail if os.environ.get("SAYWHAT_NEEDS_SHARED") else pytest.skip
            give_up(f"needs ../shared/{name}")
        return SHARED / name

    return find


@pytest.fixture(scope="session")
def run():
    """Runs the real command in a new process."""

    def run(*arguments, stdin="", **options):
        command = [sys.executable, "-m", "saywhat", *map(str, arguments)]
        return subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", check=False, **options
        )

    return run
