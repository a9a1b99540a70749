"""A hub on loopback that falls silent."""

import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import get_session

from saywhat.puns.resources import hub


@pytest.fixture
def address():
    """Sends ten bytes slowly at /slow, one of them at /stalled, and nothing anywhere else."""
    over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if count := {"/slow": 10, "/stalled": 1}.get(self.path):
                self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 10\r\n\r\n")
                for _ in range(count):
                    self.wfile.write(b"a")
                    time.sleep(0.25)
            over.wait()

        do_HEAD = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        over.set()
        server.shutdown()


def download(url):
    return hub.cache_first("nobody/nothing", lambda _: get_session().get(url).content)


def test_only_silence_ends_a_download(address, monkeypatch):
    monkeypatch.setattr(hub, "SILENCE_SECONDS", 1.5)
    assert download(f"{address}/slow") == b"a" * 10
    with pytest.raises(TimeoutError):
        download(f"{address}/stalled")


def test_only_the_pinned_revision_is_taken_from_the_cache(finder, monkeypatch):
    name = "FacebookAI/roberta-base"
    assert hub.cache_first(name, str).endswith(hub.REVISIONS[name])
    monkeypatch.setitem(hub.REVISIONS, name, "0" * 40)
    assert hub.cache_first(name, str) == name


LOADING = """
from saywhat.puns.resources import encoder, hub

hub.SILENCE_SECONDS = 1
print(encoder.Encoder("FacebookAI/roberta-base").width)
encoder.Encoder("nobody/nothing")
"""


def test_a_silent_hub_holds_up_no_cached_encoder_and_is_given_up_on(finder, address):
    finder("This fills the cache.")
    done = subprocess.run(
        [sys.executable, "-c", LOADING],
        env=os.environ | {"HF_ENDPOINT": address},
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert done.stdout == "768\n", done.stderr
    assert "cannot load the encoder nobody/nothing" in done.stderr
    assert "no answer for 1 s" in done.stderr
