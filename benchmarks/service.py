"""Loads `saywhat serve` on loopback with one-sentence requests, checking every answer. Linux.

python benchmarks/service.py REAL_TEXT [REQUESTS]
"""

import asyncio
import json
import re
import subprocess
import sys
import time
from pathlib import Path

import real_text

from saywhat import Normalizer

CONNECTIONS = 16
HEAD = (
    b"POST /v1/normalize HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    b"Content-Length: %d\r\n\r\n"
)


async def ask_in_turn(port, cases):
    """A bare client, since it shares two cores with the server. Gives the right answers."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    right = 0
    for text, expected in cases:
        body = json.dumps({"text": text}).encode()
        writer.write(HEAD % len(body) + body)
        length = re.search(rb"content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))[1]
        right += json.loads(await reader.readexactly(int(length))).get("spoken") == expected
    writer.close()
    return right


async def ask_all(port, cases):
    shares = [cases[first::CONNECTIONS] for first in range(CONNECTIONS)]
    return sum(await asyncio.gather(*(ask_in_turn(port, share) for share in shares)))


def main():
    count = int(sys.argv[2]) if sys.argv[2:] else 100_000
    texts = real_text.sample(sys.argv[1], count // 2)
    cases = list(zip(texts, Normalizer().pipe(texts), strict=True)) * 2
    command = [sys.executable, "-m", "saywhat", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stderr.readline().rpartition(":")[2])
            for first in range(0, count, count // 5):
                part = cases[first : first + count // 5]
                started = time.perf_counter()
                right = asyncio.run(ask_all(port, part))
                rate = len(part) / (time.perf_counter() - started)
                memory = re.search(
                    r"VmRSS:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text()
                )
                print(
                    f"{right} of {len(part)} right, {rate:.0f} a second, {int(memory[1]) >> 10} MB"
                )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
