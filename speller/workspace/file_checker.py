"""The second pass of a check. Whole files come from the cache or the worker pool; the rest are streamed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from speller.checking.checked_segment import CheckedSegment
from speller.checking.segmenter import MAX_SEGMENT_CHARS
from speller.checking.word_statistics import EMPTY_STATISTICS
from speller.errors import SpellerError
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.directory_config import DirectoryTree
from speller.workspace.file_discovery import FileDiscovery
from speller.workspace.options import CheckMode
from speller.workspace.project_registry import ProjectRegistry
from speller.workspace.source_file import STDIN_PATH, SourceFile
from speller.workspace.worker_pool import WorkerPool
lazy from speller.workspace.project import Project

_BATCH_BYTES_PER_WORKER = 4_000_000  # bounds the text that is in memory with its findings


class FileChecker:
    """The methods yield one iterator for each file, in order. It raises the error of that file, if any."""

    def __init__(
        self, tree: DirectoryTree, discovery: FileDiscovery, checkers: CheckerRegistry, use_processes: bool
    ) -> None:
        self._checkers = checkers
        self._pool = WorkerPool(checkers, use_processes)
        self.projects = ProjectRegistry(tree, discovery, checkers, self._pool)
        self.on_progress: Callable[[int], None] | None = None  # takes a number of bytes

    def check_files(self, files: Sequence[SourceFile], mode: CheckMode) -> Iterator[Iterator[CheckedSegment]]:
        # All statistics are collected first, because the caller may rewrite files during the check.
        checked = {file.real_path for file in files}
        projects = {file.real_path: self.projects.find_project(file, checked) for file in files}

        def classify_file(file: SourceFile) -> tuple[Project | None, bool]:
            project = projects[file.real_path]
            return project, _is_small_file(file) and (
                project is None or (project.has_member(file) and not file.is_stdin)
            )

        for (project, is_batched), group in groupby(files, classify_file):
            if is_batched:
                self._pool.set_project_statistics(
                    project.cache.total_statistics if project else EMPTY_STATISTICS
                )
                for batch in self._split_into_batches(group):
                    yield from map(self._yield_result, batch, self._check_batch(batch, project, mode))
            else:
                for file in group:
                    chunks = file.read_chunks(
                        verify_round_trip=mode.for_rewrite, on_progress=self.on_progress
                    )
                    yield self.check_stream(file, chunks, mode)
        self.projects.save_caches()

    def check_stream(
        self, file: SourceFile, chunks: Iterator[str], mode: CheckMode
    ) -> Iterator[CheckedSegment]:
        """Check `chunks` as the text of `file`: a pipe, a large file, or text that its project lacks."""
        checker, project = (
            self._checkers.get_checker(file.real_path).checker,
            self.projects.find_project(file),
        )
        try:
            segments = checker.tokenize(chunks, file.syntax, whole=file.size is not None)
            if project and _is_small_file(file):
                segment_list = list(segments)
                with project.substitute_statistics(file.real_path, segment_list[0].statistics) as statistics:
                    results = list(
                        checker.check_stream(segment_list, statistics, corrections_only=mode.corrections_only)
                    )
                project.cache.save()
                yield from results
            else:
                statistics = project.cache.total_statistics if project else EMPTY_STATISTICS
                yield from checker.check_stream(segments, statistics, corrections_only=mode.corrections_only)
        except SpellerError as error:
            raise file.add_path_to_error(error) from None

    def count_unknown_words(self, files: Sequence[SourceFile]) -> Iterator[Iterator[Counter[str]]]:
        for is_batched, group in groupby(files, _is_small_file):
            if is_batched:
                for batch in self._split_into_batches(group):
                    yield from map(self._yield_result, batch, self._pool.count_unknown_words(batch))
            else:
                yield from map(self._count_stream_words, group)

    def _count_stream_words(self, file: SourceFile) -> Iterator[Counter[str]]:
        checker = self._checkers.get_checker(file.real_path).checker
        chunks = file.read_chunks(on_progress=self.on_progress)
        try:
            yield checker.count_unknown_words(chunks, file.syntax, whole=file.size is not None)
        except SpellerError as error:
            raise file.add_path_to_error(error) from None

    def _check_batch(
        self, files: list[SourceFile], project: Project | None, mode: CheckMode
    ) -> list[CheckedSegment | SpellerError]:
        if project is None:
            return self._pool.check_files(files, mode)
        cached_results = [project.load_result(file, mode) for file in files]
        misses = [file for file, result in zip(files, cached_results, strict=True) if result is None]
        new_results = self._pool.check_files(misses, mode)
        for file, result in zip(misses, new_results, strict=True):
            if isinstance(result, CheckedSegment):
                project.store_result(file, mode, result)
        remaining = iter(new_results)
        return [next(remaining) if result is None else result for result in cached_results]

    def _split_into_batches(self, files: Iterator[SourceFile]) -> Iterator[list[SourceFile]]:
        batch, batch_bytes = [], 0
        for file in files:
            batch.append(file)
            batch_bytes += file.size or 0
            if batch_bytes >= _BATCH_BYTES_PER_WORKER * self._pool.max_workers:
                yield batch
                batch, batch_bytes = [], 0
        if batch:
            yield batch

    def _yield_result[Result](self, file: SourceFile, result: Result | SpellerError) -> Iterator[Result]:
        if self.on_progress:
            self.on_progress(file.size or 0)
        if isinstance(result, SpellerError):
            raise result
        yield result


def _is_small_file(file: SourceFile) -> bool:
    """Return whether `file` is a regular file that is checked as one segment."""
    return file.path != STDIN_PATH and file.size is not None and file.size <= MAX_SEGMENT_CHARS
