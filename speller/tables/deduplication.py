"""The clusters of a table after a reviewer's decisions: their numbers, spellings and uncertain links."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from speller.ranking.records.clustering import Clustering, compute_probability
from speller.ranking.records.linker import MIN_CONFIDENCE
from speller.tables.columns import Cells, format_label
from speller.tables.review_file import CANDIDATE_COUNT, Decisions, ReviewFile, ReviewItem, ReviewScope


class Deduplication:
    """Clusters the non-empty `rows`, and applies the decisions in `review_file`."""

    def __init__(
        self,
        rows: Iterable[Cells],
        exact_indexes: Sequence[int],
        min_confidence: float | None,
        review_file: ReviewFile,
    ) -> None:
        self._row_counts = Counter(filter(any, rows))
        threshold = MIN_CONFIDENCE if min_confidence is None else min_confidence
        self._clustering = Clustering(self._row_counts, exact_indexes, threshold)
        self._rows, self._members = self._clustering.rows, self._clustering.members
        self._centers = {member: center for center, members in self._members.items() for member in members}
        positions = {
            format_label(row): position for position, row in enumerate(self._rows) if review_file.rows
        }
        self.decisions = Decisions(review_file, positions.get)
        self._decided_positions = self._apply_decisions()
        self.cluster_count = len(self._members)

    def describe_rows(self) -> dict[Cells, tuple[int, Cells]]:
        """Return each row's cluster number, from 1 in alphabetical order, and its canonical cells."""
        clusters = sorted(
            (self._find_canonical_cells(members), members) for members in self._members.values()
        )
        return {
            self._rows[member]: (number, canonical_cells)
            for number, (canonical_cells, members) in enumerate(clusters, 1)
            for member in members
        }

    def list_review_items(self, scope: ReviewScope) -> list[ReviewItem]:
        """Return the clusters that may belong to a larger one, and the accepted variants in `scope`."""
        items = sorted(self._generate_uncertain_links(), key=lambda item: (-item.row_count, item.value))
        for center, members in sorted(self._members.items()) if scope is ReviewScope.INEXACT else ():
            items += [
                self._create_item(member, {center: self._clustering.compute_log_odds(member, center)})
                for member in members[1:]
                if member not in self._decided_positions
            ]
        return items

    def _apply_decisions(self) -> set[int]:
        """Move each decided row to its target, or to a new cluster. A center takes its cluster along."""
        decisions = {
            position: decision
            for position, row in enumerate(self._rows)
            if (decision := self.decisions.find_decision(row))
        }
        for position, (target,) in sorted(decisions.items(), key=lambda item: item[1].target is not None):
            center = self._centers[position]
            if target is not None and self._centers[target] == center:
                continue
            if position != center:
                self._members[center].remove(position)
                self._members[position], self._centers[position] = [position], position
            if target is not None:
                moved = self._members.pop(position)
                self._members[self._centers[target]] += moved
                self._centers.update(dict.fromkeys(moved, self._centers[target]))
        return set(decisions)

    def _find_canonical_cells(self, members: list[int]) -> Cells:
        """Return the most frequent value of each column. Of tied values, the most typical member's wins."""
        counts: list[Counter[str]] = [Counter() for _ in self._rows[members[0]]]
        for row in map(self._rows.__getitem__, members):
            for column_counts, cell in zip(counts, row, strict=True):
                column_counts[cell] += self._row_counts[row] if cell else 0
        return tuple(max(column_counts, key=column_counts.__getitem__) for column_counts in counts)

    def _generate_uncertain_links(self) -> Iterator[ReviewItem]:
        ranks = {
            center: (sum(self._row_counts[self._rows[member]] for member in members), -center)
            for center, members in self._members.items()
        }
        for center in self._members.keys() - self._decided_positions:
            log_odds: defaultdict[int, list[float]] = defaultdict(list)
            for neighbor, neighbor_log_odds in self._clustering.neighbors[center].items():
                if ranks[self._centers[neighbor]] > ranks[center] and neighbor not in self._decided_positions:
                    log_odds[self._centers[neighbor]].append(neighbor_log_odds)
            if log_odds:
                yield self._create_item(center, {other: max(values) for other, values in log_odds.items()})

    def _create_item(self, position: int, log_odds: dict[int, float]) -> ReviewItem:
        best = sorted(log_odds, key=lambda other: (-log_odds[other], other))[:CANDIDATE_COUNT]
        candidates = [
            (format_label(self._rows[other]), compute_probability(log_odds[other])) for other in best
        ]
        return ReviewItem(
            format_label(self._rows[position]), self._row_counts[self._rows[position]], candidates
        )
