"""Where the models run, and at what precision."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import torch

from saywhat._errors import SaywhatError

FEWEST_SUBWORDS_FOR_THREADS = 256


def choose_device(name: str | None) -> torch.device:
    """The named device; without a name, a CUDA GPU if there is one."""
    if name is None:
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        device = torch.device("cuda" if name == "gpu" else name)
    except RuntimeError as error:
        raise SaywhatError(f"unknown device {name!r}: use cpu, cuda, cuda:N or mps") from error
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    if device.type != "cpu" and (
        accelerator is None
        or accelerator.type != device.type
        or (device.index or 0) >= torch.accelerator.device_count()
    ):
        raise SaywhatError(f"PyTorch finds no device {name} here: use cpu")
    return device


def fastest_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 is several times faster than float32 where it is built in, and slower elsewhere."""
    if device.type == "cuda":
        built_in = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        built_in = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.bfloat16 if built_in else torch.float32


def mixed_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, fastest_dtype(device) == torch.bfloat16)


@contextmanager
def one_thread() -> Iterator[None]:
    """PyTorch's threads meet after each step, so where cores are busy, small steps mostly wait."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def threads_for(subwords: int) -> AbstractContextManager[None]:
    return one_thread() if subwords < FEWEST_SUBWORDS_FOR_THREADS else nullcontext()
