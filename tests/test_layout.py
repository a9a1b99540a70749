"""Imports point one way, and no module uses another's private names."""

import ast
from pathlib import Path

import pytest

import saywhat

SOURCE = Path(saywhat.__file__).parent
MAY_IMPORT = {
    "values.py": set(),
    "engine": {"engine", "results", "values"},
    "languages": {"engine", "kinds", "languages", "values"},
}


def nodes(path, sort):
    return [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, sort)]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_what_is_below_it(layer):
    root = SOURCE / "normalization" / layer
    paths = [root] if root.is_file() else list(root.rglob("*.py"))
    imported = {
        f"{node.module}.{name.name}".split(".")[2]
        for path in paths
        for node in nodes(path, ast.ImportFrom)
        if node.module.startswith("saywhat.normalization")
        for name in node.names
    }
    assert paths
    assert imported <= MAY_IMPORT[layer]


def test_a_private_name_is_used_only_in_the_module_that_gives_it():
    # Those of named tuples, one of NLTK's and two of Pipecat's.
    others = {
        "_replace",
        "_asdict",
        "_fields",
        "_exit",
        "_morphy",
        "_is_streaming_tokens",
        "_skip_text_types",
    }
    for path in SOURCE.rglob("*.py"):
        attributes = nodes(path, ast.Attribute)
        own = {node.name for node in nodes(path, ast.FunctionDef | ast.AsyncFunctionDef)}
        own |= {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
        own |= {node.id for node in nodes(path, ast.Name) if isinstance(node.ctx, ast.Store)}
        used = {node.attr for node in attributes}
        used |= {name.name for node in nodes(path, ast.ImportFrom) for name in node.names}
        private = {name for name in used if name[0] == "_" and name[-1] != "_"}
        assert private <= own | others, path
