"""Every kind of cache file, damaged. Each command runs in a new process, which has nothing in memory."""

from pathlib import Path

import pytest

from speller.ispell.dictionaries import describe_dictionaries
from tests.helpers.commands import run_speller
from tests.helpers.files import write_file
from tests.helpers.fuzzing import generate_randoms, mutate_bytes

COMMANDS = {
    "project": "fix --diff project",  # the English tables, the findings and the syntaxes
    "names": "match orders.csv -c name -d names.txt",
    "corpus": "correct --corpus names.txt entrry",
    "hunspell": "suggest -d stems.dic freinds",
}


@pytest.mark.parametrize("kind", COMMANDS)
def test_damaged_cache_does_not_change_the_output(kind, tmp_path, monkeypatch):
    write_file("project/speller.toml", "")
    write_file("project/note.md", "Ask my freind about the libary.\n")
    write_file("names.txt", "".join(f"Entry Number {number}x\n" for number in range(8000)))
    write_file("orders.csv", "name\nNumber 1234x Entyr\n")
    write_file("stems.dic", "2\nfriend/S\nParis/K\n")
    write_file("stems.aff", "KEEPCASE K\nSFX S Y 1\nSFX S 0 s .\n")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    expected = run_speller(*COMMANDS[kind].split())
    assert (expected.returncode in (0, 1), bool(expected.stdout)) == (True, True)
    for random in generate_randoms(kind, 1):
        for path in sorted(Path("cache/speller").iterdir()):
            path.write_bytes(mutate_bytes(random, path.read_bytes() or b"\0"))
        assert run_speller(*COMMANDS[kind].split()) == expected


def test_damaged_affix_stub_is_rewritten(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    path = Path(describe_dictionaries().splitlines()[-1])
    expected = path.read_bytes()
    path.write_bytes(bytes(len(expected)))
    describe_dictionaries()
    assert path.read_bytes() == expected
