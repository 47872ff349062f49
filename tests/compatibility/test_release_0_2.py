"""Files that release 0.2.0 wrote, and the examples of its manual. None of them may be edited."""

import re
import shutil
from pathlib import Path

import pytest

from speller import Speller
from speller.config.personal_words import get_personal_list_path
from tests.helpers.data import DATA_DIRECTORY
from tests.helpers.examples import assert_python_session, assert_shell_session, collect_sessions
from tests.helpers.files import read_csv, write_file

RELEASE_DIRECTORY = DATA_DIRECTORY / "0.2.0"
MANUAL_PAGES = list(RELEASE_DIRECTORY.glob("manual/*.md"))
# Under their real names, these files would apply to this repository.
REAL_NAMES = {
    "settings.toml": "speller.toml",
    "speller-baseline": ".speller-baseline",
    "tool.py.in": "tool.py",
}


@pytest.fixture
def project():
    shutil.copytree(RELEASE_DIRECTORY / "project", ".", dirs_exist_ok=True)
    for stored_name, real_name in REAL_NAMES.items():
        Path(stored_name).rename(real_name)


def revert_output_changes(output):
    """Apply the upgrade steps that the changelog gives for text output."""
    return re.sub(r"(?m) \[fixable\]$", "", output).replace("  neighbor ", "  neighbour")


@pytest.mark.usefixtures("project")
def test_baseline_hides_its_findings_and_no_others(run_cli, list_findings):
    write_file("docs/new.md", "Ask my freind about it.\n")
    assert list_findings(".") == ["docs/new.md:1:freind"]
    assert run_cli("check", "--unused") == (0, "", "")
    entry_count = len(Path(".speller-baseline").read_text(encoding="utf-8").splitlines()) - 1
    Path(".speller-baseline").unlink()
    assert len(list_findings(".")) == entry_count + 1


@pytest.mark.usefixtures("project")
def test_settings_apply(list_findings):
    speller = Speller.from_settings()
    assert [word for word in ("colour", "color", "zorbel", "quillonz") if word not in speller] == ["color"]
    write_file("archive/old.md", "Ask my freind about it.\n")
    write_file("new.md", "See TICKET-freind for more.\nAsk my freind about it.\n")
    assert list_findings(".") == ["new.md:2:freind"]


def test_personal_list_is_used_and_extended(run_cli):
    content = (RELEASE_DIRECTORY / "personal.txt").read_bytes()
    write_file(get_personal_list_path(), content)
    result = run_cli("correct", "frobnitzz", "Washingten, D.C.", "brb")
    assert result.stdout == "frobnitz\nWashington, D.C.\nbe right back\n"
    assert run_cli("learn", "zorbel").returncode == 0
    assert get_personal_list_path().read_bytes() == content + b"zorbel\n"


def test_review_file_gives_the_same_matches(run_cli):
    shutil.copytree(RELEASE_DIRECTORY / "tables", ".", dirs_exist_ok=True)
    options = "-c customer -d customers.csv --list-column name --carry id --reviewed review.csv -o output.csv"
    assert run_cli("match", "orders.csv", *options.split()).returncode == 0
    actual, expected = (
        [(order, customer, match, key) for order, customer, match, _, key in read_csv(name)]
        for name in ("output.csv", "matched.csv")
    )
    assert actual == expected


@pytest.mark.parametrize("session", collect_sessions(MANUAL_PAGES, "pycon"))
def test_python_examples_give_the_same_output(session):
    assert_python_session(session)


@pytest.mark.parametrize("session", collect_sessions(MANUAL_PAGES, "console"))
def test_shell_examples_give_the_same_output(session):
    # The changelog says that scores differ, so a vote table is compared by its neighbors and their order.
    assert_shell_session(re.sub(r"(?m)^(  \w+ ) +\d.*█$", r"\1...█", session), revert_output_changes)
