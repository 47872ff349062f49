"""Finds the custom words and baseline entries that no file needs, for `check --unused`.

A project is checked twice: with its settings, and then strictly and without its custom words.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from speller.checking.checked_segment import CheckedSegment
from speller.config.project_config import ProjectConfig
from speller.wordlists.loader import read_wordlist, resolve_sources
from speller.wordlists.wordlist import normalize_accepted_word
from speller.workspace.filters.baseline import Baseline, BaselineMatch, describe_findings
from speller.workspace.paths import format_path
from speller.workspace.source_file import SourceFile
from speller.workspace.workspace import Workspace

_SUBWORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_MAX_INFLECTION_CHARS = 3
_MIN_STEM_CHARS = 3


class UnusedEntry(NamedTuple):
    path: Path  # of the settings file, word list or baseline that contains the entry
    word: str
    file: str | None = None  # the file that a baseline entry refers to


class UnusedWordTracker:
    """`workspace` must not use the baseline or the personal list."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._used_words: defaultdict[ProjectConfig, set[str]] = defaultdict(set)
        self._used_entries: dict[Baseline, Counter[BaselineMatch]] = {}

    def expand_paths(self, paths: Iterable[str]) -> list[str]:
        """Replace each of `paths` with the outermost directory whose settings or baseline apply to it.

        Any file in that directory may need a word, so all of it must be checked.
        """
        return list(dict.fromkeys(map(self._find_scope, paths)))

    def record_findings(self, file: SourceFile, segments: Iterable[CheckedSegment]) -> None:
        """Record the first check of `file`. A custom word is used if it is the best suggestion for a typo."""
        segments = list(segments)
        used_words = self._used_words[self._get_project_config(file)]
        for finding in (*segment.findings for segment in segments):
            if finding.suggestions:
                used_words.add(normalize_accepted_word(finding.suggestions[0].word))
        baseline = self._workspace.get_baseline(file.real_path)
        used_entries = self._used_entries.setdefault(baseline, Counter())
        used_entries.update(
            filter(None, baseline.match_findings(file.real_path, describe_findings(segments)))
        )

    def check_without_project_words(
        self, files: Sequence[SourceFile]
    ) -> Iterator[tuple[SourceFile, Iterator[CheckedSegment]]]:
        """Run the second check, on those of `files` whose project has custom words."""
        options = self._workspace.options
        strict_options = options._replace(
            overrides=options.overrides._replace(use_project_words=False),
            checker=options.checker._replace(strict=True),
        )
        configs = map(self._get_project_config, files)
        files = [
            file for file, config in zip(files, configs, strict=True) if config.words or config.word_lists
        ]
        workspace = Workspace(strict_options)
        return chain(workspace.check_files(files), workspace.check_names(files))

    def record_strict_findings(self, file: SourceFile, segments: Iterable[CheckedSegment]) -> None:
        """Record the second check of `file`. A finding uses its word, its stems and its subwords."""
        used_words = self._used_words[self._get_project_config(file)]
        for finding in (*segment.findings for segment in segments):
            word = normalize_accepted_word(finding.word)
            for suffix_length in range(_MAX_INFLECTION_CHARS + 1):
                used_words.add(word[: max(len(word) - suffix_length, _MIN_STEM_CHARS)])
            used_words.update(_SUBWORD.findall(word))

    def list_unused_entries(self) -> list[UnusedEntry]:
        """Return the unused custom words, then the unmatched baseline entries."""
        all_entries, used_entries = set(), set()  # projects may share a word list
        for config, used_words in self._used_words.items():
            for entry in _iter_custom_words(config):
                all_entries.add(entry)
                word = normalize_accepted_word(entry.word)
                if not used_words.isdisjoint([word, *_SUBWORD.findall(word)]):
                    used_entries.add(entry)
        return sorted(all_entries - used_entries) + [
            *self._iter_unused_findings(item) for item in self._used_entries
        ]

    def _iter_unused_findings(self, baseline: Baseline) -> Iterator[UnusedEntry]:
        records = sorted(baseline.records.items())
        entries = Counter(BaselineMatch(name, entry) for name, record in records for entry in record.entries)
        for name, entry in (entries - self._used_entries[baseline]).elements():
            yield UnusedEntry(baseline.path, entry.word, name)

    def _find_scope(self, path: str) -> str:
        directory = self._workspace.get_directory_config(path)
        parents = [
            Path(file).parent for file in (directory.project_config.path, directory.baseline_path) if file
        ]
        return format_path(min(parents), Path.cwd()) if parents and os.path.lexists(path) else path

    def _get_project_config(self, file: SourceFile) -> ProjectConfig:
        return self._workspace.get_directory_config(file.real_path).project_config


def _iter_custom_words(config: ProjectConfig) -> Iterator[UnusedEntry]:
    if config.path:
        yield from (UnusedEntry(config.path, word) for word in config.words)
    for path in config.word_lists:
        word_list, real_path = read_wordlist(resolve_sources(path, may_be_empty=True)), path.resolve()
        alias_targets = {target for _, target in word_list.aliases}  # an alias is a rule for future text
        yield from (UnusedEntry(real_path, word) for word in word_list.entries if word not in alias_targets)
