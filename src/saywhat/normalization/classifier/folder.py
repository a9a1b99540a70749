"""A model on disk: `normalizer.json`, and each set of trees in XGBoost's own format."""

import hashlib
import json
from functools import cache
from os import PathLike
from pathlib import Path

from saywhat._errors import SaywhatError
from saywhat._files import StrPath
from saywhat.normalization.classifier.consistency import faults_of
from saywhat.normalization.classifier.model import Model
from saywhat.normalization.classifier.trees import Trees
from saywhat.normalization.kinds import Kind

FORMAT_VERSION = 1
MANIFEST = "normalizer.json"
SHIPPED_NAME = "base"
SHIPPED = Path(__file__).parents[1] / "languages" / "en" / "model"


def _stages(model: Model) -> dict[str, bytes]:
    stages = {"kind": model.kind_trees, "year": model.year_trees, "range": model.range_trees}
    return {stage: trees.stored for stage, trees in stages.items() if trees}


def manifest_of(model: Model) -> dict[str, object]:
    checksums = {
        name: hashlib.sha256(stored).hexdigest() for name, stored in _stages(model).items()
    }
    return {
        "format": FORMAT_VERSION,
        "features": model.feature_set,
        "kinds": model.kinds,
        "sha256": checksums,
        "columns": model.columns,
        "seen": model.seen,
        "learned": model.learned,
    }


def save(model: Model, folder: Path) -> None:
    for stage, stored in _stages(model).items():
        (folder / f"{stage}.ubj").write_bytes(stored)
    manifest = manifest_of(model)
    manifest["checksum"] = _checksum(manifest)
    text = json.dumps(manifest, ensure_ascii=False, indent=0, sort_keys=True)
    (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")


def _checksum(manifest: dict[str, object]) -> str:
    """Of what it says, so that neither line endings nor a formatter can change it."""
    content = {name: value for name, value in manifest.items() if name != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def load(model: StrPath | Model | None) -> Model:
    if isinstance(model, Model):
        return model
    if not isinstance(model, str | PathLike | None):
        raise SaywhatError(f"model: expected a folder, not {type(model).__name__}")
    return shipped() if model in (None, SHIPPED_NAME) else _load(Path(model))


@cache
def shipped() -> Model:
    return _load(SHIPPED)


def _load(folder: Path) -> Model:
    if not (folder / MANIFEST).is_file():
        raise SaywhatError(
            f"{folder}: no {MANIFEST} there; give a folder that `saywhat train normalizer` wrote"
        )
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] > FORMAT_VERSION:
            raise SaywhatError(
                f"{path}: format {manifest['format']} is newer than this saywhat's "
                f"({FORMAT_VERSION}); upgrade saywhat"
            )
        stages = {
            stage: _load_trees(folder / f"{stage}.ubj", checksum)
            for stage, checksum in manifest["sha256"].items()
        }
        if "checksum" in manifest and manifest["checksum"] != _checksum(manifest):
            raise ValueError("wrong checksum")
        model = Model(
            manifest["features"],
            dict(manifest["columns"]),
            [Kind(name) for name in manifest["kinds"]],
            stages["kind"],
            stages.get("year"),
            stages.get("range"),
            dict(manifest["seen"]),
            dict(manifest["learned"]),
        )
        if fault := next(faults_of(model), None):
            raise ValueError(fault)
        return model
    except SaywhatError:
        raise
    except OSError as error:
        raise SaywhatError(f"cannot read {error.filename or path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"no {error}" if isinstance(error, KeyError) else str(error)[:100]
        raise SaywhatError(f"{path}: damaged ({cause}); copy or train the model again") from error


def _load_trees(path: Path, checksum: str) -> Trees:
    stored = path.read_bytes()
    if hashlib.sha256(stored).hexdigest() != checksum:
        raise SaywhatError(f"{path}: damaged (wrong checksum); copy or train the model again")
    return Trees(stored)
