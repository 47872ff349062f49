import os

import pytest


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fix --write", "name the files or directories to rewrite"),
        ("fix --diff --write a", "--diff changes no file"),
        ("fix .", "to fix a directory, add --write"),
        (f"fix --write {os.devnull}", "not a regular file"),
        ("check --syntax klingon .", "unknown syntax 'klingon'"),
        ("check --list --format sarif", "--list cannot be combined with --format sarif"),
        ("check --explain --format github", "--explain cannot be combined with --format github"),
        ("check --write-baseline --changed", "--write-baseline cannot be combined with --changed"),
        ("check --unused --isolated", "--unused cannot be combined with --isolated"),
        ("check --changed -", "stdin has no history"),
        ("correct teh -d citys", "did you mean 'cities'"),
        ("correct teh --metric euclidean", "unknown metric"),
        ("correct teh --weighting x", "unknown weighting"),
        ("correct teh --encoding rot13", "unknown encoding"),
        ("correct teh --min-confidence nan", "between 0 and 1"),
        ("correct teh -k 0", "Invalid value for '-k'"),
        ("check --format xml", "Invalid value for '--format'"),
        ("check --stric", "No such option"),
        ("alias teh", "Missing argument"),
        ("chekc", "No such command"),
    ],
)
def test_invalid_arguments_are_rejected_with_their_cause(run_cli, arguments, cause):
    result = run_cli(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
