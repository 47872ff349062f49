"""A message names the true cause, and its advice works."""

import os
import subprocess

import pytest

from tests.helpers.commands import SPELLER_COMMAND
from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-32", "utf-16-le"])
def test_recommended_encoding_decodes_the_file(run_cli, encoding):
    path = write_file("a.txt", "It is “my freind” at the café.\n".encode(encoding))
    assert run_cli("check", path).stderr.endswith(f"--encoding {encoding}\n")
    assert "freind" in run_cli("check", "--encoding", encoding, path).stdout


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK\x03\x04\0\xff", "workbook"), (b"PAR1\x15\0", "Parquet")]
)
def test_binary_format_is_named_and_no_encoding_is_recommended(run_cli, content, cause):
    message = run_cli("check", "--syntax", "text", write_file("table", content)).stderr
    assert (cause in message, "--encoding" in message) == (True, False)


def test_unused_prints_nothing_for_a_project_without_custom_words(run_cli):
    write_file("a.md", TYPO_TEXT)
    assert run_cli("check", "--unused") == (0, "", "")


def test_all_files_are_fixed_when_stdout_has_no_reader():
    paths = [write_file(f"{index}.md", TYPO_TEXT) for index in range(4)]
    read_end, write_end = os.pipe()
    os.close(read_end)
    process = subprocess.run([*SPELLER_COMMAND, "fix", "-w", "."], stdout=write_end, stderr=subprocess.PIPE)
    os.close(write_end)
    assert (process.returncode, process.stderr) == (0, b"")
    assert not any("freind" in path.read_text() for path in paths)


def test_unsafe_fixes_correct_strings_and_doubled_words_but_not_identifiers(run_cli):
    path = write_file("a.py", '# Read the the mail.\nnew_recieve = "We recieve the mail"\n')
    assert run_cli("fix", path).stdout == path.read_text()
    expected = '# Read the mail.\nnew_recieve = "We receive the mail"\n'
    assert run_cli("fix", "--unsafe-fixes", path).stdout == expected
