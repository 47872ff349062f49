"""Project statistics, the result cache and the worker pool."""

import json
import os
import shutil
import time
from pathlib import Path
from random import Random

import pytest

from speller import Speller
from speller.models.loader import MODEL_DIRECTORY
from speller.storage.fingerprint import is_racy, read_fingerprint
from speller.workspace import file_discovery, project_registry, worker_pool
from speller.workspace.options import WorkspaceOptions
from speller.workspace.source_file import SourceFile
from speller.workspace.workspace import Workspace
from tests.helpers.commands import run_speller
from tests.helpers.data import FIXED_TEXT, TYPO_TEXT
from tests.helpers.files import write_file

SENTENCE = "Set the lenght of the list before you start.\n"
WORDS = "the of list we draw lenght recieve zorbelplot zorbleplot binwidth binwidths Quillon freind".split()
WORD_WEIGHTS = [9, 9, 9, 9, 9, 1, 1, 3, 1, 1, 1, 1, 1]


@pytest.fixture(autouse=True)
def _create_project():
    write_file("pyproject.toml", "[project]\nname = 'own'\n")


def list_corrections(*paths, **options):
    findings = Speller().check_paths(paths, **options)
    return [(finding.path, finding.word, finding.correction) for finding in findings]


def wait_until_cacheable():
    """Wait until no file in the working directory has a racy fingerprint."""
    while any(is_racy(read_fingerprint(path)) for path in Path().rglob("*")):
        time.sleep(0.005)


def generate_source(rng):
    comments = (" ".join(rng.choices(WORDS, WORD_WEIGHTS, k=8)) for _ in range(rng.randint(1, 9)))
    return "".join(
        f"# {comment}\n{rng.choice(['x', 'x', *WORDS])}_a = {rng.choice(WORDS)}\n" for comment in comments
    )


def test_identifier_in_another_file_prevents_a_fix():
    write_file("docs/a.md", SENTENCE)
    assert list_corrections("docs/a.md") == [("docs/a.md", "lenght", "length")]
    for name in "abcd":
        write_file(f"src/{name}.py", "lenght = 1\nprint(lenght)\n")
    assert not any(correction for *_, correction in list_corrections("docs/a.md"))
    assert list_corrections("docs/a.md", isolated=True) == [("docs/a.md", "lenght", "length")]


@pytest.mark.parametrize("path_template", ["{}.py", "zorbelplot/{}.py"])
def test_frequent_term_of_the_project_is_a_candidate(path_template):
    for letter in "abcdefgh":
        write_file(path_template.format(letter), "x = 1\n" if "/" in path_template else "import zorbelplot\n")
    write_file("a.md", "We draw all of the charts with zorbleplot in this guide.\n")
    assert list_corrections("a.md") == [("a.md", "zorbleplot", "zorbelplot")]


