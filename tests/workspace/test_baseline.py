"""`check --write-baseline` and `check --unused`."""

import json
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from speller.config.personal_words import get_personal_list_path
from tests.helpers.commands import run_speller
from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file

BASELINE_PATH = Path(".speller-baseline")


def test_baseline_suppresses_only_recorded_findings(run_cli, list_findings, monkeypatch):
    write_file("package/speller.toml", "")
    write_file("package/b.md", "the libary\n")
    write_file("#\ta.md", "I met my freind\n")
    assert run_cli("check", "--write-baseline") == (
        0,
        "",
        "speller: recorded 2 findings in .speller-baseline\n",
    )
    header, *rows = BASELINE_PATH.read_text().splitlines()
    assert header == "# speller baseline, version 2"
    assert [row.split("\t")[:2] for row in rows] == [['"#\\ta.md"', "freind"], ["package/b.md", "libary"]]
    write_file(BASELINE_PATH, "\ufeff" + BASELINE_PATH.read_text().replace("\n", "\r\n"))
    write_file("#\ta.md", "you saw my freind\n\nI met my freind\n")
    write_file("package/b.md", "\nwe moved to the libary\n")
    assert list_findings(".") == ["#\ta.md:1:freind"]
    monkeypatch.chdir("package")
    assert (list_findings("b.md"), list_findings("b.md", "--isolated")) == ([], ["b.md:2:libary"])
    assert run_cli("fix", "b.md").stdout == "\nwe moved to the libary\n"
    assert run_cli("fix", "--include-baseline", "b.md").stdout == "\nwe moved to the library\n"


def test_partial_update_keeps_other_entries_and_ignores_the_personal_list(run_cli):
    write_file(get_personal_list_path(), "freind\n")
    for name in ("a.md", "b.md", "c.md"):
        write_file(name, TYPO_TEXT)
    run_cli("check", "--write-baseline", ".")
    Path("c.md").unlink()
    run_cli("check", "--write-baseline", write_file("a.md", "the libary\n"))
    rows = BASELINE_PATH.read_text().splitlines()[1:]
    assert [row.split("\t")[:2] for row in rows] == [["a.md", "libary"], ["b.md", "freind"]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("# speller baseline, version 3\n", "line 1: unsupported version"),
        ("a.md\t*\tAAA=\n", "line 1: expected a path"),
        ("\n<<<<<<< ours\n", "line 2: expected a path"),
    ],
)
def test_invalid_baseline_is_reported_and_not_overwritten(run_cli, content, cause):
    write_file(BASELINE_PATH, content)
    write_file("a.md", TYPO_TEXT)
    for option in ("--strict", "--write-baseline"):
        result = run_cli("check", ".", option)
        assert (result.returncode, result.stdout, BASELINE_PATH.read_text()) == (2, "", content)
        assert f".speller-baseline, {cause}" in result.stderr


def test_unused_lists_custom_words_and_baseline_entries(run_cli):
    write_file("speller.toml", "words = ['zorbel', 'frobnitz', 'apple', 'own.txt']")
    write_file("own.txt", "Quillonz Press\nglorptastic\nbrb -> be right back\n")
    write_file("docs/a.md", "I read of the zorbel\nthe libary\nmy freind\n")
    write_file("b.md", "This is Quillonz's book\n")
    write_file("gone.md", TYPO_TEXT)
    run_cli("check", "--write-baseline")
    write_file("docs/a.md", "I read of the zorbel\nmy freind\n")
    Path("gone.md").unlink()
    expected = [
        "own.txt: glorptastic",
        "speller.toml: apple",
        "speller.toml: frobnitz",
        ".speller-baseline: libary in docs/a.md",
        ".speller-baseline: freind in gone.md",
    ]
    assert (
        run_cli("check", "--unused")
        == run_cli("check", "--unused", "docs")
        == (1, "\n".join(expected) + "\n", "")
    )
    last_line = run_cli("check", "--unused", "--format", "json").stdout.splitlines()[-1]
    assert json.loads(last_line) == {"path": ".speller-baseline", "word": "freind", "file": "gone.md"}


def test_checksum_is_the_crc32_of_the_context(run_cli):
    write_file("a.md", "I met  my freind today\n")
    run_cli("check", "--write-baseline")
    assert BASELINE_PATH.read_text().splitlines()[1] == f"a.md\tfreind\t{zlib.crc32(b'I met my | today'):08x}"


def test_version_1_baseline_is_used_and_upgraded(run_cli, list_findings):
    write_file("a.md", "I met my freind today\n")
    write_file("b.md", "We went to the libary.\n")
    entry = f"a.md\tfreind\t{zlib.crc32(b'I met my | today'):08x}"
    write_file(BASELINE_PATH, f"# speller baseline, version 1\n{entry}\n")
    assert list_findings(".") == ["b.md:1:libary"]
    run_cli("check", "--write-baseline", "b.md")
    assert BASELINE_PATH.read_text().splitlines()[:2] == ["# speller baseline, version 2", entry]
    assert list_findings(".") == []


def test_deletion_elsewhere_raises_no_finding_on_an_untouched_line(run_cli, list_findings):
    write_file("speller.toml", "")
    write_file("a.md", "We keep the recieved mail in a box.\n")
    sources = [
        write_file(f"m{index}.py", "recieved = 1\n" + "# Count the recieved mail.\n" * 9)
        for index in range(9)
    ]
    assert list_findings("a.md") == []  # the project uses the word
    run_cli("check", "--write-baseline")
    for path in sources:
        path.unlink()
    assert list_findings(".") == []
    write_file("a.md", "We keep the recieved mail in a box.\nThen we recieved another letter.\n")
    assert list_findings(".") == ["a.md:2:recieved"]


def test_unreported_words_are_recorded_but_strict_still_reports_them(run_cli, list_findings):
    write_file("a.md", "We have a letter from Okonjo.\n")
    run_cli("check", "--write-baseline")
    assert [row.split("\t")[:2] for row in BASELINE_PATH.read_text().splitlines()[1:]] == [["a.md", "*"]]
    assert list_findings("--strict", ".") == ["a.md:1:Okonjo"]


def test_moved_file_keeps_its_entries(run_cli, list_findings):
    write_file("speller.toml", "")
    write_file("a.md", "I met my freind today.\nWe went to the libary.\n")
    other_path = write_file("other.md", "This is fine.\n")
    run_cli("check", "--write-baseline")
    Path("a.md").unlink()
    write_file("docs/b.md", "I met my freind today.\nThey left the libary early.\n")
    assert (list_findings("."), run_cli("check", "--unused")) == ([], (0, "", ""))
    run_cli("check", "--write-baseline", other_path)
    assert "docs/b.md\tlibary" in BASELINE_PATH.read_text()
    assert list_findings(".") == []


def test_moved_line_keeps_its_entry_and_a_copied_line_is_reported(run_cli, list_findings):
    line = "I met my freind today.\n"
    write_file("a.md", line)
    run_cli("check", "--write-baseline")
    write_file("b.md", line)
    assert list_findings(".") == ["b.md:1:freind"]
    write_file("a.md", "This is fine.\n")
    assert list_findings(".") == []


def test_concurrent_updates_keep_all_entries():
    paths = [write_file(f"{index}.md", TYPO_TEXT) for index in range(6)]
    with ThreadPoolExecutor(len(paths)) as executor:
        results = list(executor.map(lambda path: run_speller("check", "--write-baseline", path), paths))
    assert [result.returncode for result in results] == [0] * len(paths)
    assert BASELINE_PATH.read_text().count("freind") == len(paths)
    assert len(list(Path().iterdir())) == len(paths) + 1
