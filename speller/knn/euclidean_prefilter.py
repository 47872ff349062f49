"""A lossless prefilter for Euclidean search, based on matrix products.

|q - x|² = |q|² - 2 q·x + |x|², so one matrix product approximates the distances of all pairs. Every pair
within the product's rounding error of the k-th distance is a candidate, which the caller measures exactly.
"""

import numpy as np

from speller.knn.arrays import FloatArray, IntArray, compute_kth_upper_bounds, find_cells_within

_MAX_GROUP_SIZE = 16
_MIN_GROUPS_PER_NEIGHBOR = 256
_MAX_FLOAT32_COORDINATE = 1e3  # of a query, relative to the largest item coordinate
_MAX_FLOAT32_GROUPS_PER_NEIGHBOR = 4  # with more matching groups, float32 is too coarse for the items
_MAX_FLOAT32_EXTRA_GROUPS = 64
_METRIC_RELATIVE_ERROR = 1e-14


class EuclideanPrefilter:
    def __init__(self, vectors: FloatArray, *, is_unit_length: bool) -> None:
        """Index the rows of `vectors`. `is_unit_length` means that they were rounded as unit vectors."""
        self._item_count = len(vectors)
        self._center = vectors.mean(axis=0)
        centered = vectors - self._center
        self._scale = float(np.abs(centered).max()) or 1.0
        centered /= self._scale
        self._matrix = np.vstack([-2 * centered.T, (centered**2).sum(axis=1)])
        self._float32_matrix: FloatArray | None = self._matrix.astype(np.float32)
        self._max_squared_norm = self._matrix[-1].max()
        # The rounding error of a unit vector is absolute, so scaling up a tight cluster magnifies it.
        self._error_magnification = 1 + 1 / self._scale if is_unit_length else 1

    def get_group_size(self, k: int) -> int:
        """Return the number of items in a group, for which only the minimum distance is stored."""
        return min(_MAX_GROUP_SIZE, max(1, self._item_count // (_MIN_GROUPS_PER_NEIGHBOR * k)))

    def find_candidates(
        self, queries: FloatArray, k: int, squared_radius: float
    ) -> tuple[IntArray, IntArray]:
        """Return query and item indices that include each query's `k` nearest items within the radius."""
        centered = (queries - self._center) / self._scale
        squared_radius = squared_radius / self._scale / self._scale
        group_count = -(-self._item_count // self.get_group_size(k))
        matrix = self._select_matrix(centered, k)
        query_indices, groups = self._find_groups(centered, matrix, group_count, k, squared_radius)
        max_group_count = (_MAX_FLOAT32_GROUPS_PER_NEIGHBOR * k + _MAX_FLOAT32_EXTRA_GROUPS) * len(queries)
        if matrix is not self._matrix and len(groups) > max_group_count:
            self._float32_matrix = None
            query_indices, groups = self._find_groups(centered, self._matrix, group_count, k, squared_radius)
        members = groups[:, None] + np.arange(0, self._item_count, group_count)
        rows, columns = (members < self._item_count).nonzero()
        return query_indices.take(rows), members[rows, columns]

    def _select_matrix(self, queries: FloatArray, k: int) -> FloatArray:
        """Return the item matrix in float32 if that is precise enough for `queries`, or else in float64."""
        matrix = self._float32_matrix
        if matrix is not None and k < self._item_count and np.abs(queries).max() < _MAX_FLOAT32_COORDINATE:
            return matrix
        return self._matrix

    def _find_groups(
        self, queries: FloatArray, matrix: FloatArray, group_count: int, k: int, squared_radius: float
    ) -> tuple[IntArray, IntArray]:
        """Pair each query with the groups that may contain a neighbor. Item i is in group i % group_count."""
        squared_norms = (queries**2).sum(axis=1)
        augmented = np.column_stack([queries, np.ones(len(queries))]).astype(matrix.dtype)
        # The products omit |q|², which is constant within a row.
        minima = augmented @ matrix[:, :group_count]
        products = np.empty_like(minima)
        for start in range(group_count, self._item_count, group_count):
            block = matrix[:, start : start + group_count]
            columns = np.s_[:, : block.shape[1]]
            np.matmul(augmented, block, out=products[columns])
            np.minimum(minima[columns], products[columns], out=minima[columns])
        # The tolerance is twice the worst-case error of a dot product, plus the error of the exact metric.
        product_error = 2 * np.finfo(matrix.dtype).eps * (len(matrix) + 4)
        metric_error = _METRIC_RELATIVE_ERROR * len(matrix) * self._error_magnification
        tolerances = (float(product_error) + metric_error) * (squared_norms + self._max_squared_norm)
        limits = np.minimum(compute_kth_upper_bounds(minima, k), squared_radius - squared_norms) + tolerances
        return find_cells_within(minima, limits.astype(matrix.dtype))
