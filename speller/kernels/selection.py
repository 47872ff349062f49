"""Top-k selection of scored ids."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

_ID_BITS: Final = 32
_ID_MASK: Final = (1 << _ID_BITS) - 1


@final
@mypyc_attr(acyclic=True)
class TopEntries:
    """The `capacity` entries with the highest scores, best first. Of equal scores, the lowest id wins."""

    def __init__(self, capacity: i64) -> None:
        self._sort_keys = vec[i64]([0] * capacity)  # each a negated score, followed by an id
        self.size: i64 = 0

    def add_entry(self, entry_id: i64, score: i64) -> None:
        sort_keys, sort_key = self._sort_keys, -score * (1 << _ID_BITS) + entry_id
        if self.size < len(sort_keys):
            self.size += 1
        elif sort_key >= sort_keys[self.size - 1]:
            return
        index = self.size - 1
        while index > 0 and sort_keys[index - 1] > sort_key:
            sort_keys[index] = sort_keys[index - 1]
            index -= 1
        sort_keys[index] = sort_key

    def get_entry_id(self, rank: i64) -> i64:
        return self._sort_keys[rank] & _ID_MASK

    def get_score(self, rank: i64) -> i64:
        return -(self._sort_keys[rank] >> _ID_BITS)

    def list_entry_ids(self) -> vec[i64]:
        return vec[i64]([self.get_entry_id(rank) for rank in range(self.size)])
