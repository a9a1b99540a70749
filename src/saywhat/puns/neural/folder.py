"""A model folder: a manifest, the weights that training changed, and a card."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import Tensor

from saywhat._errors import SaywhatError
from saywhat._files import StrPath
from saywhat.puns.neural.calibration import Detection
from saywhat.puns.neural.network import Network
from saywhat.puns.neural.options import Options

FORMAT = 2
MANIFEST = "pun-model.json"
WEIGHTS = "weights.safetensors"
SHIPPED = Path(__file__).parents[1] / "model"


def save(
    folder: Path, network: Network, detection: Detection | None, training: dict[str, Any]
) -> None:
    learned = {name: weights.detach().half().cpu() for name, weights in network.learned().items()}
    weights = safetensors.torch.save(learned)
    manifest = {
        "format": FORMAT,
        "options": asdict(network.options),
        "detection": detection and asdict(detection),
        "training": training,
        "sha256": hashlib.sha256(weights).hexdigest(),
    }
    (folder / WEIGHTS).write_bytes(weights)
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def load(
    model: StrPath | None, answers_on: torch.device | None = None
) -> tuple[Network, Detection | None]:
    """A model that only locates has no `Detection`."""
    folder = _find(model)
    with _reporting_damage(folder):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        is_newer = manifest["format"] > FORMAT
    if is_newer:
        raise SaywhatError(
            f"the pun model in {folder} has format {manifest['format']}, "
            f"and this version reads {FORMAT}: upgrade saywhat"
        )
    with _reporting_damage(folder):
        options = Options(**manifest["options"])
        numbers = manifest.get("detection")
        detection = (
            Detection(**{k: float(numbers[k]) for k in numbers if numbers[k] is not None})
            if numbers
            else None
        )
        weights = (folder / WEIGHTS).read_bytes()
        if hashlib.sha256(weights).hexdigest() != manifest["sha256"]:
            raise ValueError(f"{WEIGHTS} fails its checksum")
    network = Network(options, gated=manifest["format"] == 1, answers_on=answers_on)
    learned = safetensors.torch.load(weights)
    if _shapes(learned) != _shapes(network.learned()):
        raise SaywhatError(
            f"the pun model in {folder} does not fit {options.encoder}: train it again"
        )
    network.load_state_dict(learned, strict=False)
    return network, detection


def _shapes(weights: Mapping[str, Tensor]) -> dict[str, tuple[int, ...]]:
    return {name: tensor.shape for name, tensor in weights.items()}


@contextmanager
def _reporting_damage(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SaywhatError(
            f"the pun model in {folder} is damaged ({error}): train or copy it again"
        ) from error


def _find(model: StrPath | None) -> Path:
    shipped = sorted(manifest.parent.name for manifest in SHIPPED.glob(f"*/{MANIFEST}"))
    if model is None or (isinstance(model, str) and model in shipped):
        return SHIPPED / (model or "base")
    if not (Path(model) / MANIFEST).is_file():
        raise SaywhatError(
            f"{model} is no pun model (it has no {MANIFEST}): "
            f"name a folder that `train puns` wrote, or {' or '.join(shipped)}"
        )
    return Path(model)
