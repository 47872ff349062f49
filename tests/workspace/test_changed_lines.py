"""`check --changed`."""

from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file
from tests.helpers.git import commit_all, run_git


def test_only_findings_on_changed_lines_are_reported(list_findings, monkeypatch):
    run_git("init")
    quoted_path = 'sub/é "x".md'
    for name in ("a.md", "same.md", quoted_path):
        write_file(name, f"{TYPO_TEXT}fine\rstill fine\n")
    write_file("moved.md", "I recieve a long line, which shows that this file has moved\n")
    assert len(list_findings("--changed")) == 4  # nothing is committed yet
    commit_all()
    run_git("config", "diff.noprefix", "true")
    run_git("mv", "moved.md", "renamed.md")
    write_file("a.md", f"++ b/same.md\n{TYPO_TEXT}fine\rstill fine\nthe libary\n")
    write_file(quoted_path, f"the libary\n{TYPO_TEXT}fine\rstill fine\n")
    write_file("new.md", TYPO_TEXT)
    expected = ["a.md:5:libary", "new.md:1:freind", f"{quoted_path}:1:libary"]
    assert (
        list_findings("--changed")
        == list_findings("--changed", ".")
        == list_findings(".", "--changed", "HEAD")
        == expected
    )
    assert list_findings("--changed", "a.md", "same.md") == expected[:1]
    commit_all()
    assert list_findings("--changed") == []
    assert (
        list_findings("--changed", "HEAD~1", ".") == list_findings("--changed=HEAD~1", "--strict") == expected
    )
    monkeypatch.chdir("sub")
    assert list_findings("--changed", "HEAD~1") == ['é "x".md:1:libary']


def test_missing_repository_and_invalid_revision_are_errors(run_cli):
    write_file("main/a.md", TYPO_TEXT)
    assert run_cli("check", "--changed") == (
        2,
        "",
        "speller: main/a.md: not in a git repository, which --changed requires\n",
    )
    run_git("init")
    commit_all()
    for arguments, cause in [
        (["--changed", "mian"], "'mian' is neither a path nor a git revision"),
        (["--changed=--output=x"], "is neither a path nor a git revision"),
        (["--changed", "main"], "both a revision and a path"),
    ]:
        result = run_cli("check", *arguments)
        assert (result.returncode, cause in result.stderr) == (2, True)


def test_three_dots_compare_with_the_merge_base(list_findings):
    run_git("init")
    write_file("a.md", TYPO_TEXT)
    commit_all()
    run_git("branch", "topic")
    write_file("a.md", "This is fine.\n")
    commit_all()
    run_git("switch", "topic")
    write_file("b.md", TYPO_TEXT)
    commit_all()
    assert (
        list_findings("--changed", "main...HEAD") == list_findings("--changed=main...") == ["b.md:1:freind"]
    )
    assert list_findings("--changed", "main..HEAD") == ["a.md:1:freind", "b.md:1:freind"]


def test_fix_changes_only_changed_lines(run_cli):
    run_git("init")
    path, unchanged_path = write_file("a.md", TYPO_TEXT), write_file("b.md", TYPO_TEXT)
    commit_all()
    write_file(path, TYPO_TEXT + "We went to the libary.\n")
    assert run_cli("fix", "--changed=HEAD", unchanged_path).stdout == TYPO_TEXT
    assert run_cli("fix", "--write", "--changed").stdout == "a.md:2:16: libary -> library\n"
    assert path.read_text() == TYPO_TEXT + "We went to the library.\n"
