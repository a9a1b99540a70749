"""A model folder: a manifest, the weights that training changed, and a card."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import safetensors.torch

from saywhat._errors import SaywhatError
from saywhat._files import StrPath
from saywhat.puns.neural.calibration import Detection
from saywhat.puns.neural.network import Network
from saywhat.puns.neural.options import Options

FORMAT = 1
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


def load(model: StrPath | None) -> tuple[Network, Detection | None]:
    """A model that only locates has no `Detection`."""
    folder = _find(model)
    damaged = f"the pun model in {folder} is damaged: train or copy it again"
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if (found := manifest["format"]) > FORMAT:
            raise _NewerFormat
        options = Options(**manifest["options"])
        numbers = manifest.get("detection")
        detection = Detection(**{k: float(numbers[k]) for k in numbers}) if numbers else None
        weights = (folder / WEIGHTS).read_bytes()
        checksum = manifest["sha256"]
    except _NewerFormat:
        raise SaywhatError(
            f"the pun model in {folder} has format {found}, and this version reads {FORMAT}: "
            "upgrade saywhat"
        ) from None
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SaywhatError(f"{damaged} ({type(error).__name__}: {error})") from error
    if hashlib.sha256(weights).hexdigest() != checksum:
        raise SaywhatError(f"{damaged} ({WEIGHTS} fails its checksum)")
    network, learned = Network(options), safetensors.torch.load(weights)
    if {n: w.shape for n, w in learned.items()} != {
        n: w.shape for n, w in network.learned().items()
    }:
        raise SaywhatError(f"{damaged} (its weights do not fit {options.encoder})")
    network.load_state_dict(learned, strict=False)
    return network, detection


class _NewerFormat(Exception):
    pass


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
