"""Each reader rejects input that exceeds its stated limit."""

import os

import pytest

from speller.checking import segmenter
from speller.config.personal_words import get_personal_list_path
from speller.workspace.filters import baseline_file
from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file


def write_oversized_file(name, megabytes, start=""):
    """Write a sparse file that is one byte larger than `megabytes`."""
    os.truncate(write_file(name, start), (megabytes << 20) + 1)


@pytest.mark.parametrize(
    ("name", "megabytes"),
    [("speller.toml", 16), ("pyproject.toml", 16), (".gitignore", 16), (".speller-baseline", 128)],
)
def test_oversized_project_file_is_rejected(run_cli, name, megabytes):
    write_file("a.md", TYPO_TEXT)
    write_oversized_file(name, megabytes)
    result = run_cli("check", ".")
    assert result.returncode == 2
    assert f"{name}: over the limit of {megabytes} MB" in result.stderr


def test_oversized_word_list_is_rejected(run_cli):
    write_oversized_file("list.txt", 128)
    write_oversized_file(get_personal_list_path(), 128)
    for result in (run_cli("correct", "--isolated", "-d", "list.txt", "a"), run_cli("learn", "zorbel")):
        assert (result.returncode, "over the limit of 128 MB" in result.stderr) == (2, True)


def test_oversized_list_of_another_tool_is_skipped(list_findings):
    write_file(".codespellrc", "[codespell]\nignore-words = own.lst")
    write_oversized_file("own.lst", 16, "freind\n")
    assert list_findings(write_file("a.md", TYPO_TEXT)) == ["a.md:1:freind"]


def test_oversized_baseline_is_not_written(run_cli, monkeypatch):
    monkeypatch.setattr(baseline_file, "MAX_BASELINE_BYTES", 40)
    write_file("speller.toml", "")
    result = run_cli("check", "--write-baseline", write_file("a.md", TYPO_TEXT))
    assert (result.returncode, "the findings are over the limit" in result.stderr) == (2, True)
    assert not os.path.lexists(".speller-baseline")


@pytest.mark.parametrize("name", ["a.py", "a.ipynb", "a.tex", "a.html", "a.adoc"])
def test_oversized_file_in_a_format_without_streaming_is_rejected(run_cli, monkeypatch, name):
    monkeypatch.setattr(segmenter, "MAX_UNSPLIT_CHARS", 100)
    result = run_cli("check", write_file(name, "x\n" * 51))
    assert result == (2, "", f"speller: {name}: over the limit of 100 characters for this syntax\n")
