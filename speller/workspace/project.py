"""A project: the word statistics that the first pass sums over its files, and their cached findings."""

import re
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager

from speller.checking.checked_segment import CheckedSegment
from speller.checking.checker import Checker
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_statistics import WordStatistics, create_identifier_statistics
from speller.errors import SpellerError
from speller.formats.registry import FORMATS
from speller.workspace.cache_store import compute_digest
from speller.workspace.checker_registry import CheckerRegistry
from speller.workspace.options import CheckMode
from speller.workspace.result_cache import FileVersion, ResultCache
from speller.workspace.result_serialization import (
    EMPTY_RESULT,
    EMPTY_SEGMENT,
    deserialize_result,
    serialize_result,
)
from speller.workspace.source_file import SourceFile
from speller.workspace.worker_pool import WorkerPool

_PATH_WORDS_ENTRY = ""  # the cache stores the words of the paths as one more file
# A directory's name is written once, however many files it has. This count still makes it a frequent term.
_MAX_PATH_WORD_COUNT = 3


class Project:
    """The files below `root` whose statistics inform each other's checks."""

    def __init__(self, root: str, checkers: CheckerRegistry) -> None:
        self._root, self._checkers = root, checkers
        self.cache = ResultCache(root)
        self.members: dict[str, SourceFile] = {}  # by real path

    def update_statistics(
        self, files: Sequence[SourceFile], pool: WorkerPool, checked: Container[str]
    ) -> None:
        """Make `files` the members, and read those that changed. `checked` will be checked next."""
        self.members = {}
        keys_by_checker: dict[Checker, bytes | None] = {}
        stale_files, versions = [], []
        for file in files:
            try:
                configured = self._checkers.get_checker(file.real_path)
            except SpellerError:  # invalid settings are reported if one of their files is checked
                continue
            self.members[file.real_path] = file
            key = keys_by_checker[configured.checker] = configured.statistics_key
            version = (file.fingerprint, file.syntax, key) if file.fingerprint and key else None
            if not self.cache.is_current(file.real_path, version):
                stale_files.append(file)
                versions.append(version)
        statistics = pool.collect_statistics(stale_files, checked)
        changes: dict[str, tuple[FileVersion, bytes]] = {
            file.real_path: (version, data)
            for file, version, data in zip(stale_files, versions, statistics, strict=True)
        }
        if keys_by_checker:
            changes |= self._collect_path_statistics(keys_by_checker)
        self.cache.update_files({*self.members, _PATH_WORDS_ENTRY}, changes)

    @contextmanager
    def substitute_statistics(self, real_path: str, statistics: WordStatistics) -> Iterator[WordStatistics]:
        """Provide the project's total as if the file at `real_path` had `statistics`, as unsaved text has."""
        total, saved_statistics = self.cache.total_statistics, self.cache.get_statistics(real_path)
        total.remove(saved_statistics)
        total.add(statistics)
        try:
            yield total
        finally:
            total.remove(statistics)
            total.add(saved_statistics)

    def has_member(self, file: SourceFile) -> bool:
        """Return whether the project's statistics include `file`, read in the same syntax."""
        member = self.members.get(file.real_path)
        return member is not None and member.syntax == file.syntax

    def load_result(self, file: SourceFile, mode: CheckMode) -> CheckedSegment | None:
        """Return the cached result of the member `file`, if any. Its text is read only if needed."""
        key = self._get_result_key(file, mode)
        if key is None or (data := self.cache.get_result(file.real_path, key)) is None:
            return None
        if data == EMPTY_RESULT and not mode.for_rewrite:
            return EMPTY_SEGMENT
        try:
            return deserialize_result(data, file.read_text(verify_round_trip=mode.for_rewrite))
        except SpellerError:  # it is reported when the file is checked
            return None

    def store_result(self, file: SourceFile, mode: CheckMode, segment: CheckedSegment) -> None:
        if key := self._get_result_key(file, mode):
            self.cache.set_result(file.real_path, key, serialize_result(segment))

    def check_name(self, file: SourceFile, segment: TokenizedSegment) -> CheckedSegment:
        """Return the result of `segment`, the tokenized name of `file`, from the cache if possible."""
        configured = self._checkers.get_checker(file.real_path)
        key = configured.results_key and compute_digest(configured.results_key, segment.text)
        data = self.cache.get_name_result(key, segment.identifiers.subtoken_keys) if key else None
        if data is not None and (result := deserialize_result(data, segment.text)) is not None:
            return result
        result = configured.checker.check_document(segment, self.cache.total_statistics)
        if key:
            self.cache.set_name_result(key, serialize_result(result))
        return result

    def _get_result_key(self, file: SourceFile, mode: CheckMode) -> bytes | None:
        """Return the cache key of the findings of `file`, or None if they must not be cached."""
        if FORMATS[file.syntax].declares_languages:  # its words are not stored, so staleness is undetectable
            return None
        if file.fingerprint is None or file.fingerprint != self.members[file.real_path].fingerprint:
            return None
        key = self._checkers.get_checker(file.real_path).results_key
        return key and key + bytes([mode.corrections_only])

    def _collect_path_statistics(
        self, keys_by_checker: dict[Checker, bytes | None]
    ) -> dict[str, tuple[FileVersion, bytes]]:
        """Count the words in the members' paths as identifiers, unless the cached counts are current."""
        paths = "\n".join([real_path[len(self._root) :] for real_path in self.members])
        keys = keys_by_checker.values()
        version = (compute_digest(paths), *keys) if all(keys) else None
        if self.cache.is_current(_PATH_WORDS_ENTRY, version):
            return {}
        text = " ".join(re.findall("[a-z]{3,}", paths.lower()))
        word_counts = next(iter(keys_by_checker)).count_unknown_words([text], whole=True)
        counts = {word: min(count, _MAX_PATH_WORD_COUNT) for word, count in word_counts.items()}
        return {_PATH_WORDS_ENTRY: (version, create_identifier_statistics(counts).serialize())}
