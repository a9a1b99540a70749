import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

JSON = {"Content-Type": "application/json"}


def stream(client, query=""):
    return connect(f"ws://127.0.0.1:{client.base_url.port}/v1/stream{query}", proxy=None)


def test_it_answers_as_the_command_does(client, run):
    expected = json.loads(run("normalize", "--json", "--locale", "en-GB", "😀 101 km").stdout)
    options = {"locale": "en-GB"}
    assert client.post("/v1/normalize", json={"text": "😀 101 km", **options}).json() == expected
    many = client.post("/v1/normalize", json={"texts": ["😀 101 km"] * 500, **options})
    assert many.json() == {"results": [expected] * 500}


def test_half_a_surrogate_pair_breaks_nothing(client):
    answer = client.post("/v1/normalize", content=rb'{"text": "\ud800 1"}', headers=JSON)
    assert answer.json()["spoken"] == "\ud800 one"


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("normalize", "{", "body: not JSON"),
        ("normalize", "[]", "body: send a JSON object"),
        ("normalize", "{}", "give either text or texts"),
        ("normalize", '{"text": 1}', "text: "),
        ("normalize", '{"texts": ["a", 1]}', "texts.1: "),
        ("normalize", '{"text": "", "style": "loud"}', "style: "),
        ("normalize", '{"text": "", "locale": "fr"}', "locale: unknown locale"),
        ("normalize", '{"text": "", "skip": ["cash"]}', "skip: unknown kind"),
        ("normalize", '{"text": "", "lexicon": "words.tsv"}', "lexicon: "),
        ("normalize", '{"text": "", "lexicon": {"": "a"}}', "lexicon: "),
        ("normalize", '{"text": "", "model": "folder"}', "model: Extra"),
        ("normalize", '{"text": "<speak>"}', "text: malformed SSML"),
        ("normalize", '{"text": "", "\\ud800": 1}', "body: "),
        ("normalize", '{"text": "", "lexicon": {"a": 1}}', "lexicon: "),
        ("normalize", '{"text": "", "locale": "de", "style": "kaggle"}', "for English only"),
        ("denormalize", '{"text": "", "locale": "de"}', "for English only"),
        ("pun", '{"text": "", "model": "folder"}', "model: Extra"),
        ("pun", '{"text": "", "threshold": 2}', "threshold: "),
        ("pun", '{"text": "", "document": true, "method": "lesk"}', "body: document needs"),
    ],
)
def test_a_bad_request_names_its_field(client, route, body, message):
    answer = client.post(f"/v1/{route}", content=body, headers=JSON)
    assert answer.status_code == 422
    assert message in answer.json()["detail"]


@pytest.mark.parametrize(
    "start",
    [
        b"Content-Length: 2000000\r\n\r\n{",
        b"Transfer-Encoding: chunked\r\n\r\n100001\r\n" + b" " * 0x100001,
    ],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_it_ends(client, start):
    with socket.create_connection(("127.0.0.1", client.base_url.port), 60) as connection:
        connection.sendall(b"POST /v1/normalize HTTP/1.1\r\nHost: a\r\n" + start)
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_the_schema_names_the_routes(client):
    assert set(client.get("/openapi.json").json()["paths"]) == {
        "/health",
        "/v1/denormalize",
        "/v1/normalize",
        "/v1/pun",
    }


def test_a_stream(client):
    with stream(client) as connection:

        def ask(**message):
            connection.send(json.dumps(message))
            return json.loads(connection.recv(60))

        assert ask(text="It is 10", options={"locale": "en-GB"}) == {
            "spoken": "It is",
            "done": False,
        }
        assert ask(text="1 m", flush=True) == {
            "spoken": " one hundred and one metres",
            "done": True,
        }
        assert ask(text="$1", flush=True)["spoken"] == "one dollar"
        assert ask(text=1)["error"].startswith("text: ")


def test_puns(client):
    texts = ["The electrician's bill came as a shock.", "The bank opens at nine.", "?"]
    found = client.post("/v1/pun", json={"texts": texts}).json()["results"]
    assert [one["is_pun"] for one in found] == [True, False, None]
    assert found[0]["word"] == "shock"
    assert client.post("/v1/pun", json={"text": texts[1], "threshold": 0}).json()["is_pun"]
    assert client.post("/v1/pun", json={"text": "a " * 30_000}).status_code == 413


def test_every_pun_of_a_document(client):
    joke = "The electrician's bill came as a shock."
    text = f"{joke}\n\nThe meeting was held on Monday.\n\n{joke}"
    found = client.post("/v1/pun", json={"text": text, "document": True}).json()
    assert [(pun["word"], pun["start"]) for pun in found["puns"]] == [("shock", 33), ("shock", 107)]
    assert found["puns"][0].keys() == client.post("/v1/pun", json={"text": joke}).json().keys()
    strict = {"texts": [text, ""], "document": True, "threshold": 1}
    assert [one["puns"] for one in client.post("/v1/pun", json=strict).json()["results"]] == [
        [],
        [],
    ]


def test_queued_puns_hold_nothing_up_and_overflow_is_refused(serving):
    with ThreadPoolExecutor(24) as threads, serving() as (client, _):
        body = {"texts": ["A slow pun takes its time, and then some more."] * 1000}
        asked = [threads.submit(client.post, "/v1/pun", json=body) for _ in range(24)]
        assert next(as_completed(asked)).result().status_code == 503
        assert client.get("/health").json() == {"status": "ok"}
        assert client.post("/v1/normalize", json={"text": "1"}).json()["spoken"] == "one"
        assert not all(one.done() for one in asked)


def test_without_the_extra_puns_say_so(serving):
    hide = "import sys; sys.modules['torch'] = None; from saywhat.cli import main; main()"
    with serving(launcher=("-c", hide)) as (client, _):
        answer = client.post("/v1/pun", json={"text": "A pun."})
    assert answer.status_code == 501
    assert "[puns]" in answer.json()["detail"]


def test_a_token_guards_v1_and_nothing_is_logged(serving):
    with serving(SAYWHAT_TOKEN="sesame") as (client, process):

        def status(authorization):
            headers = {"Authorization": authorization}
            return client.post(
                "/v1/normalize", json={"text": "private"}, headers=headers
            ).status_code

        assert [status("Bearer sesame"), status("Bearer no"), status("sesame")] == [200, 401, 401]
        assert client.get("/health").status_code == client.get("/").status_code == 200
        with pytest.raises(InvalidStatus, match="401"), stream(client, "?token=no"):
            pass
        with stream(client, "?token=sesame") as connection:
            connection.send('{"text": "1", "flush": true}')
            assert json.loads(connection.recv(60))["spoken"] == "one"
        process.terminate()
        assert process.stderr.read() == ""


def test_an_open_address_without_a_token_warns(serving):
    with serving("--host", "0.0.0.0") as (_, process):
        assert "set SAYWHAT_TOKEN" in process.said


def test_a_port_in_use_gives_one_line(client, run):
    [line] = run("serve", "--port", client.base_url.port).stderr.splitlines()
    assert line.startswith("saywhat: cannot listen on 127.0.0.1")


def test_sigterm_finishes_what_is_in_flight(serving):
    body = b'{"text": "1"}'
    head = b"POST /v1/normalize HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
    with (
        serving() as (client, process),
        socket.create_connection(("127.0.0.1", client.base_url.port), 60) as connection,
    ):
        connection.sendall(head + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(body))
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        process.send_signal(signal.SIGTERM)
        connection.sendall(body)
        assert b'"spoken": "one"' in connection.makefile("rb").read()
        assert process.wait(60) == 0
