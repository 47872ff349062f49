"""Decides whether a file is excluded by the settings, or is in a third-party directory."""

import os
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from speller.errors import SpellerError
from speller.workspace.directory_config import DirectoryConfig, DirectoryTree
lazy from speller.workspace.gitignore import PatternSet


class _DirectoryRules(NamedTuple):
    """The rules that apply to the files of one directory."""

    pattern_sets: list[PatternSet]
    is_third_party: bool = False
    error: SpellerError | None = None  # invalid settings, which matter only if no pattern excludes the file


class ExclusionRules:
    """`option_patterns` are those of --exclude."""

    def __init__(self, tree: DirectoryTree, option_patterns: Sequence[str]) -> None:
        self._tree = tree
        self._get_rules = cache(_collect_rules)
        self._working_directory = os.path.realpath(os.curdir) if option_patterns else None
        patterns = [re.sub(r"^\./", "/", pattern) for pattern in option_patterns]  # as a shell completes them
        self._get_option_patterns = cache(lambda directory: PatternSet(directory, patterns))
        if self._working_directory:
            self._get_option_patterns(self._working_directory).validate_patterns()

    def matches_option(self, real_path: str, top: str) -> bool:
        """Return whether --exclude matches `real_path`, from the working directory or else from `top`."""
        if self._working_directory is None:
            return False
        is_inside = real_path.startswith(os.path.join(self._working_directory, ""))
        return self._get_option_patterns(self._working_directory if is_inside else top).matches_file(
            real_path
        )

    def find_skip_reason(self, real_path: str, top: DirectoryConfig) -> str | None:
        """Return why a walk of `top`, an ancestor of `real_path`, skips that file, or None."""
        directory = self._tree.get_parent(real_path)
        pattern_sets, is_third_party, error = self._get_rules(directory, top)
        if is_third_party:
            return "third-party"
        for patterns in pattern_sets:
            if patterns.matches_file(real_path):
                return "excluded"
        if error:
            raise error.with_traceback(None)
        for patterns in directory.imported_exclude_patterns:
            if patterns.matches_file(real_path):
                return "excluded for another spell checker"
        return None

    def find_walk_root(self, real_path: str, working_directory: str | None) -> DirectoryConfig:
        """Return the directory whose walk decides on a single file.

        That is `working_directory` if it contains `real_path`, or else the root of the file's project.
        """
        directory = self._tree.get_parent(real_path)
        for ancestor in directory.iter_ancestors():
            if ancestor.path == working_directory:
                return ancestor
        return self._tree[directory.project_root or directory.path]


def _collect_rules(directory: DirectoryConfig, top: DirectoryConfig) -> _DirectoryRules:
    """Collect the rules of the settings that apply to `top`, then of each level down to `directory`."""
    ancestors = list(directory.iter_ancestors())
    depth = ancestors.index(top)
    pattern_sets: list[PatternSet] = []
    try:
        outermost = next((ancestor for ancestor in ancestors[depth:] if ancestor.local_config), top)
        for ancestor in (outermost, *reversed(ancestors[:depth])):
            if ancestor is not outermost and not ancestor.is_first_party:
                return _DirectoryRules([], is_third_party=True)
            if ancestor.exclude_patterns:
                pattern_sets.append(ancestor.exclude_patterns)
    except SpellerError as error:
        return _DirectoryRules(pattern_sets, error=error)
    return _DirectoryRules(pattern_sets)