def test_file_in_the_home_directory_has_no_project(monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    write_file("a.py", "lenght = 1\n")
    write_file("a.md", SENTENCE)
    assert list_corrections("a.md") == [("a.md", "lenght", "length")]


def test_tree_over_the_size_limit_is_split_into_projects(monkeypatch):
    monkeypatch.setattr(project_registry, "MAX_PROJECT_BYTES", 100)
    write_file("one/a.py", "lenght = 1\n")
    for directory in ("one", "two"):
        write_file(f"{directory}/a.md", SENTENCE)
    assert [row for row in list_corrections(".") if row[2]] == [("two/a.md", "lenght", "length")]


def test_cached_explicit_and_unsaved_findings_match_a_cold_check(monkeypatch, tmp_path_factory):
    def check_paths(paths):
        return list(Workspace(WorkspaceOptions()).check_paths(paths))

    monkeypatch.setattr(file_discovery, "MIN_FILES_FOR_SYNTAX_CACHE", 0)
    rng, finding_counts = Random(17), set()
    for _ in range(25):
        for name in rng.sample("abcdefgh", rng.randint(1, 3)):
            path, text = Path(f"{name}.py"), generate_source(rng)
            (unsaved,) = Workspace(WorkspaceOptions()).check_text(str(path), text, "python")
            write_file(path, text)
            assert [finding._replace(path=None) for finding in check_paths([path])] == unsaved.findings
        if rng.random() < 0.2:
            path.unlink()
        wait_until_cacheable()
        copy = shutil.copytree(".", tmp_path_factory.mktemp("copy") / "project")
        expected = [finding._replace(path=Path(finding.path).name) for finding in check_paths([copy])]
        assert check_paths(["."]) == expected == check_paths(sorted(Path().glob("*.py")))
        finding_counts.add(len(expected))
    assert len(finding_counts) > 5


def test_statistics_changed_during_checks_of_other_files_invalidate_cached_findings():
    write_file("a.md", SENTENCE + FIXED_TEXT * 30)
    wait_until_cacheable()
    assert list_corrections("a.md") == [("a.md", "lenght", "length")]
    for name, identifier in zip("abc", ["lenght", "lenght", "zorbel"], strict=True):
        list_corrections(write_file(f"{name}.py", f"{identifier} = 1\n"))
    assert not any(correction for *_, correction in list_corrections("a.md"))


def test_changed_settings_invalidate_cached_findings():
    write_file("a.md", "Ask my freind about the libary.\n")
    wait_until_cacheable()
    assert [word for _, word, _ in list_corrections(".")] == ["freind", "libary"]
    write_file("speller.toml", 'words = ["libary"]')
    assert [word for _, word, _ in list_corrections(".")] == ["freind"]
    write_file("speller.toml", 'ignore-patterns = ["my \\\\w+"]')
    assert [word for _, word, _ in list_corrections(".")] == ["libary"]


def test_other_weights_invalidate_cached_findings(tmp_path_factory):
    write_file("a.md", "Ask my friend about the libary.\n")
    wait_until_cacheable()
    assert "[fixable]" in run_speller("check", ".").stdout
    tables = json.loads((MODEL_DIRECTORY / "text.json").read_bytes())
    tables |= {name: [0] * len(table) for name, table in tables.items() if name.endswith("_outputs")}
    model_directory = tmp_path_factory.mktemp("models")
    write_file(model_directory / "text.json", json.dumps(tables))
    process = run_speller("check", ".", env={"SPELLER_MODEL_DIRECTORY": str(model_directory)})
    assert "libary" in process.stdout
    assert "[fixable]" not in process.stdout


def test_unchanged_file_without_findings_is_not_opened_again(monkeypatch):
    monkeypatch.setattr(file_discovery, "MIN_FILES_FOR_SYNTAX_CACHE", 0)
    write_file("clean.md", FIXED_TEXT)
    write_file("typo.md", TYPO_TEXT)
    wait_until_cacheable()
    opened_names, open_descriptor, read_text = [], os.open, SourceFile.read_text

    def record_open(path, *arguments):
        opened_names.append(Path(path).name)
        return open_descriptor(path, *arguments)

    def record_read(file, **options):
        opened_names.extend([file.path] if file.content is None else [])
        return read_text(file, **options)

    monkeypatch.setattr(os, "open", record_open)
    monkeypatch.setattr(SourceFile, "read_text", record_read)
    assert list_corrections(".") == list_corrections(".") == [("typo.md", "freind", "friend")]
    assert (opened_names.count("clean.md"), opened_names.count("typo.md")) == (1, 2)


def test_edit_that_restores_size_and_mtime_invalidates_the_cache(monkeypatch):
    monkeypatch.setattr(file_discovery, "MIN_FILES_FOR_SYNTAX_CACHE", 0)
    path = write_file("a.md", FIXED_TEXT)
    status = path.stat()
    wait_until_cacheable()
    assert list_corrections(".") == []
    path.write_text(TYPO_TEXT)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    wait_until_cacheable()
    assert list_corrections(".") == [("a.md", "freind", "friend")]


def test_cached_findings_are_not_applied_to_a_file_edited_after_discovery(monkeypatch):
    monkeypatch.setattr(file_discovery, "MIN_FILES_FOR_SYNTAX_CACHE", 0)
    write_file("a.md", TYPO_TEXT)
    wait_until_cacheable()
    list_corrections(".")
    workspace = Workspace(WorkspaceOptions())
    files = workspace.discover_files(["."], pytest.fail)
    write_file("a.md", "I met " + TYPO_TEXT)
    results = workspace.check_files(files, for_rewrite=True)
    texts = {file.path: segment.apply_corrections() for file, segments in results for segment in segments}
    assert texts["a.md"] == "I met " + FIXED_TEXT


def test_worker_processes_give_the_output_of_a_single_process():
    rng = Random(18)
    padding = "x = 1\n" * (worker_pool.MIN_BYTES_PER_PROCESS // 30)
    for number in range(8):
        write_file(f"{number}.py", generate_source(rng) + padding)
    write_file("3.md", b"caf\xe9\n")
    result = run_speller("check", "--format", "json", ".")
    rows = map(json.loads, result.stdout.splitlines())
    shutil.copytree(".", "../copy")
    expected = [(Path(path).name, word, correction) for path, word, correction in list_corrections("../copy")]
    assert [(row["path"], row["word"], row["correction"]) for row in rows] == expected != []
    assert result.stderr.startswith("speller: skipped 3.md: not utf-8 text")

    text = "".join(path.read_text() for path in Path().glob("*.py"))
    expected_list = run_speller("check", "--list", "--syntax", "python", stdin=text).stdout
    assert run_speller("check", "--list", *map(str, Path().glob("*.py"))).stdout == expected_list != ""


def test_cached_finding_in_a_name_follows_the_project_statistics(monkeypatch, tmp_path_factory):
    write_file("instalation.py", "x = 1\n")
    wait_until_cacheable()
    (finding,) = Speller().check_paths(["instalation.py"])
    assert Speller().check_paths(["instalation.py"]) == [finding]
    for name in "abc":
        write_file(f"{name}.py", "instalation = 1\n")
    findings = Speller().check_paths(["instalation.py"])
    monkeypatch.chdir(shutil.copytree(".", tmp_path_factory.mktemp("copy") / "project"))
    assert Speller().check_paths(["instalation.py"]) == findings != [finding]
