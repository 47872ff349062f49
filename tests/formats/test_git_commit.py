import shlex
import subprocess

import pytest
import yaml

from tests.helpers.commands import SPELLER_COMMAND
from tests.helpers.data import REPOSITORY_ROOT
from tests.helpers.files import write_file
from tests.helpers.git import commit_all, run_git

SCISSORS = "------------------------ >8 ------------------------"


@pytest.mark.parametrize(
    "rest",
    [
        "# We definately skip a comment.\n",
        f"# {SCISSORS}\n-We definately removed this.\n",
        f"; We definately skip a comment.\n; {SCISSORS}\n-We definately removed this.\n",
        "; Lines starting\n; with ';' will be ignored, and definately not checked.\n",
        "Fixes: we definately broke it\nLink: a long value,\n  definately folded\n\n# A comment\n",
        "Co-authored-by: definately somebody\n\nAnother paragraph follows.\n",
        "Call `definately` here:\n\n    we definately run this\n",
        'Replace "definately" and change seperate -> separate.\n',
        "fixup! We definately keep this subject\n",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_authored_text_is_checked(english, rest, newline):
    message = f"fix(wierd): recieve the mail\n\nTell my freind about it.\n\n{rest}".replace("\n", newline)
    assert [finding.word for finding in english.check(message, syntax="git-commit")] == ["recieve", "freind"]
    expected = message.replace("recieve", "receive").replace("freind", "friend")
    assert english.fix(message, syntax="git-commit") == expected


@pytest.mark.parametrize("name", ["COMMIT_EDITMSG", "MERGE_MSG", "TAG_EDITMSG"])
def test_message_file_is_detected_by_name(list_findings, name):
    run_git("init")
    write_file(f".git/{name}", "Docs: recieve the mail\n# We definately skip this.\n")
    assert list_findings(f".git/{name}") == [f".git/{name}:1:recieve"]


def test_hook_accepts_a_verbose_commit_that_removes_a_typo():
    hooks = yaml.safe_load((REPOSITORY_ROOT / ".pre-commit-hooks.yaml").read_text())
    (entry,) = [hook["entry"] for hook in hooks if "commit-msg" in hook["stages"]]
    run_git("init")
    write_file("a.txt", "We recieve the mail.\n")
    commit_all()
    command = shlex.join([*SPELLER_COMMAND, *entry.split()[1:]])
    write_file(".git/hooks/commit-msg", f'#!/bin/sh\nexec {command} "$1"\n').chmod(0o755)
    write_file("a.txt", "We receive the mail.\n")
    commit = ("-c", "core.editor=true", "commit", "--all", "--verbose", "--edit", "--message")
    with pytest.raises(subprocess.CalledProcessError) as rejection:
        run_git(*commit, "Tell my freind")
    assert b"freind -> friend" in rejection.value.stderr
    assert b"recieve" not in rejection.value.stderr
    run_git(*commit, "Tell my friend")
