"""`speller.toml` and `[tool.speller]`."""

import pytest

from speller import Speller
from speller.wordlists.bundled import BUNDLED_LISTS
from tests.helpers.commands import run_speller
from tests.helpers.data import TYPO_TEXT, load_misspellings
from tests.helpers.files import write_file
from tests.helpers.unknown_words import list_unknown_words


def test_settings_select_dictionaries_words_and_excluded_paths():
    settings = (
        'dictionaries = ["british-english"]\nwords = ["zorbel", "own.txt", "empty.txt"]\nexclude = ["old/"]'
    )
    write_file("pyproject.toml", f"\ufeff[tool.speller]\r\n{settings}")
    write_file("own.txt", "quillonz\nfreind -> friend\n")
    write_file("empty.txt", "")
    excluded_path, text = write_file("docs/old/a.md", "my freind"), "color zorbel quillonz"
    assert list_unknown_words(text, cwd="docs") == ["color"]
    assert list_unknown_words(text, "-d", "american-english") == []
    assert list_unknown_words(text, "--isolated") == ["quillonz", "zorbel"]
    assert [
        run_speller("check", *arguments).returncode
        for arguments in (["."], [excluded_path], ["--force-exclude", excluded_path])
    ] == [0, 1, 0]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("word = []", "unknown key 'word'; did you mean 'words'"),
        ("words = 'a'", "list of strings"),
        ("dictionaries = ['englsh']", "did you mean 'english'"),
        ("words = [", "not valid TOML"),
        ("ignore-patterns = ['(a']", "'(a', which is not a valid regular expression: missing )"),
        ('ignore-patterns = ["\\bid"]', "put the pattern in single quotes"),
        ("language = 'englsh'", "did you mean 'english'"),
        ("language = ['english']", "must be a string"),
        ("exclude = ['[z-a]']", "in exclude, invalid pattern"),
    ],
)
@pytest.mark.parametrize("name", ["pyproject.toml", "speller.toml"])
def test_invalid_settings_are_reported_once(run_cli, name, settings, cause):
    path = write_file(name, "[tool.speller]\n" * (name == "pyproject.toml") + settings)
    write_file("a.md", TYPO_TEXT)
    write_file("b.md", TYPO_TEXT)
    result = run_cli("check", ".")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith(f"speller: {path.resolve()}: ")
    assert cause in result.stderr


def test_speller_toml_takes_precedence_and_rejects_a_table_header(run_cli, list_findings):
    write_file("pyproject.toml", "[tool.speller]\nwords = ['libary']")
    write_file("speller.toml", "words = ['freind']")
    assert list_findings(write_file("a.md", "my freind\nthe libary\n")) == ["a.md:2:libary"]
    write_file("speller.toml", "[tool.speller]\nwords = ['freind']")
    assert "keys must be at the top level" in run_cli("check", "a.md").stderr


def test_each_file_uses_the_nearest_settings(list_findings, monkeypatch):
    write_file("pyproject.toml", "[tool.speller]\nwords = ['freind']\nexclude = ['broken/']")
    write_file("plain/pyproject.toml", "[project]\nname = 'plain'")
    write_file("own/pyproject.toml", "[tool.speller]\nwords = ['libary']")
    write_file("broken/speller.toml", "not TOML")
    for directory in ("plain", "own", "broken"):
        write_file(f"{directory}/a.md", "my freind\nthe libary\n")
    assert (
        list_findings(".")
        == list_findings("own/a.md", "plain/a.md")
        == ["own/a.md:1:freind", "plain/a.md:2:libary"]
    )
    monkeypatch.chdir("plain")
    assert list_findings(".", "../own/a.md") == ["a.md:2:libary", "../own/a.md:1:freind"]


def test_ignore_patterns_suppress_matching_text(list_findings):
    write_file("speller.toml", r"ignore-patterns = ['^Signed: .*', '\bcall \w+']")
    path = write_file("a.md", "we call freind\nSigned: my freind\nthe libary\n")
    assert list_findings(path) == ["a.md:3:libary"]


def test_english_lists_by_path_match_the_bundled_name(run_cli, english):
    paths, typos = list(map(str, BUNDLED_LISTS["english"].files)), [typo for typo, *_ in load_misspellings()]
    assert Speller(*paths, language="english").suggest_many(typos) == english.suggest_many(typos)
    text = write_file("a.txt", "".join(f"Okonjo's friends saw the {typo} there.\n" for typo in typos))
    write_file("speller.toml", "")
    by_name, by_path = run_cli("fix", text), [*("-d", path) for path in paths]
    assert (
        run_cli("fix", text, *by_path, "--language", "english") == by_name != run_cli("fix", text, *by_path)
    )
    write_file("speller.toml", f"dictionaries = {paths}\nlanguage = 'english'")
    assert run_cli("fix", text) == by_name
