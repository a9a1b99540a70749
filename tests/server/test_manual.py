"""The examples of docs/service.md, against the real server."""

import json
import re
from pathlib import Path

from websockets.sync.client import connect

PAGE = (Path(__file__).parents[2] / "docs/service.md").read_text("utf-8")


def test_the_request(client):
    route, body, answer = re.search(r"curl localhost:8000(\S+) .* -d '(.+)'\n# (.+)", PAGE).groups()
    assert client.post(route, json=json.loads(body)).text.startswith(answer.partition("…")[0])


def test_the_stream(client):
    exchanges = re.findall(r"^→ (.+)\n← (.+)$", PAGE, re.MULTILINE)
    assert exchanges
    with connect(f"ws://127.0.0.1:{client.base_url.port}/v1/stream", proxy=None) as socket:
        for sent, answer in exchanges:
            socket.send(sent)
            assert json.loads(socket.recv(60)) == json.loads(answer)
