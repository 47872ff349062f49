"""The weighted tally behind every answer: each neighbor votes for its label, against a null hypothesis."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

# Sums that are equal on paper can differ in their last bits; within this ratio they tie.
_TIE_RATIO: Final = 1 + 1e-12
_MAX_INSERTION_SORT_SIZE: Final = 64


@final
@mypyc_attr(acyclic=True)
class Tally:
    """The result of a vote, with one element for each distinct label, most probable first."""

    def __init__(self, rows: vec[i64], probabilities: vec[float], total: float) -> None:
        self.rows = rows  # index of the label's first neighbor
        self.probabilities = probabilities
        self.total = total  # sum of all votes, including the null vote


def tally_votes(labels: vec[i64], votes: vec[float], null_vote: float = 0.0) -> Tally:
    """Sum `votes` by label. Of tied labels, the one that comes first in `labels` wins.

    `null_vote` is the weight of the hypotheses that no neighbor stands for, such as "no match".
    """
    rows, sums = _sum_by_label(labels, votes)
    total = null_vote
    for vote in sums:
        total += vote
    if len(rows) > _MAX_INSERTION_SORT_SIZE:  # presorting keeps the insertion sort below linear
        order = sorted([(-sums[index], rows[index]) for index in range(len(rows))])
        rows, sums = vec[i64]([row for _, row in order]), vec[float]([-vote for vote, _ in order])
    for end in range(i64(1), len(rows)):
        row, vote = rows[end], sums[end]
        index = end
        while index > 0 and _is_ranked_before(vote, row, sums[index - 1], rows[index - 1]):
            rows[index], sums[index] = rows[index - 1], sums[index - 1]
            index -= 1
        rows[index], sums[index] = row, vote
    if total > 0.0:
        for index in range(len(sums)):
            sums[index] /= total
    return Tally(rows, sums, total)


def _is_ranked_before(vote: float, row: i64, other_vote: float, other_row: i64) -> bool:
    return vote > other_vote * _TIE_RATIO or (row < other_row and vote * _TIE_RATIO >= other_vote)


def _sum_by_label(labels: vec[i64], votes: vec[float]) -> tuple[vec[i64], vec[float]]:
    """Return the first row and the total vote of each label, by way of an open-addressing hash table."""
    mask: i64 = 31
    while mask < 2 * len(labels):
        mask = 2 * mask + 1
    groups = vec[i64]([-1] * (mask + 1))
    rows, sums = vec[i64](capacity=len(labels)), vec[float](capacity=len(labels))
    for row in range(len(labels)):
        slot = labels[row] & mask
        while groups[slot] >= 0 and labels[rows[groups[slot]]] != labels[row]:
            slot = slot + 1 & mask
        if groups[slot] < 0:
            groups[slot] = len(rows)
            rows, sums = append(rows, row), append(sums, 0.0)
        sums[groups[slot]] += votes[row]
    return rows, sums
