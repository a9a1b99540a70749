"""saywhat beside wetext and NeMo, on one core, on the same raw sentences, each seen once.

    pip install nemo-text-processing==1.2.0 wetext==0.1.8
    taskset -c 0 python benchmarks/speed.py kaggle_en_test_2.csv.gz

Each normalizer runs in a process of its own. The sentences are the corpus's, joined into text.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

import peers

FIRST_TEXT = "A baby giraffe is 6ft tall and weighs 150lb, as of May 2017 or 1972."
WARM_UP = 100


def corpus_texts(path, count):
    from saywhat.normalization.corpus import typed
    from saywhat.normalization.corpus.files import Corpus

    texts = dict.fromkeys(
        typed.join(one)[0] for one in islice(Corpus(path, labelled=False), 2 * count)
    )
    return list(texts)[:count]


def measure(name, mode, texts):
    """Runs in the child."""
    normalize = peers.load(name)
    for text in texts[:WARM_UP]:
        normalize(text)
    times = []
    if mode == "pipe":
        started = time.perf_counter()
        list(normalize.pipe(texts[WARM_UP:]))
        times.append(time.perf_counter() - started)
    for text in texts[WARM_UP:] if mode == "call" else ():
        started = time.perf_counter()
        normalize(text)
        times.append(time.perf_counter() - started)
    return {
        "rate": (len(texts) - WARM_UP) / sum(times),
        "median": statistics.median(times),
        "p99": sorted(times)[int(0.99 * len(times))],
        "memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def in_child(name, mode, texts):
    command = [sys.executable, __file__, "--child", name, mode]
    done = subprocess.run(
        command, input=json.dumps(texts), capture_output=True, text=True, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


def start_up(name):
    """The median of five new processes, after one that fills the caches."""
    command = [sys.executable, "-c", f"import peers; peers.load({name!r})({FIRST_TEXT!r})"]
    times = []
    for _ in range(6):
        started = time.perf_counter()
        subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, check=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def main():
    if sys.argv[1:2] == ["--child"]:
        print(json.dumps(measure(*sys.argv[2:], json.load(sys.stdin))))
        return
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--sentences", type=int, default=10_000)
    parser.add_argument("--only", nargs="+", choices=peers.NAMES, default=peers.NAMES)
    arguments = parser.parse_args()
    texts = corpus_texts(arguments.corpus, arguments.sentences + WARM_UP)
    piped = in_child("saywhat", "pipe", texts)
    print(f"saywhat pipe: {piped['rate']:,.0f} sentences a second, {piped['memory']:.0f} MB")
    for name in arguments.only:
        started, called = start_up(name), in_child(name, "call", texts)
        print(
            f"{name:8} {called['rate']:7,.0f} calls a second "
            f"(pipe is {piped['rate'] / called['rate']:.1f}x), "
            f"median {called['median'] * 1000:.3f} ms, p99 {called['p99'] * 1000:.2f} ms, "
            f"start {started:.2f} s, {called['memory']:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
