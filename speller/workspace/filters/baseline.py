"""Matches findings against a baseline, so that only those in new text are reported."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from speller.checking.checked_segment import CheckedSegment
from speller.results import Finding, Reason
from speller.workspace.filters.baseline_file import (
    NAME_CHECKSUM,
    BaselineEntry,
    FileRecord,
    compute_identifier_key,
    create_entry,
    read_records,
)
from speller.workspace.filters.suppression import suppress_findings
from speller.workspace.paths import make_relative_path


class CurrentFinding(NamedTuple):
    entry: BaselineEntry
    identifier_key: int | None  # set for a word of an identifier or of a file name

    @property
    def keys(self) -> list[int]:
        return [self.entry.key] if self.identifier_key is None else [self.entry.key, self.identifier_key]


class BaselineMatch(NamedTuple):
    path: str  # of the record, which differs from that of the finding if the text has moved
    entry: BaselineEntry  # the record lacks it if the word was not reported at the time


def describe_findings(segments: Iterable[CheckedSegment]) -> list[CurrentFinding]:
    return [_describe_finding(segment, finding) for segment in segments for finding in segment.findings]


class Baseline:
    """The baseline at `path`. A `strict` check reports the unreported words of prose, as it is meant to."""

    def __init__(self, path: str, strict: bool = False) -> None:
        self.path, self._strict = Path(path), strict
        self._directory = str(self.path.parent)
        self.records = read_records(self.path)  # by `get_relative_path`
        self._texts: dict[str, str] = {}

    def get_relative_path(self, real_path: str) -> str:
        return make_relative_path(real_path, self._directory)

    def is_missing(self, path: str) -> bool:
        return not os.path.lexists(os.path.join(self._directory, path))

    def suppress_recorded_findings(
        self, real_path: str, segments: Iterator[CheckedSegment]
    ) -> Iterator[CheckedSegment]:
        """Yield the `segments` of the file at `real_path`, with the findings recorded here suppressed."""
        segment_list = list(segments)
        matches = iter(self.match_findings(real_path, describe_findings(segment_list)))
        for segment in segment_list:
            yield suppress_findings(segment, lambda _: next(matches) is not None, Reason.BASELINE)

    def match_findings(self, real_path: str, findings: list[CurrentFinding]) -> list[BaselineMatch | None]:
        """Return what records each of the `findings` of a file, or None for a new finding.

        An entry matches one finding of its word: that with an equal checksum, or else one on an edited line.
        """
        if not findings:
            return []
        path = self.get_relative_path(real_path)
        if path not in self.records:
            path = self.find_previous_path(key for finding in findings for key in finding.keys) or path
        record = self.records.get(path) or FileRecord()
        unused_entries, unreported_keys = Counter(record.entries), record.get_unreported_keys()
        matches: list[BaselineMatch | None] = []
        for finding in findings:
            is_comparable = finding.identifier_key is not None or not self._strict
            if unused_entries[finding.entry] or (
                is_comparable and not unreported_keys.isdisjoint(finding.keys)
            ):
                unused_entries[finding.entry] = max(unused_entries[finding.entry] - 1, 0)
                matches.append(BaselineMatch(path, finding.entry))
            else:
                matches.append(self._match_moved_text(finding))
        edited_entries: dict[tuple[str, bool], list[BaselineEntry]] = {}
        for entry in unused_entries.elements():
            edited_entries.setdefault(_get_word_group(entry), []).append(entry)
        for index, finding in enumerate(findings):
            if matches[index] is None and (entries := edited_entries.get(_get_word_group(finding.entry))):
                matches[index] = BaselineMatch(path, entries.pop())
        return matches

    def find_previous_path(self, keys: Iterable[int]) -> str | None:
        """Return the path of the missing file whose record has the most of `keys`, if one has any."""
        counts = Counter(path for key in keys for path in self._paths_by_key.get(key, ()))
        return next((path for path, _ in counts.most_common() if self.is_missing(path)), None)

    def _match_moved_text(self, finding: CurrentFinding) -> BaselineMatch | None:
        """Match `finding` with the record of a file that has lost it. A copy of a typo is a new finding."""
        for key in finding.keys:
            for path in self._paths_by_key.get(key, ()):
                if self.is_missing(path) or not self._contains_finding(path, finding):
                    return BaselineMatch(path, finding.entry)
        return None

    def _contains_finding(self, path: str, finding: CurrentFinding) -> bool:
        if path not in self._texts:
            self._texts[path], file = "", Path(self._directory, path)
            with suppress(OSError):
                self._texts[path] = file.read_bytes().decode(errors="replace") if file.is_file() else ""
        text, word = self._texts[path], finding.entry.word
        if finding.identifier_key is not None:
            return any(word.lower() in part.lower() for part in (path, text))
        occurrences = re.finditer(r"\s+".join(map(re.escape, word.split())), text)
        return any(create_entry(text, *match.span()) == finding.entry for match in occurrences)

    @cached_property
    def _paths_by_key(self) -> dict[int, list[str]]:
        paths_by_key: dict[int, list[str]] = {}
        for path, record in self.records.items():
            for key in record.get_unreported_keys() | {entry.key for entry in record.entries}:
                paths_by_key.setdefault(key, []).append(path)
        return paths_by_key


def _describe_finding(segment: CheckedSegment, finding: Finding) -> CurrentFinding:
    if finding.reason == Reason.FILE_NAME:
        return CurrentFinding(
            BaselineEntry(finding.word, NAME_CHECKSUM), compute_identifier_key(finding.word)
        )
    start = finding.start - segment.start
    entry = create_entry(segment.text, start, start + len(finding.word))
    is_identifier = finding.reason == Reason.IDENTIFIER
    return CurrentFinding(entry, compute_identifier_key(finding.word) if is_identifier else None)


def _get_word_group(entry: BaselineEntry) -> tuple[str, bool]:
    """Return what an entry shares with a finding on an edited line. A name never stands in for content."""
    return entry.word, entry.checksum == NAME_CHECKSUM
