"""The layer order of the packages, and what a run imports."""

import ast
import os
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from speller.compilation import is_compiled
from tests.helpers.commands import run_speller
from tests.helpers.data import REPOSITORY_ROOT
from tests.helpers.files import write_file

# A package may import its own layer, without cycles, and the layers after it.
LAYERS = [
    "__main__ __init__",
    "cli lsp ispell",
    "api frames reporters",
    "workspace tables",
    "engine",
    "neural",
    "checking",
    "ranking",
    "index formats config",
    "languages knn models",
    "wordlists",
    "kernels storage results errors progress version compilation",
]
DEPTHS = {package: depth for depth, layer in enumerate(LAYERS) for package in layer.split()}


def find_package_imports():
    """Return the packages that each package imports, lazily or not."""
    imports = {}
    for path in (REPOSITORY_ROOT / "speller").rglob("*.py"):
        package = path.relative_to(REPOSITORY_ROOT).with_suffix("").parts[1]
        nodes = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom)]
        names = [f"{node.module}.{alias.name}".split(".") for node in nodes for alias in node.names]
        imports.setdefault(package, set()).update(
            {name[1] for name in names if name[0] == "speller"} - {package}
        )
    return imports


def test_imports_point_down_and_have_no_cycle():
    imports = find_package_imports()
    assert [
        (package, other)
        for package in imports
        for other in imports[package]
        if DEPTHS[other] < DEPTHS[package]
    ] == []
    TopologicalSorter(imports).prepare()


@pytest.mark.parametrize("arguments", ["suggest teh", "correct -d cities Hamborg", "check a.md", "fix a.md"])
def test_warm_run_does_not_import_numpy(arguments):
    write_file("a.md", "Teh `cat` sat on the wheather alot.\n")
    run_speller(*arguments.split())
    imported = run_speller(*arguments.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "speller.api" in imported or "speller.engine" in imported
    assert "numpy" not in imported


@pytest.mark.skipif(not is_compiled(), reason="there are no extension modules to become stale")
def test_edited_clone_runs_its_source():
    shutil.copytree(REPOSITORY_ROOT / "speller", "speller", ignore=shutil.ignore_patterns("__pycache__"))
    write_file("setup.py", "")
    script = "from speller.kernels import hashing; print(hashing.__file__.endswith('.py'))"

    def is_source_imported():
        environment = os.environ | {"PYTHONPATH": "."}
        return subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == "True\n"

    assert not is_source_imported()
    with open("speller/kernels/hashing.py", "a") as file:  # noqa: PTH123
        file.write("EDITED = True\n")
    assert is_source_imported()
