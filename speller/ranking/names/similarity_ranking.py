"""How the candidates of one query compare with each other by one measure of similarity."""

import math
from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from speller.kernels.network import FeatureVector


@final
@mypyc_attr(acyclic=True)
class SimilarityRanking:
    """The three highest of `similarities`, which are not negative, and a soft count of the near ties.

    If several entries differ from a query in the same way, the query is probably another name of their
    kind. Similarities within about `tie_width` of the highest count as ties. Features start with `prefix`.
    """

    def __init__(self, prefix: str, similarities: vec[float], tie_width: float) -> None:
        first = second = third = 0.0
        for similarity in similarities:
            if similarity > first:
                first, second, third = similarity, first, second
            elif similarity > second:
                second, third = similarity, second
            elif similarity > third:
                third = similarity
        tie_count = 0.0
        for similarity in similarities:
            tie_count += math.exp((similarity - first) / tie_width) if similarity < first else 1.0
        self._prefix = prefix
        self._similarities = similarities
        self._first, self._second, self._third = first, second, third
        self._log_tie_count = math.log(tie_count)

    def add_candidate_features(self, features: FeatureVector, index: i64) -> None:
        similarity = self._similarities[index]
        best_other = self._second if similarity == self._first else self._first
        features.prefix = self._prefix
        features.add("value", similarity)
        features.add("margin", 3 * (similarity - best_other))
        features.add_flag("is_best", similarity > best_other)
        features.add("log_tie_count", self._log_tie_count)

    def add_top_features(self, features: FeatureVector) -> None:
        features.prefix = self._prefix
        features.add("first", self._first)
        features.add("second", self._second)
        features.add("third", self._third)
