import os
import signal
import struct
import time
from pathlib import Path
from random import Random

import pytest

from speller.cli.app import run_application
from speller.config.personal_words import get_personal_list_path
from speller.storage.atomic_write import open_atomic_writer
from tests.helpers.data import FIXED_TEXT, TYPO_TEXT
from tests.helpers.files import write_file


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("command", ["fix", "learn"])
def test_killed_writer_leaves_either_the_old_or_the_new_content(command):
    """The writer is forked, so that it is killed during its work and not during start-up."""
    if command == "fix":
        path, old = Path("a.txt"), "the apple, teh aple.\n" + "the apple, the apple.\n" * 15_000
        arguments, new = (
            ["fix", "--write", "-d", str(write_file("own.txt", "the\napple")), "a.txt"],
            "the apple, the apple.\n" * 15_001,
        )
    else:
        path, old, arguments = get_personal_list_path(), "apple\n" * 1000, ["learn", "zorbel"]
        new = old + "zorbel\n"
    write_file(path, old)
    run_application(arguments)
    assert path.read_text() == new  # otherwise the delay below would grow without bound
    random, delay, outcomes = Random(16), 0.01, set()
    for _ in range(200):
        write_file(path, old)
        if not (child := os.fork()):
            try:
                run_application(arguments)
            finally:
                os._exit(0)
        time.sleep(delay * random.uniform(0.7, 1.3))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        outcomes.add(outcome := path.read_text())
        delay *= 1.1 if outcome == old else 0.9  # converges on the time of the rename
    assert outcomes == {old, new}
    run_application(arguments)
    assert list(path.parent.glob(".speller-*")) == []


def test_only_the_temporary_file_of_a_killed_writer_is_removed(run_cli):
    path, orphan = write_file("a.txt", FIXED_TEXT), write_file(".speller-0123456789ab.tmp", "my fr")
    with open_atomic_writer(path) as file:
        run_cli("check", path)
        file.write(b"new")
    assert (orphan.exists(), path.read_text(), list(Path().iterdir())) == (False, "new", [path])


def test_file_modified_during_the_flush_is_not_overwritten(run_cli, monkeypatch):
    path = write_file("a.txt", TYPO_TEXT)
    run_cli("check", path)  # fills the cache, whose files are flushed too
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text("me freind\n"))
    result = run_cli("fix", "--write", path)
    assert result == (2, "", "speller: a.txt: file was modified during the check; not written\n")
    assert (path.read_text(), list(Path().iterdir())) == ("me freind\n", [path])


def test_file_with_hard_links_is_not_replaced(run_cli):
    Path("b.txt").hardlink_to(path := write_file("a.txt", TYPO_TEXT))
    result = run_cli("fix", "--write", path)
    assert (result.returncode, path.read_text(), path.samefile("b.txt")) == (2, TYPO_TEXT, True)
    assert "hard links" in result.stderr


def pack_acl(user):
    """Return an ACL in the Linux format, for the owner, `user`, the group, the mask and others."""
    rules = [(1, 6, -1), (2, 4, user), (4, 4, -1), (16, 4, -1), (32, 0, -1)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *rule) for rule in rules)


@pytest.mark.parametrize(
    "attributes", [{}, {"user.origin": b"here", "system.posix_acl_access": pack_acl(1234)}]
)
def test_extended_attributes_and_acls_are_preserved_exactly(run_cli, attributes):
    path = write_file("a.txt", TYPO_TEXT)
    try:
        for name, value in attributes.items():
            os.setxattr(path, name, value)
        os.setxattr(".", "system.posix_acl_default", pack_acl(4321))
    except OSError:
        pytest.skip("this file system has no extended attributes")
    before = {name: os.getxattr(path, name) for name in os.listxattr(path)}
    run_cli("fix", "--write", path)
    assert (path.read_text(), {name: os.getxattr(path, name) for name in os.listxattr(path)}) == (
        FIXED_TEXT,
        before,
    )
