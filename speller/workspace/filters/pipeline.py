"""Applies the filters to the findings of a file: accepted words, then the baseline, then changed lines."""

from collections.abc import Iterator

from speller.checking.checked_segment import CheckedSegment
from speller.errors import SpellerError
from speller.workspace.directory_config import DirectoryTree
from speller.workspace.source_file import STDIN_PATH, SourceFile
lazy from speller.workspace.filters.accepted_words import suppress_accepted_words
lazy from speller.workspace.filters.baseline import Baseline
lazy from speller.workspace.filters.changed_lines import RepositoryChanges, keep_changed_lines


class FilterPipeline:
    """Loads each baseline once, and each repository's changes since the revision `changed_since`."""

    def __init__(self, tree: DirectoryTree, changed_since: str | None, strict: bool) -> None:
        self._tree, self._changed_since, self._strict = tree, changed_since, strict
        self._baselines: dict[str, Baseline] = {}
        self._changes: dict[str, RepositoryChanges] = {}

    def filter_segments(
        self, file: SourceFile, segments: Iterator[CheckedSegment], use_baseline: bool
    ) -> Iterator[CheckedSegment]:
        directory = self._tree.get_parent(file.real_path)
        if imports := directory.imported_settings:
            segments = (suppress_accepted_words(segment, imports) for segment in segments)
        if use_baseline and directory.baseline_path and file.path != STDIN_PATH:
            baseline = self.load_baseline(directory.baseline_path)
            segments = baseline.suppress_recorded_findings(file.real_path, segments)
        if file.is_name:
            changes = self._get_changes(file)
            return segments if changes is None or changes.is_new_path(file.real_path) else iter(())
        line_numbers = self.get_changed_lines(file)
        return segments if line_numbers is None else keep_changed_lines(segments, line_numbers)

    def has_baselines(self) -> bool:
        return bool(self._baselines)

    def load_baseline(self, path: str) -> Baseline:
        if path not in self._baselines:
            self._baselines[path] = Baseline(path, self._strict)
        return self._baselines[path]

    def get_changed_lines(self, file: SourceFile) -> set[int] | None:
        """Return the numbers of the lines of `file` to report on, or None for all lines."""
        changes = self._get_changes(file)
        return changes.get_changed_lines(file.real_path) if changes else None

    def _get_changes(self, file: SourceFile) -> RepositoryChanges | None:
        if self._changed_since is None:
            return None
        repository = self._tree.get_parent(file.real_path).repository_root
        if repository is None:
            raise SpellerError(f"{file.path}: not in a git repository, which --changed requires")
        if repository not in self._changes:
            self._changes[repository] = RepositoryChanges(repository, self._changed_since)
        return self._changes[repository]
