"""`--show-files`, `--exclude`, `--stdin-filename` and the `syntaxes` setting."""

import json
from pathlib import Path

import pytest

from tests.helpers.commands import run_speller
from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file
from tests.helpers.git import run_git

PROGRAM = "# We recieve the mail.\nprint('ok')\n"


def test_show_files_lists_each_syntax_and_skip_reason(run_cli):
    run_git("init")
    write_file(".gitignore", "build/\n*.log\n")
    write_file("speller.toml", "exclude = ['old/']\nwords = ['words.txt']")
    for name in ("a.md", "a.log", "b.md", "build/a.md", "old/a.md", "vendor/a.md", "words.txt", "a.png"):
        write_file(name, "fine\n")
    Path("link.md").symlink_to("a.md")
    result = run_cli("check", "--show-files", "--exclude", "b.md")
    descriptions = dict(line.split(": ") for line in result.stdout.splitlines())
    expected_reasons = {
        "a.log": "ignored",
        "a.png": "binary",
        "b.md": "excluded",
        "build/": "ignored",
        "link.md": "symbolic link",
        "old/a.md": "excluded",
        "vendor/a.md": "third-party",
    }
    assert (result.returncode, descriptions["a.md"], descriptions["speller.toml"]) == (0, "markdown", "toml")
    assert descriptions["words.txt"].startswith("skipped")
    assert descriptions.items() >= {(path, f"skipped ({why})") for path, why in expected_reasons.items()}
    record = json.loads(run_cli("check", "--show-files", "--format", "json", "a.md").stdout)
    assert record == {"path": "a.md", "syntax": "markdown", "skipped": None}


def test_exclude_option_applies_to_walks_and_to_named_files(run_cli, list_findings):
    for name in ("a.md", "docs/b.md", "sub/docs/c.md"):
        write_file(name, TYPO_TEXT)
    assert list_findings(".", "--exclude", "docs") == ["a.md:1:freind"]
    assert list_findings(".", "--exclude", "./docs/", "--exclude", "a.*") == ["sub/docs/c.md:1:freind"]
    run_cli("fix", "--write", "a.md", "docs/b.md", "--exclude", "docs/*.md")
    assert (Path("a.md").read_text() == TYPO_TEXT, Path("docs/b.md").read_text()) == (False, TYPO_TEXT)


def test_syntaxes_setting_overrides_detection_and_skip_reasons(run_cli, list_findings):
    write_file("speller.toml", "[syntaxes]\n'*.dat' = 'python'\n'notes/*.dat' = 'text'\n")
    write_file("src/a.dat", PROGRAM + "x = ' '\n")
    write_file("notes/b.dat", "We recieve the mail every day.\n")
    assert list_findings(".") == ["notes/b.dat:1:recieve", "src/a.dat:1:recieve"]
    assert (
        run_cli("check", "--show-files", "src/a.dat", "notes").stdout
        == "notes/b.dat: text\nsrc/a.dat: python\n"
    )


@pytest.mark.parametrize(
    ("value", "cause"),
    [("['*.x']", "syntaxes must be a table"), ("{ '*.x' = 'pyton' }", "unknown syntax 'pyton'")],
)
def test_invalid_syntaxes_setting_is_an_error(run_cli, value, cause):
    write_file("speller.toml", f"syntaxes = {value}")
    result = run_cli("check", write_file("a.md", TYPO_TEXT))
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_stdin_filename_selects_the_syntax_the_settings_and_the_path():
    write_file("package/speller.toml", "words = ['freind']")
    saved_path = write_file("package/a.py", "# This is the saved text.\n")
    text = PROGRAM + "# I met my freind.\n"
    result = run_speller("check", "--stdin-filename", saved_path, stdin=text)
    assert result.stdout == "package/a.py:1:6: recieve -> receive [fixable]\n"
    result = run_speller("fix", "--stdin-filename", "package/new/b.py", stdin=text)
    assert result.stdout == text.replace("recieve", "receive")


def test_fix_prints_excluded_stdin_unchanged(run_cli):
    write_file("speller.toml", "exclude = ['a.py']")
    assert run_speller("fix", "--force-exclude", "--stdin-filename=a.py", stdin=PROGRAM) == (0, PROGRAM, "")
    assert run_cli("check", "--stdin-filename", "a.py", ".").returncode == 2


def test_repository_that_git_refuses_is_an_error_and_is_not_walked(run_cli, list_findings, monkeypatch):
    run_git("init")
    write_file(".git/info/exclude", "private.md\n")
    path = write_file("private.md", TYPO_TEXT)
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    result = run_cli("fix", "--write", ".")
    assert (result.returncode, "safe.directory" in result.stderr, path.read_text()) == (2, True, TYPO_TEXT)
    assert list_findings(path) == ["private.md:1:freind"]
