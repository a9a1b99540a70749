"""saywhat beside its peers, on one core, on the same real sentences, each seen once.

    pip install normt2s==0.7.0 wetext==0.1.8 nemo-text-processing==1.2.0
    taskset -c 0 python benchmarks/speed.py REAL_TEXT

Each normalizer runs in a process of its own. The slow ones get a tenth of the sentences, or less.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import peers
import real_text

FIRST_TEXT = "A baby giraffe is 6ft tall and weighs 150lb, as of May 2017 or 1972."
WARM_UP = 100
CHUNK = 4
"""In characters, about a language model's token."""
EVERY = {"wetext": 10, "nemo": 50}


def measure(name, mode, texts):
    """Runs in the child."""
    normalize = peers.load(name)
    for text in texts[:WARM_UP]:
        normalize(text)
    texts = calls = texts[WARM_UP:]
    if mode == "pipe":
        run, calls = lambda many: sum(map(len, normalize.pipe(many))), [texts]
    elif mode == "stream":
        run, text = normalize.streamer().feed, " ".join(texts[:3000])
        texts = calls = [text[at : at + CHUNK] for at in range(0, len(text), CHUNK)]
    else:
        run = normalize
    times = []
    for argument in calls:
        started = time.perf_counter()
        run(argument)
        times.append(time.perf_counter() - started)
    return {
        "rate": len(texts) / sum(times),
        "median": statistics.median(times),
        "p99": sorted(times)[int(0.99 * len(times))],
        "memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def in_child(name, mode, texts):
    # Through a shell, since a child's peak memory starts from its parent's.
    command = ["sh", "-c", '"$@"; exit', "-", sys.executable, __file__, "--child", name, mode]
    typed = json.dumps(texts[:WARM_UP] + texts[WARM_UP :: EVERY.get(name, 1)])
    done = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])


def start_up(name):
    """The median of five new processes, after one that fills the caches."""
    command = [sys.executable, "-c", f"import peers; peers.load({name!r})({FIRST_TEXT!r})"]
    # pip compiles the peers' modules. Those of a clone are compiled by its first run.
    compiling = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    run = partial(subprocess.run, cwd=Path(__file__).parent, env=compiling, capture_output=True)
    times = []
    for _ in range(6):
        started = time.perf_counter()
        run(command, check=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def main():
    if sys.argv[1:2] == ["--child"]:
        print(json.dumps(measure(*sys.argv[2:], json.load(sys.stdin))))
        return
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("real_text")
    parser.add_argument("--sentences", type=int, default=20_000)
    parser.add_argument("--only", nargs="+", choices=peers.NAMES, default=peers.NAMES)
    arguments = parser.parse_args()
    texts = real_text.sample(arguments.real_text, arguments.sentences + WARM_UP)
    piped, streamed = (in_child("saywhat", mode, texts) for mode in ("pipe", "stream"))
    print(f"saywhat pipe: {piped['rate']:,.0f} sentences a second, {piped['memory']:.0f} MB")
    print(f"a chunk: mean {1000 / streamed['rate']:.3f} ms, p99 {streamed['p99'] * 1000:.2f} ms")
    for name in arguments.only:
        called, started = in_child(name, "call", texts), start_up(name)
        print(
            f"{name:8} {called['rate']:7,.0f} calls a second "
            f"(pipe is {piped['rate'] / called['rate']:.2f}x), "
            f"median {called['median'] * 1000:.3f} ms, p99 {called['p99'] * 1000:.2f} ms, "
            f"start {started:.2f} s, {called['memory']:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
