"""Selection of k by leave-one-out cross-validation."""

from collections.abc import Iterable
from typing import Any

from speller.knn.nearest_neighbors import NearestNeighbors
from speller.knn.votes import Vote, compute_weighted_mean


def choose_k(
    items: Iterable[Any],
    labels: Iterable[Any],
    ks: Iterable[int] | None = None,
    *,
    regression: bool = False,
    **settings: Any,
) -> int:
    """Return the smallest k in `ks` with the fewest leave-one-out errors.

    With `regression`, the error is the squared difference from the label. `ks` defaults to 1 through 2√n
    for n `items`. `settings` are passed to `NearestNeighbors`.
    """
    labels = list(labels)
    model = NearestNeighbors(**settings)
    model.learn_many(items, labels)

    def compute_error(votes: list[Vote], label: Any) -> float:
        return float((compute_weighted_mean(votes) - label) ** 2 if regression else votes[0].label != label)

    votes_by_k = model.leave_one_out(range(1, 2 * model.k + 1) if ks is None else ks)
    return min(votes_by_k, key=lambda k: sum(map(compute_error, votes_by_k[k], labels)))
