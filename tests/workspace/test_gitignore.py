"""Patterns, with git as the oracle."""

import random
from itertools import product
from pathlib import Path

from speller.workspace.directory_config import DirectoryTree
from speller.workspace.directory_walk import list_files
from tests.helpers.files import write_file
from tests.helpers.git import run_git

NAMES = ("a", "b1", "a.md", "c d", "*")
COMPONENTS = (
    *NAMES[:-1],
    "**",
    "*",
    "?",
    "*.md",
    "[ab]*",
    "[^a]*",
    "[!b]1",
    "b[[:digit:]]",
    r"\*",
    r"c\ d",
)


def test_walk_ignores_the_same_files_as_git():
    run_git("init")
    for parts in (*product(NAMES[:2], NAMES[2:]), *product(NAMES[:2], NAMES[:2], NAMES)):
        write_file(Path(*parts), "")
    generator, directory = random.Random(1), DirectoryTree(isolated=True)[str(Path.cwd())]
    for _ in range(150):
        lines = [
            generator.choice(["", "", "!", "/"])
            + "/".join(generator.choices(COMPONENTS, k=generator.randint(1, 3)))
            + generator.choice(["", "", "/", " "])
            for _ in range(3)
        ]
        write_file(".gitignore", "\n".join(lines))
        assert list_files(directory, print, use_git=False) == list_files(directory, print), lines
