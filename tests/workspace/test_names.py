"""Typos in the names of files and directories."""

import json
from pathlib import Path

import pytest

from speller import Speller
from tests.helpers.files import write_file
from tests.helpers.git import commit_all, run_git

PATH = "docs/instalation-guide.md"
TEXT = "This is fine.\n"


@pytest.fixture(autouse=True)
def _create_project(_isolate_directories):
    run_git("init")
    write_file(PATH, TEXT)


def test_name_is_reported_in_every_format(run_cli):
    assert run_cli("check", ".") == run_cli("check", PATH)
    assert run_cli("check", ".") == (1, f"{PATH}:0:6: instalation -> installation [file name]\n", "")
    record = json.loads(run_cli("check", "--format", "json", ".").stdout)
    assert (PATH[record["start"] : record["end"]], record["reason"]) == ("instalation", "file-name")
    annotation = run_cli("check", "--format", "github", ".").stdout
    assert annotation == f"::warning file={PATH}::instalation -> installation [file name]\n"
    (result,) = json.loads(run_cli("check", "--format", "sarif", ".").stdout)["runs"][0]["results"]
    assert result["ruleId"] == "file-name"
    assert result["locations"] == [{"physicalLocation": {"artifactLocation": {"uri": PATH}}}]
    assert [finding.word for finding in Speller().check_paths(["."])] == ["instalation"]


def test_fix_never_renames(run_cli):
    assert run_cli("fix", "--write", "--unsafe-fixes", ".") == (0, "", "")
    assert Path(PATH).read_text() == TEXT


def test_directory_is_reported_once_and_a_binary_file_by_its_name(list_findings):
    Path(PATH).unlink()
    for name in ("a.md", "b.md", "sub/c.md"):
        write_file(f"enviroment/{name}", TEXT)
    write_file("instalation.png", b"\x89PNG\0")
    assert list_findings(".") == ["enviroment:0:enviroment", "instalation.png:0:instalation"]


def test_baseline_covers_a_name_even_after_a_move(run_cli, list_findings):
    run_cli("check", "--write-baseline")
    assert (list_findings("."), run_cli("check", "--unused").stdout) == ([], "")
    Path("docs").rename("manual")
    assert list_findings(".") == []


def test_changed_reports_only_new_names(list_findings):
    commit_all()
    write_file(PATH, TEXT + "So is this.\n")
    assert list_findings("--changed") == []
    run_git("mv", PATH, "docs/enviroment.md")
    assert list_findings("--changed") == ["docs/enviroment.md:0:enviroment"]
