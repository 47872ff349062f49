"""Incremental storage of labeled examples, and exact search over them."""

import math
from collections.abc import Hashable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from speller.knn.arrays import FloatArray
from speller.knn.brute_force import BruteForceSearch, SearchResult, create_search
from speller.knn.protocols import Metric
from speller.knn.vector_metrics import VectorMetric

_MERGE_FACTOR = 4  # the segments are merged when the second has more than this multiple of √n examples


class _Segment(NamedTuple):
    """A search over the examples from index `start` up to `end`."""

    start: int
    end: int
    search: BruteForceSearch


class ExampleStore:
    """Examples in insertion order.

    New examples are searched in a second, small segment, so alternating insertions and queries does not
    rebuild the search over all examples each time.
    """

    def __init__(self, metric: Metric, standardize: bool) -> None:
        self.items: list[Any] = []
        self.labels: list[Any] = []
        self.weights: list[float] = []
        self.label_ids: list[int] = []
        self._metric = metric
        self._standardize = standardize
        self._ids_by_label: dict[Hashable, int] = {}
        self._vectors: FloatArray = np.empty((0, 0))  # has unused capacity after the last example
        self._segments: list[_Segment] = []

    def __len__(self) -> int:
        return len(self.items)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_vectors": self._vectors[: len(self)], "_segments": []}

    def add_examples(self, items: list[Any], labels: list[Any], weights: list[float]) -> None:
        """Append the examples atomically: an invalid item leaves the store unchanged."""
        if not items:
            return
        label_keys = list(map(to_hashable, labels))
        if isinstance(self._metric, VectorMetric):
            dimension = self._vectors.shape[1] if self.items else None
            self._append_vectors(self._metric.validate_vectors(items, dimension))
        self.label_ids += [self._ids_by_label.setdefault(key, len(self._ids_by_label)) for key in label_keys]
        self.items += items
        self.labels += labels
        self.weights += weights

    def remove_item(self, item: Any) -> int:
        """Remove every example of `item`, and return the number removed."""
        old_count = len(self)
        if old_count and isinstance(self._metric, VectorMetric):
            vector = self._metric.validate_vectors([item], self._vectors.shape[1])
            kept_indices = np.flatnonzero((self._vectors[:old_count] != vector).any(axis=1)).tolist()
            self._vectors = self._vectors[kept_indices]
        else:
            key = to_hashable(item)
            kept_indices = [
                index for index, other in enumerate(self.items) if not _is_equal(other, item, key)
            ]
        columns: list[list[Any]] = [self.items, self.labels, self.weights, self.label_ids]
        for column in columns:
            column[:] = [column[index] for index in kept_indices]
        self._segments = []
        return old_count - len(self)

    def get_metric_inputs(self, start: int = 0) -> Sequence[Any]:
        """Return the items from index `start` on, as rows of a matrix if the metric is a vector metric."""
        vectors: Any = self._vectors[start : len(self)]
        return vectors if isinstance(self._metric, VectorMetric) else self.items[start:]

    def find_nearest(self, queries: Sequence[Any], k: int) -> list[SearchResult]:
        segments = self._update_segments()
        return _merge_results(segments, [segment.search.find_nearest(queries, k) for segment in segments], k)

    def find_within(self, queries: Sequence[Any], radius: float) -> list[SearchResult]:
        segments = self._update_segments()
        return _merge_results(segments, [segment.search.find_within(queries, radius) for segment in segments])

    def _update_segments(self) -> list[_Segment]:
        """Return segments that cover every example."""
        count, segments = len(self), self._segments
        if not count:
            raise ValueError("the model is empty; call learn or learn_many first")
        if not segments or segments[-1].end < count:
            # With standardization, each new example changes the scale of all the others.
            if (
                not segments
                or self._standardize
                or count - segments[0].end > _MERGE_FACTOR * math.sqrt(count)
            ):
                self._segments = [self._create_segment(0)]
            else:
                self._segments = [segments[0], self._create_segment(segments[0].end)]
        return self._segments

    def _create_segment(self, start: int) -> _Segment:
        search = create_search(self.get_metric_inputs(start), self._metric, self._standardize)
        return _Segment(start, len(self), search)

    def _append_vectors(self, vectors: FloatArray) -> None:
        start, end = len(self), len(self) + len(vectors)
        if not start:
            self._vectors = vectors
            return
        if end > len(self._vectors):
            self._vectors = np.concatenate([self._vectors[:start], np.empty((end, vectors.shape[1]))])
        self._vectors[start:end] = vectors


def to_hashable(value: Any) -> Any:
    """Return a dictionary key for `value`, which may be a list, an array, a set or an unhashable record."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return tuple(map(to_hashable, value))
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, dict):
        return frozenset(map(to_hashable, value.items()))
    return value if isinstance(value, Hashable) else id(value)


def _is_equal(stored_item: Any, item: Any, item_key: Any) -> bool:
    if isinstance(stored_item, Hashable | list | set | dict | np.ndarray):
        return bool(to_hashable(stored_item) == item_key)
    return bool(np.all(stored_item == item))  # comparable but unhashable, such as a mutable dataclass


def _merge_results(
    segments: list[_Segment], segment_results: list[list[SearchResult]], k: int | None = None
) -> list[SearchResult]:
    """Combine the results of each of `segments` into one sorted result for each query, of at most `k`."""
    merged, *other_results = segment_results
    for segment, results in zip(segments[1:], other_results, strict=True):
        for neighbors, result in zip(merged, results, strict=True):
            neighbors += [(segment.start + index, distance) for index, distance in result]
            neighbors[:] = sorted(neighbors, key=itemgetter(1))[:k]
    return merged
