"""Time and memory of the `saywhat` command as its input grows. Linux only.

python benchmarks/scale.py files  kaggle_en_test_2.csv.gz   # 10 MB and 100 MB; also on one line
python benchmarks/scale.py jobs   kaggle_en_test_2.csv.gz   # --jobs 2 against one job
python benchmarks/scale.py submit kaggle_en_test_2.csv.gz
python benchmarks/scale.py train  kaggle_train.csv          # its rows repeated to 10 million
python benchmarks/scale.py hard                             # 60 KB and 600 KB of one pattern
"""

import csv
import filecmp
import gzip
import os
import resource
import subprocess
import sys
import tempfile
import time
from itertools import count, cycle, islice
from pathlib import Path

HARD = ["9", "1,", "a.", "1 ", "$1-", "*", "<", "[", "*a ", "`a\n", "1-", "A", "[a](", "\\frac{"]
HARD_MEMORY_CAP = 1 << 30


def saywhat(*arguments, cap=resource.RLIM_INFINITY):
    """Seconds and peak megabytes of one run."""
    started = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, "-m", "saywhat", *map(str, arguments)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)),
    )
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def corpus_texts(path, count):
    from saywhat.normalization.corpus import typed
    from saywhat.normalization.corpus.files import Corpus

    joined = (typed.join(one)[0] for one in islice(Corpus(path, labelled=False), 2 * count))
    return list(dict.fromkeys(joined))[:count]


def write_text(corpus, path, megabytes, ending="\n"):
    """In a child, since a process inherits its parent's peak memory."""
    if os.fork() == 0:
        with path.open("w", encoding="utf-8") as file:
            for text in cycle(corpus_texts(corpus, 70_000)):
                if file.write(text + ending) and file.tell() > megabytes * 1e6:
                    break
        os._exit(0)
    os.wait()


def files(folder, corpus):
    for name, ending in (("lines", "\n"), ("one line", " ")):
        for megabytes in (10, 100):
            write_text(corpus, folder / "in", megabytes, ending)
            seconds, peak = saywhat("normalize", "-i", folder / "in", "-o", folder / "out")
            print(f"{name}, {megabytes} MB: {seconds:.0f} s, {peak:.0f} MB", flush=True)


def jobs(folder, corpus):
    write_text(corpus, folder / "in", 10)
    one, two = (
        saywhat("normalize", "-i", folder / "in", "-o", folder / number, "--jobs", number)[0]
        for number in "12"
    )
    same = filecmp.cmp(folder / "1", folder / "2", shallow=False)
    print(f"one job {one:.1f} s, two {two:.1f} s: {one / two:.2f}x; same output: {same}")


def submit(folder, corpus):
    seconds, peak = saywhat("submit", "normalizer", corpus, "-o", folder / "out.csv")
    with gzip.open(corpus, "rt", encoding="utf-8") as source, (folder / "out.csv").open() as out:
        expected = [f"{row['sentence_id']}_{row['token_id']}" for row in csv.DictReader(source)]
        same = expected == [row["id"] for row in csv.DictReader(out)]
    print(f"{len(expected):,} rows: {seconds:.0f} s, {peak:.0f} MB; every id in order: {same}")


def train(folder, corpus):
    with Path(corpus).open(encoding="utf-8", newline="") as source:
        header, *rows = csv.reader(source)
    with (folder / "big.csv").open("w", encoding="utf-8", newline="") as big:
        writer = csv.writer(big)
        writer.writerow(header)
        for copy in count():
            if copy * len(rows) >= 10_000_000:
                break
            writer.writerows([int(row[0]) + copy * 100_000, *row[1:]] for row in rows)
    seconds, peak = saywhat("train", "normalizer", folder / "big.csv", "-o", folder / "model")
    print(f"{copy * len(rows):,} rows: {seconds / 60:.1f} minutes, {peak:.0f} MB")


def hard(folder):
    for unit in HARD:
        results = []
        for size in (60_000, 600_000):
            (folder / "in").write_text(unit * (size // len(unit)))
            arguments = ("normalize", "--document", "-i", folder / "in", "-o", folder / "out")
            results.append(saywhat(*arguments, cap=HARD_MEMORY_CAP))
        (small, _), (large, peak) = results
        print(
            f"{unit!r:10} {small:5.1f} s, {large:5.1f} s: {large / small:4.1f}x, {peak:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    measure = {one.__name__: one for one in (files, jobs, submit, train, hard)}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), *sys.argv[2:])
