"""Merging the hits of several key schemes."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class HitCounter:
    """The distinct entries among at most `capacity` hits, in order of first hit, with their hit counts."""

    def __init__(self, capacity: i64) -> None:
        mask: i64 = 15
        while mask < 3 * capacity:
            mask = 2 * mask + 1
        self._rows = vec[i32]([-1] * (mask + 1))  # an open-addressing hash table
        self._entry_ids = vec[i64]([0] * capacity)
        self.counts = vec[i64]([0] * capacity)
        self.size: i64 = 0

    def get_entry_ids(self, start: i64 = 0) -> vec[i64]:
        return self._entry_ids[start : self.size]

    def add_hits(self, hits: vec[i64]) -> None:
        rows, entry_ids, counts, size = self._rows, self._entry_ids, self.counts, self.size
        mask = len(rows) - 1
        for entry_id in hits:
            slot = entry_id * 0x9E3779B1 >> 16 & mask
            # An empty slot stands for the next free row, so that a new entry needs no unpredictable branch.
            entry_ids[size] = entry_id
            row = _resolve_row(rows[slot], size)
            while entry_ids[row] != entry_id:
                slot = slot + 1 & mask
                row = _resolve_row(rows[slot], size)
            rows[slot] = i32(row)
            counts[row] += 1
            size += i64(row == size)
        self.size = size


def _resolve_row(row: i32, free_row: i64) -> i64:
    return i64(row) + (free_row + 1 & i64(row) >> 31)
