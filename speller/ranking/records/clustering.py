"""Groups the rows of one table by a nearest-neighbor vote.

Rows are visited from the most typical to the least. Each joins the cluster that wins the vote of its visited
neighbors, provided that it also matches that cluster's members, which prevents chaining. The next round
repeats this with one center for each cluster, since many variants of a name crowd out its other neighbors.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from librt.vecs import vec
from mypy_extensions import i64

from speller import progress
from speller.kernels.voting import tally_votes
from speller.ranking.records.linker import Cells, Linker
from speller.ranking.records.record_scorer import CONFLICT_LOG_ODDS
from speller.ranking.unit_symbols import fold_case

_ROUND_COUNT = 3
_MIN_NEIGHBOR_LOG_ODDS = -2.5  # a less likely neighbor neither votes nor is offered for review
_MIN_MEMBER_LOG_ODDS = -4.0
_MAX_VETO_RATIO = 0.15
_MIN_MEAN_PROBABILITY = 0.5
_MAX_CHECKED_MEMBERS = 8
_MAX_CHECKED_JOINING_MEMBERS = 3
_ROWS_PER_PROGRESS_REPORT = 2000


class Clustering:
    """The clusters of the distinct rows in `row_counts`, which are sorted so that their order has no effect.

    Attributes:
        rows: The sorted rows. A position is an index into them.
        members: By the position of a cluster's center, the positions of its rows, the center first.
        neighbors: By position, the log odds of each plausible neighbor.
    """

    def __init__(
        self, row_counts: Mapping[Cells, int], exact_indexes: Sequence[int], min_confidence: float
    ) -> None:
        self.rows = sorted(row_counts)
        self.members = {position: [position] for position in range(len(self.rows))}
        self.neighbors: defaultdict[int, dict[int, float]] = defaultdict(dict)
        self._counts = [row_counts[row] for row in self.rows]
        self._min_confidence = min_confidence
        if self.rows:
            self._linker = Linker(self.rows, exact_indexes, is_clustering=True)
            self._linker.estimate_error_rates(self.rows)
            self._merge_case_variants()
            self._run_rounds()

    def compute_log_odds(self, first: int, second: int) -> float:
        scorer, known = self._linker.scorer, self.neighbors[first].get(second)
        return (
            scorer.compute_log_odds(scorer.records[first], scorer.records[second]) if known is None else known
        )

    def _merge_case_variants(self) -> None:
        centers: dict[Cells, int] = {}
        for position in sorted(self.members, key=lambda position: -self._counts[position]):
            center = centers.setdefault(tuple(map(fold_case, self.rows[position])), position)
            if center != position:
                self.members[center] += self.members.pop(position)

    def _run_rounds(self) -> None:
        queries = sorted(self.members)
        for _ in range(_ROUND_COUNT):
            if len(self.members) < len(self.rows):
                self._linker.index_rows(sorted(self.members))
            self._find_neighbors(queries)
            if not (queries := self._merge_clusters()):
                break

    def _find_neighbors(self, positions: list[int]) -> None:
        for index, position in enumerate(positions, 1):
            for other in self._linker.find_candidates(self.rows[position]):
                if (log_odds := self.compute_log_odds(position, other)) >= _MIN_NEIGHBOR_LOG_ODDS:
                    self.neighbors[position][other] = self.neighbors[other][position] = log_odds
            if index % _ROWS_PER_PROGRESS_REPORT == 0:
                progress.report("Clustering", index / len(positions))
        progress.report("Clustering", 1.0)

    def _merge_clusters(self) -> list[int]:
        """Let each cluster vote, and return the centers of those that grew."""
        centers: dict[int, int] = {}  # by visited position
        grown = set()
        for position in sorted(self.members, key=self._compute_priority):
            center = self._vote_for_cluster(position, centers)
            centers.update(dict.fromkeys(self.members[position], center))
            if center != position:
                self.members[center] += self.members.pop(position)
                grown.add(center)
        return sorted(grown)

    def _compute_priority(self, position: int) -> tuple[int, int, float, int]:
        """Return a sort key. A row with empty cells comes late, because it can match distinct things."""
        row_count = sum(self._counts[member] for member in self.members[position])
        centrality = math.fsum(map(compute_probability, self.neighbors[position].values()))
        return self.rows[position].count(""), -row_count, -centrality, position

    def _vote_for_cluster(self, position: int, centers: dict[int, int]) -> int:
        """Return the center of the cluster that `position` joins, or else `position`."""
        voters = [
            (centers[other], odds) for other, odds in self.neighbors[position].items() if other in centers
        ]
        eligible = {center for center in dict(voters) if self._are_compatible(position, center)}
        labels = [center for center, _ in voters if center in eligible]
        if not labels:
            return position
        votes = [math.exp(log_odds) for center, log_odds in voters if center in eligible]
        tally = tally_votes(vec[i64](labels), vec[float](votes), 1.0)
        return labels[tally.rows[0]] if tally.probabilities[0] >= self._min_confidence else position

    def _are_compatible(self, position: int, center: int) -> bool:
        """Return whether the members of two clusters match on average, with no conflict but an outlier's."""
        members = self.members[center]
        log_odds = [
            self.compute_log_odds(first, second)
            for first in self.members[position][:_MAX_CHECKED_JOINING_MEMBERS]
            for second in members[:: math.ceil(len(members) / _MAX_CHECKED_MEMBERS)]
        ]
        vetoes = [value < _MIN_MEMBER_LOG_ODDS or value == CONFLICT_LOG_ODDS for value in log_odds]
        if vetoes[0] or fmean(vetoes) > _MAX_VETO_RATIO:  # the first pair is the two centers
            return False
        return fmean(map(compute_probability, log_odds)) >= min(self._min_confidence, _MIN_MEAN_PROBABILITY)


def compute_probability(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
