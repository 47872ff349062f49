"""Array types, and partial selection in a distance matrix with one row for each query."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type IntArray = NDArray[np.integer[Any]]
type FloatArray = NDArray[np.floating[Any]]

_MAX_GROUP_SIZE = 64
_MIN_GROUPS_PER_NEIGHBOR = 8


def compute_kth_upper_bounds(matrix: FloatArray, k: int) -> FloatArray:
    """Return an upper bound on the `k`-th smallest value of each row of `matrix`.

    The bound is the `k`-th smallest minimum of a group of columns, which is faster than a full partition.
    """
    row_count, column_count = matrix.shape
    group_size = min(_MAX_GROUP_SIZE, max(1, column_count // (_MIN_GROUPS_PER_NEIGHBOR * k)))
    groups = matrix[:, : column_count // group_size * group_size].reshape(row_count, group_size, -1)
    return np.partition(groups.min(axis=1), k - 1, axis=1)[:, k - 1]


def find_cells_within(matrix: FloatArray, row_limits: FloatArray) -> tuple[IntArray, IntArray]:
    """Return the row and column indices of the values in `matrix` that do not exceed their row's limit."""
    rows, columns = np.divmod(np.flatnonzero(matrix <= row_limits[:, None]), matrix.shape[1])
    return rows, columns
