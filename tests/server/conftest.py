import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest


@contextmanager
def _serving(*arguments, launcher=("-m", "saywhat"), **environment):
    command = [sys.executable, *launcher, "serve", "--port", "0", *arguments]
    process = subprocess.Popen(
        command, env=os.environ | environment, stderr=subprocess.PIPE, text=True
    )
    try:
        process.said = ""
        while not (line := process.stderr.readline()).startswith("listening on "):
            assert line, process.said
            process.said += line
        port = line.rpartition(":")[2].strip()
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300) as client:
            client.get("/health")
            yield client, process
    finally:
        process.kill()
        process.communicate()


@pytest.fixture(scope="session")
def serving():
    """Starts the real command, and gives a client for it and its process."""
    return _serving


@pytest.fixture(scope="session")
def client(serving):
    with serving() as (client, _):
        yield client
