"""k-nearest-neighbor search, classification and regression over items of any type."""

import math
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from speller.knn.brute_force import SearchResult
from speller.knn.dataframes import ColumnNames, extract_rows
from speller.knn.example_store import ExampleStore
from speller.knn.metrics import STRING_METRICS, resolve_metric
from speller.knn.protocols import Metric, Weighting, validate_k
from speller.knn.vector_metrics import VECTOR_METRICS, Minkowski
from speller.knn.votes import Vote, Votes, compute_weighted_mean
from speller.knn.voting import WeightedNeighbor
from speller.knn.weightings import resolve_weighting

_NO_LABEL = sentinel("_NO_LABEL")  # None is a valid label


class Neighbor(NamedTuple):
    item: Any
    label: Any
    distance: float


class NearestNeighbors:
    """An exact k-nearest-neighbor model. `k` defaults to about √n for n examples, and may exceed n."""

    def __init__(
        self,
        k: int | None = None,
        metric: str | Metric = "euclidean",
        weighting: str | Weighting = "uniform",
        ties: Literal["nearest", "smallest"] = "nearest",
        *,
        standardise: bool = False,
    ) -> None:
        self._k = None if k is None else validate_k(k)
        metric = resolve_metric(metric, {**VECTOR_METRICS, **STRING_METRICS})
        self._weighting = resolve_weighting(weighting)
        if ties not in ("nearest", "smallest"):
            raise ValueError(f"ties must be 'nearest' or 'smallest', got {ties!r}")
        if standardise and not isinstance(metric, Minkowski):
            raise ValueError("standardise=True requires a Minkowski metric, such as 'euclidean'")
        self._smallest_wins = ties == "smallest"
        self._examples = ExampleStore(metric, standardise)
        self._columns: ColumnNames = None

    def __len__(self) -> int:
        return len(self._examples)

    @property
    def k(self) -> int:
        return self._k or max(1, round(math.sqrt(len(self))))

    def learn(self, item: Any, label: Any = _NO_LABEL, weight: float = 1) -> None:
        """Add one example. `label` defaults to `item`, and `weight` multiplies the example's vote."""
        self.learn_many([item], None if label is _NO_LABEL else [label], [weight])

    def learn_many(
        self,
        items: Iterable[Any],
        labels: Iterable[Any] | None = None,
        weights: Iterable[float] | None = None,
    ) -> None:
        """Add an example for each of `items`. If any example is invalid, none is added."""
        items, columns = extract_rows(items, self._columns)
        if labels is None:
            labels = items
        labels = labels.tolist() if hasattr(labels, "tolist") else list(labels)
        weights = [1.0] * len(items) if weights is None else list(map(float, weights))
        if not len(items) == len(labels) == len(weights):
            raise ValueError(f"got {len(items)} items, {len(labels)} labels and {len(weights)} weights")
        for weight in weights:
            if not 0 <= weight < math.inf:
                raise ValueError(f"weight must be finite and not negative, got {weight}")
        self._examples.add_examples(items, labels, weights)
        self._columns = columns

    def forget(self, item: Any) -> int:
        """Remove every example of `item`, and return the number removed."""
        return self._examples.remove_item(*self._extract_rows([item]))

    def neighbors(self, query: Any, *, k: int | None = None) -> list[Neighbor]:
        """Return the `k` examples nearest to `query`, sorted by distance and then by insertion order."""
        return self.neighbors_many([query], k=k)[0]

    def within(self, query: Any, radius: float) -> list[Neighbor]:
        """Return every example at a distance of at most `radius` from `query`, sorted like `neighbors`."""
        return self.within_many([query], radius)[0]

    def vote(self, query: Any, *, k: int | None = None) -> list[Vote]:
        """Return each label's share of the vote on `query`, largest first."""
        return self.vote_many([query], k=k)[0]

    def classify(self, query: Any, *, k: int | None = None) -> Any:
        """Return the label that wins the vote on `query`."""
        return self.classify_many([query], k=k)[0]

    def estimate(self, query: Any, *, k: int | None = None) -> float:
        """Return the mean of the numeric labels of the neighbors of `query`, weighted by their votes."""
        return self.estimate_many([query], k=k)[0]

    def neighbors_many(self, queries: Iterable[Any], *, k: int | None = None) -> list[list[Neighbor]]:
        return list(map(self._create_neighbors, self._find_nearest(queries, k)))

    def within_many(self, queries: Iterable[Any], radius: float) -> list[list[Neighbor]]:
        if not radius >= 0:
            raise ValueError(f"radius must not be negative or NaN, got {radius}")
        results = self._examples.find_within(self._extract_rows(queries), radius)
        return list(map(self._create_neighbors, results))

    def vote_many(self, queries: Iterable[Any], *, k: int | None = None) -> list[list[Vote]]:
        return [self._tally_votes(self._collect_votes(result)) for result in self._find_nearest(queries, k)]

    def classify_many(self, queries: Iterable[Any], *, k: int | None = None) -> list[Any]:
        return [votes[0].label for votes in self.vote_many(queries, k=k)]

    def estimate_many(self, queries: Iterable[Any], *, k: int | None = None) -> list[float]:
        return list(map(compute_weighted_mean, self.vote_many(queries, k=k)))

    def leave_one_out(self, ks: Iterable[int]) -> dict[int, list[list[Vote]]]:
        """Return, for each k in `ks`, the vote on each example by its k nearest other examples."""
        votes_by_k: dict[int, list[list[Vote]]] = {k: [] for k in sorted(map(validate_k, ks))}
        if len(self) < 2 or not votes_by_k:
            raise ValueError("leave-one-out requires at least two examples and one value in ks")
        results = self._examples.find_nearest(self._examples.get_metric_inputs(), max(votes_by_k) + 1)
        for query_index, result in enumerate(results):
            votes = self._collect_votes([neighbor for neighbor in result if neighbor[0] != query_index])
            for k, tallies in votes_by_k.items():
                tallies.append(self._tally_votes(votes.select_nearest(k)))
        return votes_by_k

    def _extract_rows(self, queries: Iterable[Any]) -> list[Any]:
        return extract_rows(queries, self._columns)[0]

    def _find_nearest(self, queries: Iterable[Any], k: int | None) -> list[SearchResult]:
        return self._examples.find_nearest(
            self._extract_rows(queries), self.k if k is None else validate_k(k)
        )

    def _create_neighbors(self, result: SearchResult) -> list[Neighbor]:
        items, labels = self._examples.items, self._examples.labels
        return [Neighbor(items[index], labels[index], distance) for index, distance in result]

    def _collect_votes(self, result: SearchResult) -> Votes:
        label_ids, weights = self._examples.label_ids, self._examples.weights
        return Votes(
            [WeightedNeighbor(label_ids[index], distance, weights[index]) for index, distance in result],
            [self._examples.labels[index] for index, _ in result],
        )

    def _tally_votes(self, votes: Votes) -> list[Vote]:
        return votes.tally(self._weighting, smallest_wins=self._smallest_wins)
