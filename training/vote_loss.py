"""The loss of a nearest-neighbor vote: softmax cross-entropy over the candidates and a null hypothesis."""

from collections.abc import Sequence
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive

from training.arrays import BoolArray, FloatArray, IntArray, Tensor

MIN_VOTE = 1e-100  # keeps the logarithm finite when a vote underflows


class VoteBatch(NamedTuple):
    """The candidates of a batch of queries, concatenated. Each field has one element for each candidate."""

    candidate_rows: IntArray  # rows in the candidate feature matrices
    query_positions: IntArray  # positions of the candidates' queries in the batch
    is_expected: BoolArray

    def compute_losses(self, candidate_scores: Tensor, null_scores: Tensor) -> Tensor:
        """Return the negative log probability of the expected answer to each query.

        Args:
            candidate_scores: The log vote of each candidate.
            null_scores: The log vote of each query's null hypothesis, which is the expected answer if no
                candidate is.
        """
        query_count = len(null_scores)
        votes, null_votes = anp.exp(candidate_scores), anp.exp(null_scores)
        is_null_expected = np.bincount(self.query_positions, self.is_expected, query_count) == 0
        total_votes = sum_segments(votes, self.query_positions, query_count) + null_votes
        expected_votes = sum_segments(votes * self.is_expected, self.query_positions, query_count)
        expected_votes = expected_votes + null_votes * is_null_expected
        return anp.log(total_votes + MIN_VOTE) - anp.log(expected_votes + MIN_VOTE)


class VoteLabels:
    """The labels of a sequence of queries, each of which has any number of candidates.

    Candidate rows are numbered consecutively across queries, in the order in which they were added.
    """

    def __init__(self, is_expected: Sequence[Sequence[bool]]) -> None:
        """`is_expected[query][candidate]` is true if that candidate is a correct answer to that query."""
        self._candidate_counts = np.array([len(labels) for labels in is_expected], int)
        self._first_rows = self._candidate_counts.cumsum() - self._candidate_counts
        self._is_expected = np.array([*labels for labels in is_expected], bool)

    def get_batch(self, query_indexes: IntArray) -> VoteBatch:
        """Return the candidates of the queries at `query_indexes`."""
        counts = self._candidate_counts[query_indexes]
        row_offsets = self._first_rows[query_indexes] - (counts.cumsum() - counts)
        rows = row_offsets.repeat(counts) + np.arange(counts.sum())
        return VoteBatch(rows, np.arange(len(counts)).repeat(counts), self._is_expected[rows])


def _compute_segment_sums(values: FloatArray, segment_ids: IntArray, segment_count: int) -> Tensor:
    """Return the sum of the `values` that have each segment id."""
    return np.bincount(segment_ids, values, segment_count).astype(float)


sum_segments = primitive(_compute_segment_sums)
defvjp(sum_segments, lambda _sums, _values, segment_ids, _count: lambda gradient: gradient[segment_ids])
