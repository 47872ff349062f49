"""Words that a project accepts for codespell, typos or cspell."""

import pytest

from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file

TOOL_CONFIGS = {
    ".codespellrc": "[codespell]\nignore-words-list = teh, Freind\n",
    "setup.cfg": "\ufeff[codespell]\r\nignore-words = gone.txt,own.lst\r\n",
    "pyproject.toml": "[tool.codespell]\nignore-words-list = ['teh', 'freind']",
    ".pre-commit-config.yaml": "repos:\n- hooks:\n  - id: codespell\n    args: [-L, 'teh,freind']",
    "_typos.toml": "[default.extend-words]\nfreind = 'freind'\nlibary = 'library'",
    "Cargo.toml": "[workspace.metadata.typos.default.extend-identifiers]\nfreind = 'freind'",
    "cspell.json": '{"url": "a//b", // ours\n "words": ["freind",], /* no */ "flagWords": ["libary"]}',
    ".vscode/settings.json": '{"cSpell.words": ["freind"]}',
    "cspell.config.yaml": "dictionaryDefinitions:\n- name: own\n  path: ./own.lst\n",
    "package.json": '{"cspell": {"ignoreWords": ["freind"]}}',
}


@pytest.mark.parametrize("name", TOOL_CONFIGS)
def test_word_accepted_for_another_tool_is_not_reported(run_cli, list_findings, name):
    write_file(name, TOOL_CONFIGS[name])
    write_file("own.lst", "# libary\nfreind\n!libary\n")
    path = write_file("docs/a.md", "my freind's book\nthe libary\n")
    assert list_findings(path) == ["docs/a.md:2:libary"]
    assert run_cli("check", "--list", path).stdout == "libary\n"
    assert run_cli("fix", path).stdout == "my freind's book\nthe library\n"
    assert list_findings("--isolated", path) == ["docs/a.md:1:freind's", "docs/a.md:2:libary"]


@pytest.mark.parametrize(
    "arguments", ["-Lfreind", "-L freind", "--ignore-words-list=freind", "-w, -I, own.lst"]
)
def test_codespell_hook_arguments_are_imported(list_findings, arguments):
    write_file(".pre-commit-config.yaml", f"repos:\n- hooks:\n  - id: codespell\n    args: [{arguments}]")
    write_file("own.lst", "freind\n")
    assert list_findings(write_file("a.md", "my freind\nthe libary\n")) == ["a.md:2:libary"]


def test_accepted_word_is_never_suggested(run_cli):
    write_file(".codespellrc", "[codespell]\nignore-words-list = definately")
    path = write_file("a.md", "it is definatelly so\n")
    assert run_cli("check", "--format", "json", path) == run_cli(
        "check", "--format", "json", "--isolated", path
    )


@pytest.mark.parametrize("content", ["[{ :", "[]", '{"words": 3}', b"\xff\0", "[" * 2000])
def test_invalid_file_of_another_tool_is_ignored(list_findings, content):
    for name in TOOL_CONFIGS:
        write_file(name, content)
    assert list_findings(write_file("a.md", TYPO_TEXT)) == ["a.md:1:freind"]
