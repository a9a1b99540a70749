"""The memory that a first answer takes, and the time of an explanation where the cores are busy.

    python benchmarks/pun_footprint.py [memory] [busy]

Each is measured in a new process, beside a plain way of doing the same. Memory is the peak
resident size, as Linux gives it. `busy` lets PyTorch count the machine's cores, and then leaves
it only one of them, as other programs would.
"""

import os
import subprocess
import sys

JOKE = "A baker who wins the lottery no longer kneads a job."
ANSWER = f"import saywhat; saywhat.find_pun({JOKE!r})"
MEMORY = {
    "importing PyTorch": "import torch",
    "a first answer": ANSWER,
    "the same, without bfloat16": f"import torch; torch.cpu.get_capabilities = dict; {ANSWER}",
    "a first explanation": f"import saywhat; saywhat.PunFinder().explain({JOKE!r})",
}
PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)"
EXPLAINING = f"""
import os, time, saywhat
finder = saywhat.PunFinder(device="cpu")
finder.explain({JOKE!r})
core = min(os.sched_getaffinity(0))
for thread in os.listdir("/proc/self/task"):
    os.sched_setaffinity(int(thread), [core])
start = time.perf_counter()
for _ in range(3):
    finder.explain({JOKE!r})
print((time.perf_counter() - start) / 3)
"""
THREADS = {
    "saywhat": EXPLAINING,
    "PyTorch's own threads": f"import torch; torch.set_num_threads = int\n{EXPLAINING}",
}


def memory() -> None:
    for name, code in MEMORY.items():
        peak = int(subprocess.check_output([sys.executable, "-c", f"{code}; {PEAK}"]))
        print(f"{name}: {peak / 1e9:.2f} GB", flush=True)


def seconds_when_busy(code: str) -> float:
    environment = {name: value for name, value in os.environ.items() if name != "OMP_NUM_THREADS"}
    return float(subprocess.check_output([sys.executable, "-c", code], env=environment))


def busy() -> None:
    seconds = {name: seconds_when_busy(code) for name, code in THREADS.items()}
    for name, taken in seconds.items():
        print(f"{name}: {taken:.2f} s a line, {taken / seconds['saywhat']:.1f} times saywhat's")


if __name__ == "__main__":
    for job in sys.argv[1:] or ["memory", "busy"]:
        {"memory": memory, "busy": busy}[job]()
