"""Patches from `fix --diff`, verified with `git apply`."""

import random

import pytest

from tests.helpers.commands import run_speller
from tests.helpers.data import FIXED_TEXT, TYPO_TEXT
from tests.helpers.files import write_file
from tests.helpers.git import run_git


@pytest.mark.parametrize("has_git", [True, False])
def test_patch_applies_to_a_file_outside_the_working_directory(run_cli, monkeypatch, has_git):
    paths = [write_file(name, TYPO_TEXT).resolve() for name in ("docs/z.md", "docs/sub/a.md")]
    if has_git:
        run_git("init")
    monkeypatch.chdir("docs/sub")
    result, base = run_cli("fix", "--diff", "../z.md", "a.md"), "../.." if has_git else ".."
    assert result.stderr.endswith(f"apply the patch in {base}\n")
    run_git("apply", input=result.stdout.encode(), cwd=base)
    assert [path.read_text() for path in paths] == [FIXED_TEXT, FIXED_TEXT]


@pytest.mark.parametrize("line_ending", ["\n", "\r\n"])
def test_patch_gives_the_same_text_as_fix(line_ending):
    rng = random.Random(19)
    expected = {}
    for number in range(12):
        lines = rng.choices(["I met my freind", "all is well", ""], [1, 5, 1], k=rng.randint(1, 40))
        text = line_ending.join(["I met my freind", *lines])
        expected[write_file(f"é {number}.txt", text)] = text.replace("freind", "friend").encode()
    run_git("apply", input=run_speller("fix", "--diff", ".").stdout_bytes)
    assert {path: path.read_bytes() for path in expected} == expected
