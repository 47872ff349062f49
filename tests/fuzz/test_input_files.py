"""Mutations of each kind of file that configures a command or holds its data."""

import json
from pathlib import Path

import openpyxl
import pytest

from speller.cli.terminal import EXIT_ERROR
from tests.helpers.files import write_file
from tests.helpers.fuzzing import generate_randoms, mutate_bytes, mutate_json, mutate_text

CHECK = "check ."
MATCH = "match orders.csv -c name -d names.csv --carry id --review new.csv"
CSPELL_SETTINGS = {
    "words": ["freind"],
    "ignorePaths": ["old/**"],
    "import": ["other.json"],
    "overrides": [{"filename": "*.md", "words": ["zorbel"]}],
    "dictionaryDefinitions": [{"name": "own", "path": "./own.txt"}],
}
VALID_FILES = {
    "speller.toml": "",
    "note.md": "Ask my freind about it.\n",
    "names.csv": "id,name,city\n1,Acme Limited,Leeds\n2,Pixel 7,York\n",
    "orders.csv": 'name,city\nACME Ltd.,Leeds\n"Pixel 8, 5 mg",York\nAcme Limted,\n',
    "stems.dic": "3\nfriend/S\nwork/SU\nParis/K\n",
    "stems.aff": "SET UTF-8\nTRY esi\nKEEPCASE K\nREP 1\nREP f ph\nSFX S Y 1\nSFX S 0 s [^s]\n"
    "PFX U Y 1\nPFX U 0 re .\n",
}
# The name and the valid content of a file, and a command that reads it.
CASES = [
    (
        "list.txt",
        '# a\nfriend\t12\n"a -> b"\nteh -> the\t3\nwrod->word, rod,\nNew York\t5\n',
        "correct -d {} freind",
    ),
    ("list.csv", 'sep=;\nword;count\nfriend;1200\n"New; York";5\n', "suggest -d {} freind"),
    ("list.tsv", "id\tname\tpopulation\n1\tNew York\t8000\n2\tLeeds\t700\n", "suggest -d {} Leds"),
    ("corpus.txt", "my friend is here\nyour friend's 2 dogs\n", "correct --corpus {} myfreindishere"),
    ("stems.dic", VALID_FILES["stems.dic"], "suggest -d stems.dic freinds"),
    ("stems.aff", VALID_FILES["stems.aff"], "suggest -d stems.dic freinds"),
    ("names.csv", VALID_FILES["names.csv"], MATCH),
    ("orders.csv", VALID_FILES["orders.csv"], MATCH + " -c city"),
    ("orders.csv", VALID_FILES["orders.csv"], "cluster {} -c name"),
    (
        "old.csv",
        "value,rows,candidate_1,decision\nAcme Limted,1,Pixel 7,1\nx,2,,none\n",
        MATCH + " --reviewed {}",
    ),
    (
        "speller.toml",
        'words = ["zorbel"]\nexclude = ["old/", "[a-c]*.md"]\nignore-patterns = ["x{2}[a-z]+"]\n'
        'language = "english"\n[syntaxes]\n"*.in" = "text"\n',
        CHECK,
    ),
    (".speller-baseline", "# speller baseline, version 1\nnote.md\tfreind\tc883af61\n", "check --unused"),
    (".speller-baseline", "# speller baseline, version 2\nnote.md\tfreind\tc883af61\n", CHECK),
    (".gitignore", "*.log\n!/a/**/b?\n[a-c]\\ x/\n[[:digit:]]\n", CHECK),
    (".codespellrc", "[codespell]\nskip = *.po,./old\nignore-words-list = freind,\n  teh\n", CHECK),
    ("_typos.toml", '[files]\nextend-exclude = ["*.po"]\n[default.extend-words]\nteh = "teh"\n', CHECK),
    (
        ".pre-commit-config.yaml",
        "repos:\n- hooks:\n  - id: codespell\n    args: [-L, 'teh', --skip=a]\n",
        CHECK,
    ),
    ("cspell.json", json.dumps(CSPELL_SETTINGS), CHECK),
]


@pytest.fixture(autouse=True)
def _write_valid_files():
    for name, content in VALID_FILES.items():
        write_file(name, content)


def assert_result_or_error_message(run_cli, command, name, content):
    write_file(name, content)
    result = run_cli(*command.format(name).split())
    assert result.returncode != EXIT_ERROR or result.stderr.startswith("speller: "), content


@pytest.mark.parametrize(("name", "content", "command"), CASES, ids=[name for name, _, _ in CASES])
def test_mutated_text_file_gives_a_result_or_an_error_message(run_cli, name, content, command):
    write_file(name, content)
    assert run_cli(*command.format(name).split()).returncode != EXIT_ERROR
    for random in generate_randoms(name, 12):
        is_binary = random.random() < 0.1
        mutated = mutate_bytes(random, content.encode()) if is_binary else mutate_text(random, content)
        assert_result_or_error_message(run_cli, command, name, mutated)


def test_cspell_settings_of_any_type_give_a_result_or_an_error_message(run_cli):
    for random in generate_randoms("cspell", 30):
        content = json.dumps(mutate_json(random, CSPELL_SETTINGS))
        assert_result_or_error_message(run_cli, CHECK, "cspell.json", content)


def test_damaged_workbook_gives_a_result_or_an_error_message(run_cli):
    workbook = openpyxl.Workbook()
    for row in (["name"], ["Acme Limted"], [7]):
        workbook.active.append(row)
    workbook.save("orders.xlsx")
    content, command = Path("orders.xlsx").read_bytes(), "match {} -c name -d names.csv -o output.xlsx"
    for random in generate_randoms("workbook", 20):
        assert_result_or_error_message(run_cli, command, "orders.xlsx", mutate_bytes(random, content))
