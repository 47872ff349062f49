"""Queries git for the files of a work tree, and for the lines that have changed."""

import os
import re
lazy import subprocess

from speller.errors import SpellerError

# A hook sets these variables, which would select the wrong work tree in another directory.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_DIFF_OPTS")
_DIFF_ARGUMENTS = (
    "diff --unified=0 --inter-hunk-context=0 --find-renames --text --no-color --no-ext-diff --no-textconv "
    "--ignore-submodules --dst-prefix=b/ --output-indicator-new=> --output-indicator-old=<"
).split()
_DIFF_HEADER = rb"(?m)^\+\+\+ (.*?)\t?$|^@@ \S+ \+(\d+)(?:,(\d+))? @@"


class NoRepositoryError(SpellerError):
    """git is not installed, or a `.git` entry is not a repository."""


def list_unignored_files(directory: str) -> list[str] | None:
    """Return the tracked files below `directory`, and the untracked files that are not ignored.

    The result is None if there is no git or no repository, or if git ignores `directory` itself. Any other
    failure is an error, because only git knows all the rules that exclude a file.
    """
    try:
        names = _list_paths(directory, "ls-files", "--cached", "--others", "--exclude-standard")
    except NoRepositoryError:
        return None
    return None if not names and _try_git(directory, "check-ignore", "--quiet", ".") else names


def list_tracked_files(repository: str) -> list[str]:
    return _list_paths(repository, "ls-files", "--cached")


def list_revision_paths(repository: str, revision: str) -> list[str]:
    """Return the paths of the files and directories in `revision`."""
    return _list_paths(repository, "ls-tree", "-r", "-t", "--name-only", revision)


def is_revision(directory: str, name: str) -> bool:
    return _try_git(directory, "rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{tree}")


def find_merge_base(repository: str, first: str, second: str) -> str:
    try:
        return _run_git(repository, "merge-base", "--end-of-options", first, second).decode().strip()
    except SpellerError:
        raise SpellerError(
            f"{first} and {second} have no common commit; in a shallow clone, run `git fetch --unshallow`"
        ) from None


def find_added_lines(repository: str, revision: str) -> dict[str, set[int]]:
    """Return the numbers of the lines added since `revision`, by path relative to `repository`."""
    lines_by_path: dict[str, set[int]] = {}
    lines: set[int] = set()
    diff = _run_git(repository, *_DIFF_ARGUMENTS, revision, "--")
    for path, first_line, line_count in re.findall(_DIFF_HEADER, diff):
        if path:
            lines = lines_by_path.setdefault(_unquote_path(path).removeprefix("b/"), set())
        else:
            lines.update(range(int(first_line), int(first_line) + int(line_count or 1)))
    return lines_by_path


def _list_paths(directory: str, command: str, *options: str) -> list[str]:
    return os.fsdecode(_run_git(directory, command, "-z", *options)).split("\0")[:-1]


def _unquote_path(path: bytes) -> str:
    """Decode `path`, which git writes as a C string if it contains unusual characters."""
    return os.fsdecode(path[1:-1].decode("unicode_escape").encode("latin-1") if path[:1] == b'"' else path)


def _try_git(directory: str, *arguments: str) -> bool:
    """Run git, and return whether it succeeded."""
    try:
        _run_git(directory, *arguments)
    except SpellerError:
        return False
    return True


def _run_git(directory: str, *arguments: str) -> bytes:
    # core.fsmonitor names a program chosen by the repository, which a spelling check must not run.
    command = ["git", "--no-optional-locks", "-c", "core.fsmonitor=", "-C", directory, *arguments]
    environment = {name: value for name, value in os.environ.items() if name not in _HOOK_VARIABLES}
    environment["LC_ALL"] = "C"  # the message of an error is matched below
    try:
        process = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    except OSError as error:
        raise NoRepositoryError(f"git cannot be run: {error.strerror}") from None
    if process.returncode:
        message = "git: " + " ".join(os.fsdecode(process.stderr).split())
        is_missing = "not a git repository" in message or "invalid gitfile format" in message
        raise NoRepositoryError(message) if is_missing else SpellerError(message)
    return process.stdout
