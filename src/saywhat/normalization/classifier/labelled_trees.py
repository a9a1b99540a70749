"""The folder of a model that has trees for each label: a manifest, and a file for each label."""

import json
from collections.abc import Mapping
from pathlib import Path

from saywhat.normalization.classifier.trees import Trees


def save(manifest: Path, fields: Mapping[str, object], trees: Mapping[str, Trees]) -> None:
    for path in manifest.parent.glob("*.ubj"):
        path.unlink()
    for label, own in trees.items():
        _path(manifest.parent, label).write_bytes(own.stored)
    manifest.write_text(json.dumps(fields, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")


def load(folder: Path, label: str) -> Trees:
    return Trees(_path(folder, label).read_bytes())


def checksum(manifest: Path) -> str:
    import hashlib  # It loads OpenSSL, which no reading needs.

    paths = sorted([manifest, *manifest.parent.glob("*.ubj")])
    return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()


def _path(folder: Path, label: str) -> Path:
    return folder / f"{label.lower()}.ubj"
