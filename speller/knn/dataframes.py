"""Conversion of data frames to rows, with columns matched by name."""

from collections.abc import Iterable
from typing import Any

import numpy as np

type ColumnNames = list[Any] | None


def extract_rows(items: Iterable[Any], columns: ColumnNames) -> tuple[list[Any], ColumnNames]:
    """Return a copy of `items` with their fields in the order of `columns`, and the column names.

    If `columns` is None, the column names are those of `items`, or None if `items` has none.
    """
    if hasattr(items, "columns"):
        names = list(items.columns)
        columns = columns or names
        return list(np.array(items)[:, _find_column_indices(names, columns)]), columns
    rows = list(np.array(items) if hasattr(items, "__array__") else items)
    for index, row in enumerate(rows):
        # A pandas Series is matched by name, unless it has the default integer index.
        if hasattr(row, "iloc") and (names := list(row.index)) != list(range(len(names))):
            columns = columns or names
            rows[index] = row.iloc[_find_column_indices(names, columns)]
    return rows, columns


def _find_column_indices(names: list[Any], expected_names: list[Any]) -> list[int]:
    """Return the index in `names` of each of `expected_names`."""
    if names == expected_names:
        return list(range(len(names)))
    indices = {name: index for index, name in enumerate(names)}
    if not (len(names) == len(expected_names) == len(indices) and indices.keys() == set(expected_names)):
        raise ValueError(f"expected the columns {expected_names} in any order, got {names}")
    return [indices[name] for name in expected_names]
