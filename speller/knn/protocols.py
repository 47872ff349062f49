"""The pluggable parts of a nearest-neighbor vote."""

from collections.abc import Callable
from numbers import Integral
from typing import Any

# A distance between two items: not negative, and 0 for equal items.
type Metric = Callable[[Any, Any], float]
# Maps a numpy array of one query's distances, nearest first, to one vote for each.
type Weighting = Callable[[Any], Any]


def validate_k(k: int) -> int:
    """Return the neighbor count `k` as an int, or raise ValueError."""
    if not isinstance(k, Integral) or k < 1:
        raise ValueError(f"k must be an integer of at least 1, got {k!r}")
    return int(k)
