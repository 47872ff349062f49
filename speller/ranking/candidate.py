"""The records of one vote: the query, its candidates, and the options that replace parts of the vote."""

from typing import Final, NamedTuple, final

from mypy_extensions import i64, mypyc_attr

from speller.kernels.normalization import fold_key
from speller.knn.protocols import Metric
from speller.knn.voting import WeightedNeighbor
from speller.knn.weightings import ListWeighting

NO_ENTRY: Final = -1


class VoteOptions(NamedTuple):
    """The user's replacements for parts of the trained vote."""

    k: int | None = None
    metric: Metric | None = None
    weighting: ListWeighting | None = None


@final
@mypyc_attr(acyclic=True)
class Query:
    """A word to correct, without any possessive ending that its suggestions keep."""

    def __init__(self, word: str) -> None:
        self.word = word
        self.key = fold_key(word)
        self.has_capitals = word != word.lower()


@final
@mypyc_attr(acyclic=True)
class Candidate(WeightedNeighbor):
    """An entry near a query, a split into two entries, or a generated word that no index holds."""

    def __init__(self, key: str, entry_id: i64, second_entry_id: i64 = NO_ENTRY) -> None:
        super().__init__(entry_id, 0.0, 1.0)
        self.key = key
        self.entry_id = entry_id  # NO_ENTRY for a generated word, which must have its `word` set
        self.second_entry_id = second_entry_id
        self.edit_count: i64 = -1  # from the query's key to this one; negative until it is computed
        self.is_irregular_form = False  # of a query with a regular ending
        # `Ranker.rank` sets these for the nearest candidate of each label.
        self.word = ""  # the label's spelling as listed
        self.probability = 0.0

    def is_split(self) -> bool:
        return self.second_entry_id != NO_ENTRY


@final
@mypyc_attr(acyclic=True)
class Neighborhood:
    """The candidates of one query, nearest first, and the vote for "none of these"."""

    def __init__(self, candidates: list[Candidate], no_match_weight: float) -> None:
        self.candidates = candidates
        self.no_match_weight = no_match_weight


def sort_by_distance(candidates: list[Candidate]) -> None:
    """Sort in place, and stably. For a dozen candidates, insertion is much faster than `list.sort`."""
    for end in range(i64(1), len(candidates)):
        candidate, index = candidates[end], end
        while index > 0 and _is_nearer(candidate, candidates[index - 1]):
            candidates[index] = candidates[index - 1]
            index -= 1
        candidates[index] = candidate


def _is_nearer(first: Candidate, second: Candidate) -> bool:
    """Of two entries at the same distance, the more frequent one comes first."""
    if first.distance != second.distance:
        return first.distance < second.distance
    return 0 <= first.entry_id < second.entry_id
