"""Checks the names of files and directories. A finding in a name is reported, and never fixed."""

import os
from collections.abc import Iterable, Iterator

from speller.checking.checked_segment import CheckedSegment
from speller.results import Finding, Reason
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.directory_config import DirectoryTree
from speller.workspace.project_registry import ProjectRegistry
from speller.workspace.source_file import SourceFile


class NameChecker:
    def __init__(self, tree: DirectoryTree, checkers: CheckerRegistry, projects: ProjectRegistry) -> None:
        self._tree, self._checkers, self._projects = tree, checkers, projects

    def check_names(self, files: Iterable[SourceFile]) -> Iterator[tuple[SourceFile, CheckedSegment]]:
        """Yield each name in the paths of `files` that has an unknown word, with its result."""
        for file in self._list_names(files):
            checker = self._checkers.get_checker(file.real_path).checker
            name = os.path.basename(file.path)
            if not (segment := checker.tokenize_name(name)).identifiers.subtoken_keys:
                continue
            project, offset = self._projects.find_project(file), len(file.path) - len(name)
            findings = (
                project.check_name(file, segment) if project else checker.check_document(segment)
            ).findings
            yield file, CheckedSegment(name, offset, [_locate_in_path(item, offset) for item in findings])
        self._projects.save_caches()

    def _list_names(self, files: Iterable[SourceFile]) -> Iterator[SourceFile]:
        """Yield each regular file, after those directories in its path that are inside its project."""
        visited: set[str] = set()
        for file in files:
            if file.size is None or file.is_stdin:
                continue
            names = [SourceFile(file.path, file.encoding, real_path=file.real_path, size=0, is_name=True)]
            if (path := os.path.dirname(file.path)) not in visited:
                parent = self._tree.get_parent(file.real_path)
                root = self._tree.find_project_root(parent) or parent.path
                for directory in parent.iter_ancestors():
                    is_same_name = os.path.basename(path) == os.path.basename(directory.path)
                    if path in visited or directory.path == root or not is_same_name:
                        break
                    visited.add(path)
                    names.append(names[0]._replace(path=path, real_path=directory.path))
                    path = os.path.dirname(path)
                visited.add(os.path.dirname(file.path))
            yield from reversed(names)


def _locate_in_path(finding: Finding, offset: int) -> Finding:
    """Return `finding`, whose name starts at `offset` in the path, with line 0 and offsets in that path."""
    start, end = finding.start + offset, finding.end + offset
    return finding._replace(start=start, end=end, line=0, column=start + 1, reason=Reason.FILE_NAME)
