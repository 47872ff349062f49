"""Relative paths, including those between Windows drives, where `os.path` raises ValueError."""

import os
from collections.abc import Collection
from pathlib import PurePath


def make_relative_path(real_path: str, directory: str) -> str:
    """Return `real_path` relative to its ancestor `directory`, with forward slashes."""
    return real_path[len(directory.rstrip(os.sep)) + 1 :].replace(os.sep, "/")


def format_path(path: PurePath, working_directory: PurePath) -> str:
    """Return the absolute `path` relative to `working_directory`, unless it is on another drive."""
    is_same_drive = path.is_relative_to(working_directory.anchor)
    return str(path.relative_to(working_directory, walk_up=True) if is_same_drive else path)


def find_common_directory(directories: Collection[PurePath], working_directory: PurePath) -> PurePath | None:
    """Return the nearest ancestor of all `directories`, or None if they are on different drives.

    The result also contains `working_directory`, unless that is on another drive.
    """
    for start in (working_directory, next(iter(directories), working_directory)):
        for ancestor in (start, *start.parents):
            if all(directory.is_relative_to(ancestor) for directory in directories):
                return ancestor
    return None
