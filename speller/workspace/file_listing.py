"""Lists every file below the named paths with its syntax or its skip reason, for `check --show-files`."""

import os
from collections.abc import Container, Iterable, Iterator
from pathlib import PurePath

from speller.workspace.directory_config import DirectoryConfig
from speller.workspace.directory_walk import is_skipped_as_hidden
from speller.workspace.source_file import SkippedFile, SourceFile
from speller.workspace.workspace import Workspace


def list_all_files(
    workspace: Workspace, paths: Iterable[str], files: Iterable[SourceFile]
) -> list[SourceFile | SkippedFile]:
    """Return `files`, which `workspace` discovered in `paths`, and all that it skipped, sorted by path.

    A directory that was not entered is one entry, whose path ends with a separator.
    """
    entries: dict[str, SourceFile | SkippedFile] = {**workspace.get_skipped_files()}
    entries |= {file.real_path: file for file in files}
    entered = {str(parent) for real_path in entries for parent in PurePath(real_path).parents}
    for path in filter(os.path.isdir, paths):
        for entry in _find_unlisted_entries(workspace, path, entries, entered):
            entries[entry.real_path] = entry
    return sorted(entries.values(), key=lambda entry: PurePath(entry.path).parts)


def _find_unlisted_entries(
    workspace: Workspace, top: str, listed: Container[str], entered: Container[str]
) -> Iterator[SkippedFile]:
    """Yield the entries below `top` that git or the walk left out."""
    pending = [top]
    while pending:
        parent_path = pending.pop()
        parent = workspace.get_directory_config(parent_path)
        for name in sorted(parent.entry_names - {".git"}):
            path, real_path = (
                os.path.normpath(os.path.join(parent_path, name)),
                os.path.join(parent.path, name),
            )
            if real_path in listed:
                continue
            if os.path.islink(path) or not os.path.isdir(path):
                yield SkippedFile(path, real_path, "ignored")
            elif real_path in entered:
                pending.append(path)
            elif (directory := workspace.get_directory_config(path)).entry_names:
                yield SkippedFile(path + os.sep, real_path, _explain_skipped_directory(directory))


def _explain_skipped_directory(directory: DirectoryConfig) -> str:
    if not directory.is_first_party:
        return "third-party"
    is_hidden = not directory.repository_root and is_skipped_as_hidden(os.path.basename(directory.path))
    return "hidden" if is_hidden else "ignored"
