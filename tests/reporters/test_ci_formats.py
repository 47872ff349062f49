"""Details of the GitHub and SARIF formats that their consumers depend on."""

import json

from tests.helpers.data import TYPO_TEXT
from tests.helpers.files import write_file
from tests.helpers.git import run_git


def test_github_path_in_submodule_is_relative_to_outer_repository(run_cli):
    run_git("init")
    run_git("init", "inner")
    result = run_cli("check", "--format", "github", write_file("inner/a.md", TYPO_TEXT))
    assert result.stdout.startswith("::warning file=inner/a.md,")


def test_sarif_has_help_for_each_rule_and_no_placeholder_in_a_message(run_cli):
    write_file("custom.txt", "freind -> [friend]{0}\n")
    (run,) = json.loads(
        run_cli("check", "--format", "sarif", "--add", "custom.txt", write_file("a.txt", TYPO_TEXT)).stdout
    )["runs"]
    assert run["results"][0]["message"]["text"].startswith(r"freind -> \[friend\]{{0}}")
    for rule in run["tool"]["driver"]["rules"]:
        assert rule.keys() == {"id", "shortDescription", "fullDescription", "help"}
