"""The project root and the checker of a directory."""

import os
from pathlib import Path

import pytest

from speller import Speller
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.directory_config import DirectoryTree
from speller.workspace.options import WorkspaceOptions
from speller.workspace.workspace import Workspace
from tests.helpers.files import write_file


@pytest.mark.parametrize(
    ("markers", "root"),
    [
        (["a/.git/HEAD", "a/b/speller.toml"], "a/b"),
        (["a/.git/HEAD", "a/b/package.json"], "a"),
        (["a/go.mod", "a/b/Cargo.toml"], "a/b"),
        ([".git/HEAD", "speller.toml", "a/setup.py"], "a"),
        ([".git/HEAD", "speller.toml", "package.json"], None),
    ],
)
def test_project_root_is_the_nearest_marker_below_the_home_directory(monkeypatch, markers, root):
    monkeypatch.setenv("HOME", os.fspath(Path.cwd()))
    for name in markers:
        write_file(name, "")
    directory = Workspace(WorkspaceOptions()).get_directory_config(write_file("a/b/c.md", ""))
    assert directory.project_root == (root and os.path.realpath(root))


def test_explicit_directory_without_a_marker_is_a_project():
    write_file("notes/docs/a.md", "Set the lenght of the list before you start.\n")
    for name in "abcd":
        write_file(f"notes/{name}.py", "lenght = 1\nprint(lenght)\n")
    assert [finding.correction for finding in Speller().check_paths(["notes/docs/a.md"])] == ["length"]
    assert not any(finding.correction for finding in Speller().check_paths(["notes"]))


def test_equal_configurations_share_a_checker():
    for name, settings in (("a", "exclude = ['x']"), ("b", ""), ("c", "words = ['zorbel']")):
        write_file(f"{name}/speller.toml", settings)
    registry = CheckerRegistry(DirectoryTree(isolated=False), WorkspaceOptions(), None)
    a, b, c = (registry.get_checker(os.path.realpath(f"{name}/file.md")) for name in "abc")
    assert (a is b, a is c) == (True, False)


def test_file_system_root_has_no_parent():
    tree = DirectoryTree(isolated=False)
    directory = tree[os.path.realpath(".")]
    root = tree.get_parent("/a.md")
    assert (root.path, root.parent, root.is_shared) == ("/", None, True)
    assert [ancestor.path for ancestor in directory.iter_ancestors()][1:] == list(
        map(str, Path().resolve().parents)
    )
