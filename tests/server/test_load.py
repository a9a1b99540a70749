"""The service under heavy requests, and with clients that stall or hang up."""

import json
import select
import socket
import time
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.exceptions import HTTPException
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from saywhat import Normalizer
from saywhat.normalization.bulk.views import Renderer, View
from saywhat.server import answers
from saywhat.server.lanes import QUEUED_LONG_TEXTS

SWELLING = {"a": "b" * 100_000}
SLOW = json.dumps({"text": "[(" * 400_000}).encode()
LONG = {"text": "Gate 5. " * 300}


def stream(client):
    return connect(f"ws://127.0.0.1:{client.base_url.port}/v1/stream", proxy=None)


def start_request(client, body, length=None):
    connection = socket.create_connection(("127.0.0.1", client.base_url.port), 60)
    head = b"POST /v1/normalize HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
    connection.sendall(head + b"Content-Length: %d\r\n\r\n" % (length or len(body)) + body)
    return connection


def launcher(setting):
    imports = "from saywhat.cli import main, serve; from saywhat.server import answers, guards"
    return "-c", f"{imports}; {setting}; main()"


@pytest.mark.parametrize("texts", [{"text": "a " * 950}, {"texts": ["A"] * 950}])
def test_a_lexicon_cannot_swell_the_answer(client, texts):
    answer = client.post("/v1/normalize", json={**texts, "lexicon": SWELLING})
    assert answer.status_code == 413
    assert "the answer would be over 19 MB" in answer.json()["detail"]


def test_a_long_reading_is_fine_where_it_is_rare(client):
    answer = client.post("/v1/normalize", json={"text": "a" + " and" * 950, "lexicon": SWELLING})
    assert answer.json()["spoken"].startswith(SWELLING["a"])


@pytest.mark.parametrize("chunks", [["a " * 950], ["`", *["a "] * 200]], ids=["one", "many"])
def test_nor_can_it_swell_a_stream(client, chunks):
    with stream(client) as connection:
        connection.send(json.dumps({"options": {"lexicon": SWELLING}}))
        with pytest.raises(ConnectionClosed, match="1009"):
            for chunk in chunks:
                connection.send(json.dumps({"text": chunk}))
            assert "over 19 MB" in json.loads(connection.recv(60))["error"]
            connection.recv(60)


@given(st.lists(st.sampled_from(["é", "e\u0301", "É", " ", "'s", "’", "1", ",", "_", "x y", "*"])))
def test_the_forecast_misses_no_match(chunks):
    lexicon = dict.fromkeys(["é", "x y", "1,1", "é'é", "*"], "§" * 100)
    matches = Normalizer(lexicon=lexicon)("".join(chunks)).count("§" * 100)
    forecast = answers.Forecast(lexicon)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(answers, "LARGEST_ANSWER", 200 * matches - 1)
        with pytest.raises(HTTPException):
            for chunk in [*chunks, " "]:
                forecast.check(chunk)


def test_a_long_text_in_steps_gives_what_one_call_does():
    texts = ["1", "It cost **$5** in 1905.\n" * 200, "", "2"]
    in_steps = filter(None, answers.normalized(Normalizer(), texts))
    assert list(in_steps) == Renderer(Normalizer(), View.JSON)(texts)


def test_spans_count_towards_the_answer_and_a_silent_client_is_let_go(serving):
    setting = "answers.LARGEST_ANSWER = 20_000; guards.SILENCE_SECONDS = 1"
    with serving(launcher=launcher(setting)) as (client, _):
        for body in ({"text": "1 " * 500_000}, {"texts": ["1"] * 200}):
            assert client.post("/v1/normalize", json=body).status_code == 413
        with start_request(client, b"{", 100) as stalled:
            assert stalled.recv(12) == b"HTTP/1.1 408"


def test_a_stream_holds_nothing_up(client):
    with stream(client) as connection:
        for _ in range(2):
            connection.send(SLOW)
        assert client.get("/health").status_code == 200
        assert client.post("/v1/normalize", json={"text": "1"}).json()["spoken"] == "one"
        with pytest.raises(TimeoutError):
            connection.recv(0)
    assert client.post("/v1/normalize", json=LONG, timeout=30).status_code == 200


def test_work_whose_client_has_hung_up_is_dropped(client):
    with ExitStack() as clients:
        asked = [
            clients.enter_context(start_request(client, SLOW)) for _ in range(QUEUED_LONG_TEXTS + 1)
        ]
        [refused], _, _ = select.select(asked, [], [], 60)
        assert refused.recv(12) == b"HTTP/1.1 503"
    deadline = time.monotonic() + 30
    while (status := client.post("/v1/normalize", json=LONG, timeout=30).status_code) == 503:
        assert time.monotonic() < deadline
    assert status == 200


def test_stalled_clients_do_not_block_sigterm(serving):
    large = json.dumps({"text": "a " * 80, "lexicon": SWELLING}).encode()
    with (
        serving(launcher=launcher("serve.GRACE_SECONDS = 1")) as (client, process),
        start_request(client, b"{", 100),
        start_request(client, large) as deaf,
    ):
        assert deaf.recv(12) == b"HTTP/1.1 200"
        process.terminate()
        assert process.wait(30) == 0
        assert process.stderr.read() == "warning: dropped what was unfinished after 1 s\n"
