"""Checks files, each with the settings above it. The command line, the library and the editor share this."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from speller.checking.checked_segment import CheckedSegment
from speller.checking.tokenized_segment import TokenizedSegment
from speller.config.resolver import ResolvedConfig
from speller.errors import SpellerError
from speller.formats.file_names import SkipReason
from speller.formats.registry import get_format
from speller.index.learned_words import LearnedWords
from speller.results import Finding
from speller.storage.atomic_write import remove_temporary_files
from speller.storage.decoding import DecodingError, validate_encoding
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.directory_config import BASELINE_FILE_NAME, DirectoryConfig, DirectoryTree
from speller.workspace.file_checker import FileChecker
from speller.workspace.file_discovery import FileDiscovery
from speller.workspace.filters.pipeline import FilterPipeline
from speller.workspace.name_checker import NameChecker
from speller.workspace.options import CheckMode, WorkspaceOptions
from speller.workspace.source_file import STDIN_PATH, ErrorHandler, SkippedFile, SourceFile
lazy from speller.neural import load_model
lazy from speller.workspace.filters.accepted_words import remove_accepted_counts
lazy from speller.workspace.filters.baseline import Baseline

type AnyPath = str | os.PathLike[str]


class Workspace:
    """Caches the settings, word lists and baselines that it reads; create a new one when they change.

    `learned_words` are added to the vocabulary of every file.
    """

    def __init__(self, options: WorkspaceOptions, learned_words: LearnedWords | None = None) -> None:
        # A missing model is reported before any file is touched. Its threads would not survive a fork.
        self._model = load_model(options.checker.model) if options.checker.uses_model else None
        if options.syntax:
            get_format(options.syntax)  # rejects an unknown syntax
        validate_encoding(options.encoding)
        self.options = options
        self._tree = DirectoryTree(options.isolated)
        self._discovery = FileDiscovery(self._tree, options)
        self._checkers = CheckerRegistry(self._tree, options, learned_words)
        use_processes = options.use_processes and self._model is None
        self._file_checker = FileChecker(self._tree, self._discovery, self._checkers, use_processes)
        self._name_checker = NameChecker(self._tree, self._checkers, self._file_checker.projects)
        self._filters = FilterPipeline(self._tree, options.changed_since, options.checker.strict)

    def check_paths(self, paths: Iterable[AnyPath]) -> Iterator[Finding]:
        """Yield the findings of `speller check`, with their paths, and raise the errors that it reports."""
        files = self.discover_files(paths, _raise_error)
        for file, segments in chain(
            self.check_files(self.filter_changed_files(files)), self.check_names(files)
        ):
            try:
                for segment in segments:
                    yield from (finding._replace(path=file.path) for finding in segment.findings)
            except DecodingError:
                if file.is_explicit:
                    raise

    def discover_files(self, paths: Iterable[AnyPath], on_error: ErrorHandler) -> list[SourceFile]:
        """Return the files to check in `paths`. `on_error` is called for each path that is rejected."""
        files = self._discovery.discover_files([os.fspath(path) for path in paths], on_error)
        for directory in {self._tree.get_parent(file.real_path) for file in files if file.path != STDIN_PATH}:
            remove_temporary_files(Path(directory.path), directory.entry_names)
        return files

    def get_skipped_files(self) -> dict[str, SkippedFile]:
        """Return the files that the last `discover_files` skipped, by real path."""
        return self._discovery.skipped_files

    def filter_changed_files(self, files: Iterable[SourceFile]) -> list[SourceFile]:
        """Return those of `files` that differ from the revision `changed_since`, or all if it is not set."""
        return [file for file in files if self._filters.get_changed_lines(file) != set()]

    def check_files(
        self, files: Sequence[SourceFile], *, corrections_only: bool = False, for_rewrite: bool = False
    ) -> Iterator[tuple[SourceFile, Iterator[CheckedSegment]]]:
        """Yield each of `files` with an iterator of its segments, which raises the file's error, if any.

        See `CheckMode` for `corrections_only` and `for_rewrite`.
        """
        self._load_settings(files)
        if self._filters.has_baselines():  # an entry is matched against all the findings of its file
            corrections_only = False
        results = self._file_checker.check_files(files, CheckMode(corrections_only, for_rewrite))
        # `results` comes first, because it saves the caches when it is exhausted.
        return (
            (file, self._filters.filter_segments(file, segments, self.options.use_baseline))
            for segments, file in zip(results, files, strict=True)
        )

    def check_names(
        self, files: Iterable[SourceFile]
    ) -> Iterator[tuple[SourceFile, Iterator[CheckedSegment]]]:
        """Like `check_files`, but check the names in the paths of `files` and of skipped binary files."""
        skipped = self._discovery.skipped_files.values()
        binary_files = [
            SourceFile(file.path, self.options.encoding, real_path=file.real_path, size=0)
            for file in skipped
            if file.reason == SkipReason.BINARY
        ]
        for file, segment in self._name_checker.check_names([*files, *binary_files]):
            yield file, self._filters.filter_segments(file, iter([segment]), self.options.use_baseline)

    def tokenize_file(self, file: SourceFile) -> Iterable[TokenizedSegment]:
        checker = self._checkers.get_checker(file.real_path).checker
        if file.is_name:
            return [checker.tokenize_name(os.path.basename(file.path))]
        return checker.tokenize(file.read_chunks(), file.syntax, whole=True) if file.size else []

    def count_unknown_words(
        self, files: Sequence[SourceFile]
    ) -> Iterator[tuple[SourceFile, Iterator[Counter[str]]]]:
        """Like `check_files`, but yield the counts of each file's unknown words."""

        def filter_counts(file: SourceFile, results: Iterator[Counter[str]]) -> Iterator[Counter[str]]:
            imports = self._tree.get_parent(file.real_path).imported_settings
            for counts in results:
                yield remove_accepted_counts(counts, imports) if imports else counts

        self._load_settings(files)
        return zip(
            files, map(filter_counts, files, self._file_checker.count_unknown_words(files)), strict=True
        )

    def check_text(self, path: str, text: str, syntax: str) -> list[CheckedSegment]:
        """Return the segments that `check_files` would give for the file at `path` if it contained `text`."""
        file = SourceFile(path, self.options.encoding, syntax, os.path.realpath(path), len(text))
        segments = self._file_checker.check_stream(file, iter([text]), CheckMode())
        return list(self._filters.filter_segments(file, segments, self.options.use_baseline))

    def refresh(self) -> None:
        """Take into account the files that were saved, added or removed since their project was read."""
        self._discovery.refresh()
        self._file_checker.projects.refresh()

    def set_progress_callback(self, on_progress: Callable[[int], None]) -> None:
        """Call `on_progress` with the size of each piece of text that has been checked."""
        if self._model:
            self._model.on_progress = on_progress
        else:
            self._file_checker.on_progress = on_progress

    def get_directory_config(self, path: AnyPath) -> DirectoryConfig:
        """Return the configuration of the directory `path`, or of the directory that contains `path`."""
        real_path = os.path.realpath(path)
        return self._tree[real_path] if os.path.isdir(real_path) else self._tree.get_parent(real_path)

    def resolve_config(self, path: AnyPath) -> ResolvedConfig:
        return self.options.resolve_config(self.get_directory_config(path).project_config)

    def is_excluded(self, real_path: str, working_directory: str | None) -> bool:
        """Return whether `real_path`, which need not exist, is excluded, vendored or a word list in use."""
        return self._discovery.is_excluded(real_path, working_directory)

    def get_baseline(self, real_path: str) -> Baseline:
        """Return the nearest baseline above `real_path`, or an empty one located where a new one belongs."""
        directory = self._tree.get_parent(real_path)
        if directory.baseline_path:
            return self._filters.load_baseline(directory.baseline_path)
        # One baseline covers an explicit directory, even if its packages have their own settings.
        top = directory
        for ancestor in self._tree.list_explicit_ancestors(directory):
            if ancestor.repository_root == directory.repository_root:
                top = ancestor
        return self._filters.load_baseline(os.path.join(top.project_root or top.path, BASELINE_FILE_NAME))

    def _load_settings(self, files: Sequence[SourceFile]) -> None:
        """Load the word lists and baselines of `files`, so that an invalid one stops the run at its start."""
        for directory, file in {self._tree.get_parent(file.real_path): file for file in files}.items():
            self._checkers.get_checker(file.real_path)
            if self.options.use_baseline and directory.baseline_path:
                self._filters.load_baseline(directory.baseline_path)


def _raise_error(error: SpellerError) -> None:
    raise error
