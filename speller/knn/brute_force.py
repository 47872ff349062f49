"""Exact searches, which compare each query with every item in blocks of bounded size."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz import process

from speller.knn.arrays import FloatArray, IntArray, compute_kth_upper_bounds, find_cells_within
from speller.knn.euclidean_prefilter import EuclideanPrefilter
from speller.knn.metrics import is_rapidfuzz_scorer
from speller.knn.protocols import Metric
from speller.knn.vector_metrics import Minkowski, VectorMetric

type SearchResult = list[tuple[int, float]]
"""The item index and distance of each neighbor of one query, sorted by distance and then by index."""

_MAX_BLOCK_DISTANCES = 1 << 22
_MAX_CHUNK_VALUES = 1 << 15  # keeps the temporary arrays of a vector metric in the CPU cache
_MATRIX_PRODUCT_ROWS = 128  # enough queries for an efficient matrix product
_NEGATIVE_DISTANCE_TOLERANCE = 1e-6  # the rounding error of a metric that uses float32


class _CandidatePairs(NamedTuple):
    query_indices: IntArray
    item_indices: IntArray
    distances: FloatArray


class BruteForceSearch:
    """An exact search with any metric. Subclasses return the same results faster for specific metrics."""

    def __init__(self, items: Sequence[Any], metric: Metric) -> None:
        self._items = items
        self._metric = metric

    def find_nearest(self, queries: Sequence[Any], k: int) -> list[SearchResult]:
        """Return the `k` nearest items for each of `queries`."""
        return self._search_blocks(queries, min(k, len(self._items)), np.inf)

    def find_within(self, queries: Sequence[Any], radius: float) -> list[SearchResult]:
        """Return the items at a distance of at most `radius` for each of `queries`."""
        return self._search_blocks(queries, len(self._items), radius)

    def _search_blocks(self, queries: Sequence[Any], k: int, radius: float) -> list[SearchResult]:
        block_size = self._get_block_size(k)
        results = []
        for start in range(0, len(queries), block_size):
            block = queries[start : start + block_size]
            results += _select_nearest(self._find_candidates(block, k, radius), len(block), k, radius)
        return results

    def _get_block_size(self, k: int) -> int:
        """Return the number of queries to search at once."""
        return max(1, _MAX_BLOCK_DISTANCES // len(self._items))

    def _find_candidates(self, queries: Sequence[Any], k: int, radius: float) -> _CandidatePairs:
        """Return pairs that include the `k` nearest items within `radius` of each of `queries`."""
        matrix = self._compute_distance_matrix(queries)
        rows, columns = find_cells_within(matrix, np.minimum(compute_kth_upper_bounds(matrix, k), radius))
        return _CandidatePairs(rows, columns, matrix[rows, columns])

    def _compute_distance_matrix(self, queries: Sequence[Any]) -> FloatArray:
        return np.array([self._compute_distances(query) for query in queries])

    def _compute_distances(self, query: Any) -> FloatArray:
        queries = [query] * len(self._items)
        if hasattr(self._metric, "pairs"):
            distances = np.asarray(self._metric.pairs(queries, self._items), float)
        else:
            distances = np.fromiter(map(self._metric, queries, self._items), float, len(queries))
        is_valid = distances >= -_NEGATIVE_DISTANCE_TOLERANCE
        if not is_valid.all():
            index = int(is_valid.argmin())
            raise ValueError(
                f"metric returned {distances[index]} for {query!r} and {self._items[index]!r}; "
                "a distance must not be negative or NaN"
            )
        return np.maximum(distances, 0)


class _RapidfuzzSearch(BruteForceSearch):
    """A search with a rapidfuzz scorer, which compares several queries at once with SIMD instructions."""

    def __init__(self, items: Sequence[Any], metric: Metric) -> None:
        super().__init__(items, metric)
        self._matcher = process.Matcher(items, scorer=metric)

    def find_nearest(self, queries: Sequence[Any], k: int) -> list[SearchResult]:
        indices, distances = self._matcher.topk(queries, k=min(k, len(self._items)))
        # topk pads a row with the index -1.
        return [
            [(index, distance) for index, distance in zip(*row, strict=True) if index >= 0]
            for row in zip(indices.tolist(), distances.astype(float).tolist(), strict=True)
        ]

    def _compute_distance_matrix(self, queries: Sequence[Any]) -> FloatArray:
        return self._matcher.all(queries, dtype=np.float64)


class _VectorSearch(BruteForceSearch):
    """A search with a vector metric. `standardize` divides each feature by its standard deviation."""

    def __init__(self, items: Sequence[Any], metric: VectorMetric, standardize: bool) -> None:
        super().__init__(items, metric)
        self._vector_metric = metric
        self._vectors = metric.validate_vectors(items)
        self._feature_scales: FloatArray | float = 1.0
        if standardize:
            is_varying = np.ptp(self._vectors, axis=0) > 0
            self._feature_scales = np.where(is_varying, self._vectors.std(axis=0), 1.0)
            self._vectors /= self._feature_scales

    def _scale_queries(self, queries: Sequence[Any]) -> FloatArray:
        vectors = self._vector_metric.validate_vectors(queries, self._vectors.shape[1])
        return np.asarray(vectors / self._feature_scales)

    def _compute_distances(self, query: Any) -> FloatArray:
        vector = self._scale_queries([query])
        chunks = np.array_split(self._vectors, 1 + self._vectors.size // _MAX_CHUNK_VALUES)
        return np.concatenate([self._vector_metric.pairs(vector, chunk) for chunk in chunks])


class _EuclideanSearch(_VectorSearch):
    """A vector search that measures only the candidates of a `EuclideanPrefilter`."""

    def __init__(self, items: Sequence[Any], metric: VectorMetric, standardize: bool) -> None:
        super().__init__(items, metric, standardize)
        embedded = metric.embed_vectors(self._vectors)
        self._prefilter = EuclideanPrefilter(embedded, is_unit_length=not isinstance(metric, Minkowski))

    def _get_block_size(self, k: int) -> int:
        block_size = super()._get_block_size(k)
        return max(block_size, min(_MATRIX_PRODUCT_ROWS, block_size * self._prefilter.get_group_size(k)))

    def _find_candidates(self, queries: Sequence[Any], k: int, radius: float) -> _CandidatePairs:
        metric, vectors = self._vector_metric, self._scale_queries(queries)
        query_indices, item_indices = self._prefilter.find_candidates(
            metric.embed_vectors(vectors), k, metric.to_squared_euclidean(radius)
        )
        chunk_count = 1 + len(query_indices) * vectors.shape[1] // _MAX_CHUNK_VALUES
        chunks = np.array_split(np.array([query_indices, item_indices]), chunk_count, axis=1)
        distances = [metric.pairs(vectors[rows], self._vectors[columns]) for rows, columns in chunks]
        return _CandidatePairs(query_indices, item_indices, np.concatenate(distances))


def create_search(items: Sequence[Any], metric: Metric, standardize: bool = False) -> BruteForceSearch:
    """Return the fastest exact search over `items` that `metric` allows. `items` must not be empty."""
    if isinstance(metric, VectorMetric):
        search_type = _EuclideanSearch if metric.has_euclidean_embedding else _VectorSearch
        return search_type(items, metric, standardize)
    return (_RapidfuzzSearch if is_rapidfuzz_scorer(metric) else BruteForceSearch)(items, metric)


def _select_nearest(pairs: _CandidatePairs, query_count: int, k: int, radius: float) -> list[SearchResult]:
    """Group `pairs` by query, and keep the `k` nearest within `radius`."""
    order = np.lexsort((pairs.item_indices, pairs.distances, pairs.query_indices))
    query_indices = pairs.query_indices[order]
    ranks = np.arange(len(order)) - query_indices.searchsorted(query_indices)
    order = order[(ranks < k) & (pairs.distances[order] <= radius)]
    neighbors = list(zip(pairs.item_indices[order].tolist(), pairs.distances[order].tolist(), strict=True))
    offsets = pairs.query_indices[order].searchsorted(np.arange(query_count + 1))
    return [neighbors[start:end] for start, end in pairwise(offsets.tolist())]
