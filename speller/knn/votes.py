"""The vote on one query, for labels of any type."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.voting import tally_votes
from speller.knn.example_store import to_hashable
from speller.knn.voting import WeightedNeighbor, compute_votes, tally_neighbors
from speller.knn.weightings import ListWeighting


class Vote(NamedTuple):
    label: Any
    share: float


class Votes(NamedTuple):
    """The `neighbors` of one query, nearest first, and the label that each one votes for."""

    neighbors: Sequence[WeightedNeighbor]
    labels: Sequence[Any]

    def select_nearest(self, k: int) -> Votes:
        return Votes(self.neighbors[:k], self.labels[:k])

    def tally(self, weighting: ListWeighting, *, smallest_wins: bool = False) -> list[Vote]:
        """Return each label's share, largest first.

        Of tied labels, the one with the nearest neighbor wins, or the smallest one if `smallest_wins`.
        """
        neighbors, labels = self
        if smallest_wins:  # the tally breaks ties by input order
            order = sorted(range(len(labels)), key=lambda index: to_hashable(self.labels[index]))
            votes, labels = compute_votes(neighbors, weighting), [labels[index] for index in order]
            label_ids = vec[i64]([neighbors[index].label for index in order])
            tally = tally_votes(label_ids, vec[float]([votes[index] for index in order]))
        else:
            tally = tally_neighbors(neighbors, weighting)
        if not tally.total:
            raise ValueError("no neighbor has a vote above 0; check the weights and the weighting")
        return [Vote(labels[row], share) for row, share in zip(tally.rows, tally.probabilities, strict=True)]


def compute_weighted_mean(votes: list[Vote]) -> float:
    """Return the mean of the numeric labels in `votes`, weighted by their shares."""
    if not all(isinstance(vote.label, Real) for vote in votes):
        raise ValueError(f"an estimate requires numeric labels, got {[vote.label for vote in votes]}")
    return math.fsum(label * share for label, share in votes)
