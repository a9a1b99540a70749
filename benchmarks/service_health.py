"""The slowest answer of `/health` while `saywhat serve` on loopback is under each sort of load.

python benchmarks/service_health.py [SECONDS [LOAD ...]]
"""

import asyncio
import http.client
import json
import multiprocessing
import subprocess
import sys
import time

from service import HEAD
from websockets.asyncio.client import connect

# The route, the number of clients, and what each sends again and again.
LOADS = {
    "none": ("normalize", 0, {}),
    "short texts": ("normalize", 500, {"text": "It cost $5 in 1905."}),
    "dense sentences": ("normalize", 500, {"text": "[(" * 94}),
    "dense texts": ("normalize", 500, {"text": "[(" * 950}),
    "long texts": ("normalize", 40, {"text": "1 " * 500_000}),
    "long readings": ("normalize", 40, {"text": "a " * 90, "lexicon": {"a": "b" * 100_000}}),
    "large lexicons": ("normalize", 40, {"text": "", "lexicon": dict.fromkeys(range(70_000), "a")}),
    "bad fields": ("normalize", 40, {"texts": [1] * 300_000}),
    "long chunks": ("stream", 30, {"text": "1 " * 500_000}),
    "many chunks": ("stream", 30, {"text": "1 "}),
}


async def post(port, body):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while True:
        writer.write(HEAD % len(body) + body.encode())
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))


async def stream(port, message):
    async with connect(f"ws://127.0.0.1:{port}/v1/stream", max_queue=None, proxy=None) as socket:
        while True:
            for _ in range(100):
                await socket.send(message)
            await asyncio.sleep(0)


def load(port, name):
    route, clients, message = LOADS[name]
    body, client = json.dumps(message), stream if route == "stream" else post

    async def run():
        await asyncio.gather(*(client(port, body) for _ in range(clients)))

    asyncio.run(run())


def slowest_health(port, seconds):
    slowest, end = 0, time.monotonic() + seconds
    while (start := time.monotonic()) < end:
        connection = http.client.HTTPConnection("127.0.0.1", port)
        connection.request("GET", "/health")
        assert connection.getresponse().status == 200
        slowest = max(slowest, time.monotonic() - start)
        connection.close()
        time.sleep(0.02)
    return slowest


def measure(name, seconds):
    command = [sys.executable, "-m", "saywhat", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        port = int(server.stderr.readline().rpartition(":")[2])
        clients = multiprocessing.Process(target=load, args=(port, name), daemon=True)
        try:
            slowest_health(port, 0.1)
            clients.start()
            return slowest_health(port, seconds)
        finally:
            server.kill()
            clients.kill()


if __name__ == "__main__":
    for name in sys.argv[2:] or LOADS:
        print(f"{name:<16}{measure(name, float(sys.argv[1]) if sys.argv[1:] else 5):6.3f} s")
