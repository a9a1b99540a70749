"""A real scheduler and two real workers, on this machine."""

import json
import subprocess
import sys
import time

import pytest


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.fixture
def cluster(tmp_path):
    def start(program, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *map(str, arguments)]
        command += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))

    processes, details = [], tmp_path / "scheduler.json"
    try:
        start("scheduler", "--port", 0, "--scheduler-file", details)
        wait_for(lambda: details.exists() and details.read_text().endswith("}"))
        address = json.loads(details.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--nthreads", 1, "--no-nanny")
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_run_survives_a_dead_worker_and_a_rerun_skips_finished_shards(cluster, run, tmp_path):
    address, workers = cluster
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
