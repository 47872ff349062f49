"""Writes the current findings to the baselines, for `check --write-baseline`."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from speller.checking.checked_segment import CheckedSegment
from speller.errors import SpellerError
from speller.storage.locking import lock_for_update
from speller.workspace.filters.baseline import Baseline, describe_findings
from speller.workspace.filters.baseline_file import (
    FileRecord,
    compute_identifier_key,
    create_entry,
    write_records,
)
from speller.workspace.source_file import SourceFile
from speller.workspace.workspace import Workspace


class BaselineRecorder:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._new_records: dict[Path, dict[str, FileRecord]] = {}  # by the path of the baseline

    def record_findings(self, file: SourceFile, segments: Iterable[CheckedSegment]) -> None:
        entries = [finding.entry for finding in describe_findings(segments)]
        baseline = self._workspace.get_baseline(file.real_path)
        records = self._new_records.setdefault(baseline.path, {})
        record = records.setdefault(baseline.get_relative_path(file.real_path), FileRecord())
        record.entries += entries
        # An entry covers one of two identical lines, so the key is needed if the other was not reported.
        keys = self._count_keys(file) - Counter(entry.key for entry in entries)
        record.add_unreported_keys(set(keys))

    def save_baselines(self, checked_paths: Iterable[str]) -> Iterator[tuple[Path, int]]:
        """Save each baseline, and yield its path and its number of findings.

        It keeps the records of the files outside `checked_paths`, even those that another run just wrote.
        """
        real_paths = [os.path.realpath(path) for path in checked_paths]
        for path, new_records in self._new_records.items():
            with lock_for_update(path):
                baseline = Baseline(str(path))
                records = {
                    name: record
                    for name, record in baseline.records.items()
                    if not any(map((path.parent / name).is_relative_to, real_paths))
                }
                if missing_names := set(filter(baseline.is_missing, records)):
                    records = {name: records[name] for name in records.keys() - missing_names}
                    records |= self._find_moved_records(baseline)
                records |= new_records
                write_records(path, records)
            yield path, sum(len(record.entries) for record in records.values())

    def _find_moved_records(self, baseline: Baseline) -> dict[str, FileRecord]:
        """Return the records of the files that have moved, by their new paths."""
        records = {}
        for file in self._workspace.discover_files([baseline.path.parent], lambda _: None):
            if (name := baseline.get_relative_path(file.real_path)) not in baseline.records:
                with suppress(SpellerError):
                    if previous_name := baseline.find_previous_path(self._count_keys(file)):
                        records[name] = baseline.records[previous_name]
        return records

    def _count_keys(self, file: SourceFile) -> Counter[int]:
        """Count the keys of all words of `file` that other statistics could turn into findings."""
        keys = Counter[int]()
        for segment in self._workspace.tokenize_file(file):
            keys.update(map(compute_identifier_key, segment.identifiers.subtoken_keys))
            for offset, word in zip(segment.unknown.offsets, segment.unknown.words, strict=True):
                keys[create_entry(segment.text, offset, offset + len(word)).key] += 1
        return keys
