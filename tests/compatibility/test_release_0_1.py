"""Files written for 0.1.0. `as-read.json` contains the entries that 0.1.0 parsed from each list."""

import json
import shutil
from pathlib import Path

import pytest

from speller import Speller
from speller.config.personal_words import get_personal_list_path
from speller.wordlists.loader import read_wordlist, resolve_sources
from tests.helpers.data import DATA_DIRECTORY, TYPO_TEXT
from tests.helpers.files import write_file

RELEASE_DIRECTORY = DATA_DIRECTORY / "0.1.0"
EXPECTED_CONTENTS = json.loads((RELEASE_DIRECTORY / "as-read.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED_CONTENTS)
def test_word_list_is_parsed_identically(name):
    words = read_wordlist(resolve_sources(RELEASE_DIRECTORY / name))
    aliases = [[*pair, count] for pair, count in words.aliases.items()]
    assert {"entries": words.entries, "aliases": aliases} == EXPECTED_CONTENTS[name]


def test_personal_list_is_used_and_extended(run_cli):
    content = (RELEASE_DIRECTORY / "personal.txt").read_bytes()
    write_file(get_personal_list_path(), content)
    assert run_cli("correct", "zorbell", "brb").stdout == "zorbel\nbe right back\n"
    assert run_cli("learn", "frobnitz").returncode == 0
    assert get_personal_list_path().read_bytes() == content + b"frobnitz\n"


def test_project_settings_still_apply(list_findings):
    shutil.copytree(RELEASE_DIRECTORY, ".", dirs_exist_ok=True)
    Path("settings.toml").rename("pyproject.toml")
    speller = Speller.from_settings()
    assert [word in speller for word in ("colour", "Washington, D.C.", "quillonz", "#1 -> 2", "color")] == [
        *[True] * 4,
        False,
    ]
    names = [write_file(name, TYPO_TEXT) for name in ("CHANGELOG.md", "old/a.md", "a.md")]
    assert list_findings("--force-exclude", *names) == ["a.md:1:freind"]
