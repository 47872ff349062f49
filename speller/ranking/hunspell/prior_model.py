"""The trained prior of a candidate in a Hunspell language."""

import math
from typing import Final, final

from speller.kernels.network import FeatureVector, Network
from speller.ranking.candidate import Candidate, Query

_TYPICAL_LOG_COUNT: Final = 8.0  # of a count per billion words
_FREQUENT_LOG_COUNT: Final = 9.0


@final
class HunspellPriorModel:
    """`min_count` is the count of a stem that the language's frequency list lacks."""

    def __init__(self, network: Network, min_count: float, is_german: bool, capitalizes_nouns: bool) -> None:
        self._network = network
        self._min_count = min_count
        self._is_german = is_german
        self._capitalizes_nouns = capitalizes_nouns

    def compute_weight(self, query: Query, candidate: Candidate, count: float) -> float:
        features = self._network.create_features()
        self.add_features(features, query, candidate, count)
        return math.exp(self._network.evaluate(features))

    def add_features(self, features: FeatureVector, query: Query, candidate: Candidate, count: float) -> None:
        """Add the network's inputs to `features`. `count` is 0 for a candidate that no list holds."""
        is_split, has_capitals = candidate.is_split(), candidate.word != candidate.word.lower()
        log_count = math.log(count if is_split else max(count, self._min_count))
        centered_log_count = log_count - _TYPICAL_LOG_COUNT
        centered_length = (min(max(len(query.word), 4), 14) - 8) / 4
        adds_capitals = has_capitals and query.word.islower()
        features.add("log_count", centered_log_count)
        features.add("log_count_in_german", centered_log_count if self._is_german and count > 0.0 else 0.0)
        features.add("log_count_excess", max(log_count - _FREQUENT_LOG_COUNT, 0.0))
        features.add("log_count_by_query_length", centered_log_count * centered_length)
        features.add_flag("is_unlisted", count == 0.0)
        features.add_flag("is_uncounted_stem", 0.0 < count <= self._min_count and not is_split)
        features.add_flag("is_split", is_split)
        features.add_flag("adds_capitals", adds_capitals and not self._capitalizes_nouns)
        features.add_flag("adds_noun_capital", adds_capitals and self._capitalizes_nouns)
        features.add_flag("keeps_capitals", has_capitals and not adds_capitals)
