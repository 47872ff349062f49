import pytest

from tests.helpers.commands import run_speller
from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file


@pytest.mark.parametrize("output_format", ["text", "json", "github"])
def test_file_name_cannot_inject_lines_or_control_sequences(output_format):
    name = "::error::\x1b[31m\n::error file=x,y\u2028\x9b.txt"
    result = run_speller(
        "check", "--format", output_format, write_file(name, TYPO_TEXT), "gone" + name, "--", "-\x1b"
    )
    for output in (result.stdout, result.stderr, run_speller("check", "--\x1b[31m\n::error::").stderr):
        assert all(line.isprintable() and not line.startswith("::error") for line in output.split("\n"))
    assert result.stdout.count("\n") == 1
