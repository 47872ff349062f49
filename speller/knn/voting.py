"""The distance-weighted vote, which `NearestNeighbors` and every spelling ranker share."""

import math
from collections.abc import Sequence

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from speller.kernels.voting import Tally, tally_votes
from speller.knn.weightings import ListWeighting


@mypyc_attr(acyclic=True)
class WeightedNeighbor:
    """An example near a query. `label` identifies its class, and `weight` multiplies its vote."""

    def __init__(self, label: i64, distance: float, weight: float) -> None:
        self.label = label
        self.distance = distance
        self.weight = weight


def compute_votes(neighbors: Sequence[WeightedNeighbor], weighting: ListWeighting | None) -> vec[float]:
    """Return the vote of each of `neighbors`, which are sorted by distance.

    Without a `weighting`, a distance is a negative log likelihood, so a vote is a prior times a likelihood.
    """
    if weighting is None:
        return vec[float]([neighbor.weight * math.exp(-neighbor.distance) for neighbor in neighbors])
    factors = weighting([neighbor.distance for neighbor in neighbors])
    return vec[float]([neighbors[index].weight * factor for index, factor in enumerate(factors)])


def tally_neighbors(
    neighbors: Sequence[WeightedNeighbor], weighting: ListWeighting | None, null_vote: float = 0.0
) -> Tally:
    """Return each label's probability. `null_vote` is the vote for "none of these"."""
    labels = vec[i64]([neighbor.label for neighbor in neighbors])
    return tally_votes(labels, compute_votes(neighbors, weighting), null_vote)
