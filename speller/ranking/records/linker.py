"""The neighbors of a row among the rows of a table, with the log odds of each."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence

from speller.models.loader import load_weights
from speller.ranking.records.record_index import RecordIndex
from speller.ranking.records.record_scorer import RecordScorer

type Cells = tuple[str, ...]  # normalized; an empty string is a missing value

MIN_CONFIDENCE = 0.6
_MAX_SAMPLE_SIZE = 1000  # rows from which the error rates are estimated


class Linker:
    """Searches the non-empty `rows`. Rows that differ in a column at `exact_indexes` are never neighbors."""

    def __init__(
        self, rows: Sequence[Cells], exact_indexes: Sequence[int] = (), *, is_clustering: bool = False
    ) -> None:
        self.rows = rows
        self.scorer = RecordScorer(list(rows), load_weights("records"), is_clustering)
        self._exact_indexes = exact_indexes
        self.index_rows(range(len(rows)))

    def index_rows(self, positions: Iterable[int]) -> None:
        """Restrict the search to the rows at `positions`."""
        blocks = defaultdict(list)
        for position in positions:
            blocks[self._get_block_key(self.rows[position])].append(position)
        self._indexes = {key: RecordIndex(self.scorer.records, block) for key, block in blocks.items()}

    def estimate_error_rates(self, queries: Iterable[Cells]) -> None:
        """Estimate each column's error rate from a sample of `queries`, whatever their order."""
        if len(self.scorer.columns) == 1:
            return
        pairs = []
        for query in sorted(set(queries), key=_compute_sample_key)[:_MAX_SAMPLE_SIZE]:
            positions = self.find_candidates(query)[:1]
            pairs += [(self.scorer.create_record(query), self.scorer.records[index]) for index in positions]
        self.scorer.estimate_error_rates(pairs)

    def find_candidates(self, query: Cells) -> list[int]:
        """Return the positions of the rows most similar to `query`. In clustering, it is not among them."""
        index = self._indexes.get(self._get_block_key(query))
        positions = index.find_nearest(self.scorer.create_record(query)) if index else []
        if self.scorer.is_clustering:
            return [position for position in positions if self.rows[position] != query]
        return positions

    def find_neighbors(self, query: Cells) -> list[tuple[int, float]]:
        """Return the position and the log odds of each candidate for `query`."""
        record, records = self.scorer.create_record(query), self.scorer.records
        return [
            (position, self.scorer.compute_log_odds(record, records[position]))
            for position in self.find_candidates(query)
        ]

    def _get_block_key(self, cells: Cells) -> Cells:
        return tuple([cells[index].casefold() for index in self._exact_indexes])


def _compute_sample_key(cells: Cells) -> tuple[int, Cells]:
    return zlib.crc32("\t".join(cells).encode(errors="replace")), cells
