"""A real scheduler and two real workers, on this machine."""

import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from saywhat import Normalizer, SaywhatError
from saywhat.normalization.bulk import cluster as clusters
from saywhat.normalization.bulk import shards
from saywhat.normalization.bulk.views import Renderer


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and a function that starts a worker."""

    def start(program, *arguments, **environment):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *map(str, arguments)]
        command += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        options = {"cwd": tmp_path, "env": os.environ | environment, "stderr": subprocess.DEVNULL}
        processes.append(subprocess.Popen(command, **options))
        return processes[-1]

    processes, details = [], tmp_path / "scheduler.json"
    try:
        start("scheduler", "--port", 0, "--scheduler-file", details)
        wait_for(lambda: details.exists() and details.read_text().endswith("}"))
        address = json.loads(details.read_text())["address"]
        yield address, partial(start, "worker", address, "--nthreads", 1, "--no-nanny")
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_shard_of_format_1_still_opens():
    stored = Path(__file__).with_name("shard_format_1.json")
    assert shards.load(stored, 2) == ["Gate five", "café"]
    assert shards.load(stored, 3) is None


def test_a_worker_of_another_version_is_refused(cluster, run, tmp_path):
    address, start_worker = cluster
    (other := tmp_path / "other" / "saywhat-0.1.dist-info").mkdir(parents=True)
    (other / "METADATA").write_text("Name: saywhat\nVersion: 0.1\n")
    start_worker(PYTHONPATH=os.pathsep.join([str(other.parent), *sys.path]))
    done = run("normalize", "1", "-o", tmp_path / "out", "--cluster", address)
    assert "has saywhat 0.1 " in done.stderr
    assert not list(tmp_path.glob(".saywhat-shards/*"))


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "frozen"])
def test_the_loss_of_the_last_worker_is_reported(cluster, tmp_path, monkeypatch, end):
    address, start_worker = cluster
    worker = start_worker()
    with clusters.mapper(Renderer(Normalizer()), address, tmp_path / "shards") as mapper:
        monkeypatch.setattr(clusters, "_PATIENCE_SECONDS", 2)
        worker.send_signal(end)
        with pytest.raises(SaywhatError, match="no worker has answered"):
            list(mapper([["1"]]))


def test_a_run_survives_a_dead_worker_and_a_rerun_skips_finished_shards(cluster, run, tmp_path):
    address, start_worker = cluster
    workers = [start_worker(), start_worker()]
    (tmp_path / "in").mkdir()
    for file in range(4):
        lines = (f"File {file} has line {n}, {'and so on, ' * 20}\n" for n in range(4000))
        (tmp_path / "in" / f"{file}.txt").write_text("".join(lines))
    arguments = ["normalize", "-i", tmp_path / "in", "-o", tmp_path / "out", "--cluster", address]
    store = tmp_path / "out" / ".saywhat-shards"

    command = subprocess.Popen([sys.executable, "-m", "saywhat", *arguments])
    wait_for(lambda: any(store.glob("*.json")))
    workers[0].kill()
    assert command.poll() is None
    assert command.wait(120) == 0
    assert run("normalize", "-i", tmp_path / "in", "-o", tmp_path / "local").returncode == 0

    def matches_local():
        local = (tmp_path / "local").iterdir()
        return [(tmp_path / "out" / one.name).read_bytes() == one.read_bytes() for one in local]

    assert matches_local() == [True] * 4
    lost, *kept = sorted(store.iterdir())
    lost.unlink()
    (tmp_path / "out" / "0.txt").unlink()
    written = [shard.stat().st_mtime_ns for shard in kept]
    assert run(*arguments).returncode == 0
    assert lost.exists()
    assert [shard.stat().st_mtime_ns for shard in kept] == written
    assert matches_local() == [True] * 4
