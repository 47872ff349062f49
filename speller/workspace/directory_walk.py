"""Lists the files below a directory: with git if possible, or else by reading `.gitignore` files."""

import os
import re
from collections.abc import Iterator

from speller.errors import SpellerError
from speller.storage.decoding import wrap_io_errors
from speller.workspace.directory_config import (
    GENERATED_DIRECTORY_MARKERS,
    THIRD_PARTY_DIRECTORY,
    DirectoryConfig,
)
from speller.workspace.source_file import ErrorHandler
lazy from speller.workspace.git import list_unignored_files
lazy from speller.workspace.gitignore import PatternSet, load_gitignore

# Without git, these are the only hidden directories that are assumed to contain handwritten files.
_HANDWRITTEN_HIDDEN_DIRECTORY = r"\.(github|gitlab|gitea|forgejo|ci|circleci|changes(et)?|devcontainer|docs?)"


def list_files(directory: DirectoryConfig, on_error: ErrorHandler, *, use_git: bool = True) -> list[str]:
    """Return the sorted paths of the files below `directory`, relative to it and with forward slashes.

    Symlinks to directories are not followed. `on_error` is called for each unreadable directory.
    """
    paths = list_unignored_files(directory.path) if use_git and directory.repository_root else None
    if paths is None:
        paths = list(_walk_directory(directory.path, _load_inherited_gitignores(directory), on_error))
    return sorted(dict.fromkeys(paths), key=lambda path: path.replace("/", "\0"))  # component by component


def _walk_directory(top: str, inherited: list[PatternSet], on_error: ErrorHandler) -> Iterator[str]:
    pending = [(top, "", inherited)]
    while pending:
        directory, prefix, gitignores = pending.pop()
        try:
            with wrap_io_errors(directory, "utf-8"):
                entries = {entry.name: entry for entry in os.scandir(directory)}
            if prefix and not GENERATED_DIRECTORY_MARKERS.isdisjoint(entries):
                continue
            if prefix and ".git" in entries and (paths := list_unignored_files(directory)) is not None:
                yield from (prefix + path for path in paths)
                continue
            if ".gitignore" in entries:
                gitignores = [load_gitignore(directory), *gitignores]
        except SpellerError as error:
            on_error(error)
            continue
        for name, entry in entries.items():
            is_directory = entry.is_dir(follow_symlinks=False)
            if gitignores and _is_ignored(gitignores, entry.path, is_directory):
                continue
            if not is_directory:
                yield prefix + name
            elif not (is_skipped_as_hidden(name) or THIRD_PARTY_DIRECTORY.fullmatch(name)):
                pending.append((entry.path, f"{prefix}{name}/", gitignores))


def _is_ignored(gitignores: list[PatternSet], real_path: str, is_directory: bool) -> bool:
    """Return the decision of the first of `gitignores`, nearest first, that matches `real_path`."""
    for gitignore in gitignores:
        if (is_ignored := gitignore.match_path(real_path, is_directory)) is not None:
            return is_ignored
    return False


def is_skipped_as_hidden(directory_name: str) -> bool:
    return directory_name.startswith(".") and not re.fullmatch(_HANDWRITTEN_HIDDEN_DIRECTORY, directory_name)


def _load_inherited_gitignores(directory: DirectoryConfig) -> list[PatternSet]:
    """Return the `.gitignore` files above `directory`, nearest first, except those that ignore it."""
    gitignores, ancestor = [], directory
    while directory.repository_root not in (None, ancestor.path) and ancestor.parent:
        ancestor = ancestor.parent
        gitignores.append(load_gitignore(ancestor.path))
    return [gitignore for gitignore in gitignores if not gitignore.match_path(directory.path, True)]
