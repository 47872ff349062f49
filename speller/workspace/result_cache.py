"""Caches, between runs, the word statistics of each file of a project, their total, and the findings.

A file's findings are discarded when the file changes, or when the project's statistics change in a way
that affects one of its words. A cached result therefore equals the result of a new check. Each change of
the statistics starts a generation, which is compared with a file's words only when it is checked.
"""

from collections.abc import Collection, Iterable, Mapping

from speller.checking.word_statistics import WordStatistics, deserialize_statistics
from speller.workspace.cache_store import load_cached_value, save_cached_value

# Identifies the content of a file and the settings that it was read with. None matches no version.
type FileVersion = tuple[object, ...] | None

_MAX_RESULTS_PER_FILE = 3  # for `check`, for `fix` and for one more set of options


class ResultCache:
    """The cache of the project at `root`. Its tables are keyed by the real path of a file."""

    def __init__(self, root: str) -> None:
        self._key = ("results", root)
        self._versions: dict[str, FileVersion] = {}
        self._statistics: dict[str, bytes] = {}
        self._results: dict[str, dict[bytes, bytes]] = {}
        self._name_results: dict[bytes, tuple[int, bytes]] = {}  # of file names, each with its generation
        self._generation = 0
        self._word_generations: dict[str, int] = {}  # the last generation in which each word changed
        self._result_generations: dict[str, int] = {}  # the last generation known to leave the results valid
        self._changed_words: dict[int, set[str]] = {}  # memoizes `_find_changed_words`
        self._is_dirty = False
        self.total_statistics = WordStatistics()
        if stored := load_cached_value(*self._key):
            self._versions, self._statistics, self._results, self._name_results, total, generations = stored
            self._generation, self._word_generations, self._result_generations = generations
            self.total_statistics = deserialize_statistics(total)

    def is_current(self, real_path: str, version: FileVersion) -> bool:
        return version is not None and self._versions.get(real_path) == version

    def get_statistics(self, real_path: str) -> WordStatistics:
        data = self._statistics.get(real_path)
        return deserialize_statistics(data) if data else WordStatistics()

    def update_files(
        self, real_paths: Collection[str], changes: Mapping[str, tuple[FileVersion, bytes]]
    ) -> None:
        """Drop the files that are not in `real_paths`, and store the versions and statistics in `changes`."""
        removed, added = [], []
        for real_path in self._versions.keys() - real_paths:
            removed.append(self._statistics.pop(real_path))
            del self._versions[real_path]
            self._result_generations.pop(real_path, None)
            self._results.pop(real_path, None)
        for real_path, (version, statistics) in changes.items():
            old_statistics = self._statistics.get(real_path)
            if statistics != old_statistics:
                removed += [old_statistics] if old_statistics else []
                added.append(statistics)
            self._versions[real_path], self._statistics[real_path] = version, statistics
            self._results.pop(real_path, None)
        self._is_dirty |= bool(removed or changes)
        if removed or added:
            self._update_total(removed, added)

    def get_result(self, real_path: str, key: bytes) -> bytes | None:
        self._discard_stale_results(real_path)
        results = self._results.get(real_path)
        return results.get(key) if results else None

    def set_result(self, real_path: str, key: bytes, result: bytes) -> None:
        self._discard_stale_results(real_path)
        self._result_generations[real_path] = self._generation
        results = self._results.setdefault(real_path, {})
        results[key], self._is_dirty = result, True
        if len(results) > _MAX_RESULTS_PER_FILE:
            del results[next(iter(results))]

    def get_name_result(self, key: bytes, words: Iterable[str]) -> bytes | None:
        """Return the result of the file name under `key`, unless one of its unknown `words` has changed."""
        generation, result = self._name_results.get(key, (0, None))
        return None if any(self._word_generations.get(word, 0) > generation for word in words) else result

    def set_name_result(self, key: bytes, result: bytes) -> None:
        if len(self._name_results) > _MAX_RESULTS_PER_FILE * len(self._versions):
            self._name_results.clear()
        self._name_results[key], self._is_dirty = (self._generation, result), True

    def save(self) -> None:
        if self._is_dirty:
            tables = self._versions, self._statistics, self._results, self._name_results
            generations = self._generation, self._word_generations, self._result_generations
            save_cached_value((*tables, self.total_statistics.serialize(), generations), *self._key)
            self._is_dirty = False

    def _update_total(self, removed: list[bytes], added: list[bytes]) -> None:
        """Update `total_statistics`, and record the words whose features change."""
        total = self.total_statistics
        if not (self._results or self._name_results):
            for data in removed:
                total.remove(deserialize_statistics(data))
            for data in added:
                total.add(deserialize_statistics(data))
            return
        changed_words = total.replace_documents(
            list(map(deserialize_statistics, removed)), list(map(deserialize_statistics, added))
        )
        if changed_words is None:
            self._results.clear()
            self._name_results.clear()
            self._word_generations.clear()
        elif changed_words:
            self._generation += 1
            self._word_generations |= dict.fromkeys(changed_words, self._generation)
        self._changed_words.clear()

    def _discard_stale_results(self, real_path: str) -> None:
        """Discard the results of `real_path` if one of its words has changed since they were last valid."""
        if (
            real_path in self._results
            and (generation := self._result_generations[real_path]) < self._generation
        ):
            if self.get_statistics(real_path).depends_on(self._find_changed_words(generation)):
                del self._results[real_path]
            self._result_generations[real_path], self._is_dirty = self._generation, True

    def _find_changed_words(self, generation: int) -> set[str]:
        """Return the words that changed after `generation`."""
        if generation not in self._changed_words:
            items = self._word_generations.items()
            self._changed_words[generation] = {
                word for word, last_change in items if last_change > generation
            }
        return self._changed_words[generation]
