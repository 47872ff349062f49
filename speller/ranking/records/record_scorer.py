"""The log odds that two rows name the same thing: a prior, plus one term for each column."""

import math
from typing import Final, final

from speller.kernels.network import FeatureVector
from speller.kernels.pair_features import count_edits
from speller.models.loader import Weights
from speller.ranking.records.conflicts import has_conflict
from speller.ranking.records.field import Column, Field
from speller.ranking.records.field_pair import FieldPair
from speller.ranking.records.record_index import Record

CONFLICT_LOG_ODDS: Final = -1.0  # the most that rows with a different valid value can score
_MAX_LOG_ODDS: Final = 40.0
_DISAGREEMENT_MARGIN: Final = 2.5
_IDENTIFICATION_MARGIN: Final = 2.0  # nats of agreement beyond those that single out one row of the list
_MIN_LETTERS_PER_EDIT: Final = 4  # between two swapped cells
_PRIOR_ERROR_RATE: Final = 0.02
_PRIOR_PAIR_COUNT: Final = 50.0


@final
class RecordScorer:
    """Scores pairs of rows by the frequencies in `rows`. `weights` has the networks `column` and `prior`."""

    def __init__(self, rows: list[tuple[str, ...]], weights: Weights, is_clustering: bool) -> None:
        self.columns = [Column([row[index] for row in rows]) for index in range(len(rows[0]))]
        self.records = [self.create_record(row) for row in rows]
        self.is_clustering = is_clustering
        self._log_size = math.log(float(len(rows)))
        self._column_network = weights.get_network("column")
        self._prior_network = weights.get_network("prior")
        self.estimate_error_rates([])

    def create_record(self, row: tuple[str, ...]) -> Record:
        return [column.get_field(row[index]) for index, column in enumerate(self.columns)]

    def estimate_error_rates(self, record_pairs: list[tuple[Record, Record]]) -> None:
        """Estimate how often each column disagrees, in the pairs that the other columns alone identify."""
        errors = dict.fromkeys(self.columns, _PRIOR_ERROR_RATE * _PRIOR_PAIR_COUNT)
        totals = dict.fromkeys(self.columns, _PRIOR_PAIR_COUNT)
        for left, right in record_pairs:
            pairs = self.compare_records(left, right)
            agreeing = [pair for pair in pairs if pair.agrees]
            for pair in pairs:
                surprisals = [other.right.surprisal for other in agreeing if other is not pair]
                if len(surprisals) > 1 and math.fsum(surprisals) > self._log_size + _IDENTIFICATION_MARGIN:
                    totals[pair.column] += 1.0
                    errors[pair.column] += float(not pair.agrees)
        for column in self.columns:
            column.error_rate = errors[column] / totals[column]

    def compare_records(self, left: Record, right: Record) -> list[FieldPair]:
        """Compare the columns in which both rows have a value. Two swapped cells are compared crosswise."""
        right = right.copy()
        for index in range(1, len(left)):
            if _are_swapped(left[index - 1], left[index], right[index - 1], right[index]):
                right[index - 1], right[index] = right[index], right[index - 1]
        pairs = []
        for index, column in enumerate(self.columns):
            left_field, right_field = left[index], right[index]
            if left_field is not None and right_field is not None:
                pairs.append(FieldPair(column, left_field, right_field))
        return pairs

    def add_prior_features(self, features: FeatureVector) -> None:
        is_single_column = len(self.columns) == 1
        features.add("bias", 1.0)
        features.add("log_size", self._log_size / 5)
        features.add_flag("is_clustering", self.is_clustering)
        features.add_flag("is_single_column", is_single_column)
        features.add("single_column_log_size", self._log_size / 5 if is_single_column else 0.0)

    def get_min_log_odds(self, column: Column) -> float:
        """Return the bound on the term of `column`: no disagreement is much rarer than its error rate."""
        return math.log(column.error_rate) - _DISAGREEMENT_MARGIN if len(self.columns) > 1 else -_MAX_LOG_ODDS

    def compute_log_odds(self, left: Record, right: Record) -> float:
        pairs = self.compare_records(left, right)
        if not pairs:
            return -_MAX_LOG_ODDS
        features = self._prior_network.create_features()
        self.add_prior_features(features)
        log_odds = self._prior_network.evaluate(features)
        for pair in pairs:
            features = self._column_network.create_features()
            pair.add_features(features, len(self.columns) == 1, self.is_clustering)
            log_odds += max(self._column_network.evaluate(features), self.get_min_log_odds(pair.column))
        if log_odds > CONFLICT_LOG_ODDS and has_conflict(pairs, self.columns[0]):
            return CONFLICT_LOG_ODDS
        return max(-_MAX_LOG_ODDS, min(log_odds, _MAX_LOG_ODDS))


def _are_swapped(
    first: Field | None, second: Field | None, other_first: Field | None, other_second: Field | None
) -> bool:
    is_crossed = _are_similar(first, other_second) or _are_similar(second, other_first)
    return is_crossed and not (_are_similar(first, other_first) or _are_similar(second, other_second))


def _are_similar(left: Field | None, right: Field | None) -> bool:
    if left is None or right is None or left.is_number or abs(len(left.letters) - len(right.letters)) > 1:
        return False
    return _MIN_LETTERS_PER_EDIT * count_edits(left.letters, right.letters) < len(left.letters)
