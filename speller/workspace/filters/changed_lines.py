"""Keeps only the findings on lines that differ from a git revision."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from speller.checking.checked_segment import CheckedSegment
from speller.errors import SpellerError
from speller.results import Finding
from speller.workspace import git
from speller.workspace.paths import make_relative_path


class RepositoryChanges:
    """The differences between the work tree at `repository` and `revision`."""

    def __init__(self, repository: str, revision: str) -> None:
        self._repository = repository
        self._tracked_paths = set(git.list_tracked_files(repository))
        self._added_lines: dict[str, set[int]] = {}
        self._base: str | None = None
        if revision == "HEAD" and not git.is_revision(repository, revision):  # there is no commit yet
            self._tracked_paths.clear()
        else:
            self._base = _resolve_base(repository, revision)
            self._added_lines = git.find_added_lines(repository, self._base)

    def is_new_path(self, real_path: str) -> bool:
        """Return whether the revision has no file or directory at `real_path`."""
        return make_relative_path(real_path, self._repository) not in self._base_paths

    @cached_property
    def _base_paths(self) -> set[str]:
        return set(git.list_revision_paths(self._repository, self._base) if self._base else ())

    def get_changed_lines(self, real_path: str) -> set[int] | None:
        """Return the numbers of the changed lines of `real_path`, or None if the whole file is new."""
        path = make_relative_path(real_path, self._repository)
        return self._added_lines.get(path, set()) if path in self._tracked_paths else None


def _resolve_base(repository: str, revision: str) -> str:
    """Return the revision to compare with: the merge base for `A...B`, and `A` for `A..B` or `A`."""
    first, *rest = re.split(r"(\.{2,3})", revision, maxsplit=1)
    dots, second = rest or ("", "")
    names = [first or "HEAD", second or "HEAD"] if dots else [first]
    if any(name.startswith("-") or not git.is_revision(repository, name) for name in names):
        raise SpellerError(f"--changed: {revision!r} is neither a path nor a git revision")
    return git.find_merge_base(repository, *names) if dots == "..." else names[0]


def keep_changed_lines(
    segments: Iterable[CheckedSegment], line_numbers: set[int]
) -> Iterator[CheckedSegment]:
    """Keep the findings that overlap `line_numbers`. As in git, only LF ends a line."""
    first_line = 1
    for segment in segments:
        yield segment._replace(
            findings=list(_select_findings(segment.findings, segment, first_line, line_numbers)),
            suppressed=list(_select_findings(segment.suppressed, segment, first_line, line_numbers)),
        )
        first_line += segment.text.count("\n")


def _select_findings(
    findings: Iterable[Finding], segment: CheckedSegment, first_line: int, line_numbers: set[int]
) -> Iterator[Finding]:
    line, cursor = first_line, 0
    for finding in findings:
        start, end = finding.start - segment.start, finding.end - segment.start
        line += segment.text.count("\n", cursor, start)
        cursor = start
        if not line_numbers.isdisjoint(range(line, line + segment.text.count("\n", start, end) + 1)):
            yield finding
