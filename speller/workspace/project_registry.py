"""Finds the project of each file, and runs the first pass over that project once."""

import os
from collections.abc import Container

from speller.checking.segmenter import MAX_SEGMENT_CHARS
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.directory_config import DirectoryConfig, DirectoryTree
from speller.workspace.file_discovery import FileDiscovery
from speller.workspace.source_file import STDIN_PATH, SourceFile
lazy from speller.workspace.project import Project
lazy from speller.workspace.worker_pool import WorkerPool

MAX_PROJECT_BYTES = 64_000_000  # in a larger tree, each directory that fits is a separate project


class ProjectRegistry:
    def __init__(
        self, tree: DirectoryTree, discovery: FileDiscovery, checkers: CheckerRegistry, pool: WorkerPool
    ) -> None:
        self._tree, self._discovery, self._checkers, self._pool = tree, discovery, checkers, pool
        self._projects: dict[str, Project] = {}
        self.refresh()

    def refresh(self) -> None:
        """Make each project list and fingerprint its files again when it is next used."""
        self._partitions: dict[str, dict[str, list[SourceFile]]] = {}
        self._updated_roots: set[str] = set()
        self._projects_by_directory: dict[DirectoryConfig, Project] = {}

    def find_project(self, file: SourceFile, checked: Container[str] = ()) -> Project | None:
        """Return the project of `file`, with current statistics. `checked` will be checked next."""
        if self._tree.isolated or file.path == STDIN_PATH or file.size is None:
            return None
        directory = self._tree.get_parent(file.real_path)
        if directory not in self._projects_by_directory:
            if (root := self._tree.find_project_root(directory)) is None:
                return None
            self._projects_by_directory[directory] = self._load_project(root, directory, checked)
        return self._projects_by_directory[directory]

    def save_caches(self) -> None:
        for project in self._projects.values():
            project.cache.save()

    def _load_project(self, tree_root: str, directory: DirectoryConfig, checked: Container[str]) -> Project:
        if tree_root not in self._partitions:
            files = self._discovery.list_project_files(tree_root)
            small_files = [file for file in files if (file.size or 0) <= MAX_SEGMENT_CHARS]
            self._partitions[tree_root] = _partition_files(tree_root, small_files)
        partition = self._partitions[tree_root]
        root = next(ancestor.path for ancestor in directory.iter_ancestors() if ancestor.path in partition)
        if root not in self._projects:
            self._projects[root] = Project(root, self._checkers)
        if root not in self._updated_roots:
            self._projects[root].update_statistics(partition[root], self._pool, checked)
            self._updated_roots.add(root)
        return self._projects[root]


def _partition_files(root: str, files: list[SourceFile]) -> dict[str, list[SourceFile]]:
    """Split `files` into projects, by root. A directory over the limit keeps only its direct children."""
    if sum(file.size or 0 for file in files) <= MAX_PROJECT_BYTES:
        return {root: files}
    files_by_child: dict[str, list[SourceFile]] = {}
    for file in files:
        child_end = file.real_path.find(os.sep, len(root) + 1)
        files_by_child.setdefault(file.real_path[:child_end] if child_end >= 0 else root, []).append(file)
    partition = {root: files_by_child.pop(root, [])}
    for child, child_files in files_by_child.items():
        partition |= _partition_files(child, child_files)
    return partition
