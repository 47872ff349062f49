"""`fix` leaves alone what a project tells other spell checkers to leave alone."""

import gzip
from pathlib import Path

import pytest

from tests.helpers.files import write_file

TEXT = "We keep an adress-book at home.\n"
PATHS = ("a.md", "docs/a.md", "docs/old/b.md", "sub/docs/c.md")
HOOK = "repos:\n- hooks:\n  - id: codespell\n    args: [--skip, 'a.md']\n"


def list_unchanged_paths(run_cli):
    for path in PATHS:
        write_file(path, TEXT)
    assert run_cli("fix", "--write", ".").returncode == 0
    return tuple(path for path in PATHS if Path(path).read_text() == TEXT)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("typos.toml", "", ()),
        ("typos.toml", "[files]\nextend-exclude = ['docs/', '!b.md']", ("docs/a.md", "sub/docs/c.md")),
        (".codespellrc", "[codespell]\nskip = ./docs/*.md", ("docs/a.md", "docs/old/b.md")),
        ("pyproject.toml", "[tool.codespell]\nskip = '*/old/*,c.*'", ("docs/old/b.md", "sub/docs/c.md")),
        (".pre-commit-config.yaml", HOOK, ("a.md", "docs/a.md")),
        ("cspell.json", '{"ignorePaths": ["**/{b,c}.md"]}', ("docs/old/b.md", "sub/docs/c.md")),
        ("cspell.json", '{"words": ["adress-book"]}', PATHS),
        ("cspell.json", '{"words": ["adress-list"]}', ()),
        ("cspell.json", '{"ignoreRegExpList": ["/AN \\\\w+/gi"]}', PATHS),
        ("typos.toml", "[default]\nextend-ignore-re = ['(?Rm)^We.*home.$', '\\p{Greek}']", PATHS),
        ("typos.toml", "[default]\nextend-ignore-words-re = ['^adre']", PATHS),
        (".codespellrc", "[codespell]\nignore-regex = \\w+-book", PATHS),
    ],
)
def test_excluded_files_and_ignored_patterns_are_not_fixed(run_cli, name, content, expected):
    write_file(name, content)
    assert list_unchanged_paths(run_cli) == expected


def test_cspell_dictionary_may_be_compressed_and_relative_to_the_root(run_cli):
    write_file(".config/cspell.json", '{"dictionaryDefinitions": [{"path": "${cwd}/lists/own.txt.gz"}]}')
    write_file("lists/own.txt.gz", gzip.compress(b"adress\n"))
    assert list_unchanged_paths(run_cli) == PATHS
