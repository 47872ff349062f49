"""The comparison of a query with one entry. Its features are the inputs of the distance network."""

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from speller.kernels.network import FeatureVector
from speller.kernels.pair_features import count_indels
from speller.kernels.token_alignment import align_tokens
from speller.ranking.names.edit_features import add_edit_features
from speller.ranking.names.name import Name
from speller.ranking.names.residual import Residual, add_minimum_features

_MAX_JOINED_DISTANCE: Final = 0.25  # joined tokens with a higher letter distance are an acronym


@final
@mypyc_attr(acyclic=True)
class NamePair:
    """`word_distance` is the word ranker's distance between the keys.

    `coverages` are the fractions of the squared TF-IDF norms of `query` and `entry` that they share.
    """

    def __init__(
        self, query: Name, entry: Name, edit_count: i64, word_distance: float, coverages: tuple[float, float]
    ) -> None:
        self.query = query
        self.entry = entry
        self.edit_count = edit_count
        self.word_distance = word_distance
        self._coverages = coverages
        self.cosine = math.sqrt(coverages[0] * coverages[1])
        letter_count: i64 = len(query.letters) + len(entry.letters)
        self.letter_distance = float(count_indels(query.letters, entry.letters)) / float(letter_count)
        alignment = align_tokens(query.tokens, entry.tokens)
        self.is_reordered = alignment.is_reordered
        self.query_residual = Residual(query.tokens, query.main_count, alignment.left_matches)
        self.entry_residual = Residual(entry.tokens, entry.main_count, alignment.right_matches)

    def shares_only_initials(self) -> bool:
        query, entry = self.query_residual, self.entry_residual
        if query.spelled_count + entry.spelled_count > 0 or self.edit_count <= 1:
            return False
        return query.joined_count + query.initial_count > 0 and self.letter_distance > _MAX_JOINED_DISTANCE

    def add_distance_features(self, features: FeatureVector) -> None:
        query_residual = self.query_residual
        features.add("bias", 1.0)
        features.add("word_distance", self.word_distance / 5)
        features.add("cosine", self.cosine)
        features.add("letter_distance", self.letter_distance)
        features.add_flag("has_same_letters", self.letter_distance == 0.0)
        features.add_flag("has_same_tokens", query_residual.is_exact() and self.entry_residual.is_exact())
        features.add_flag("is_reordered", self.is_reordered)
        features.add("log_matched_idf", math.log(1.0 + query_residual.matched_idf))
        features.add("max_matched_idf", query_residual.max_matched_idf)
        features.add("max_matched_non_english_idf", query_residual.max_matched_non_english_idf)
        add_edit_features(features, self.query.key, self.entry.key, self.edit_count)
        features.prefix = "query_"
        features.add("term_coverage", self._coverages[0])
        self._add_side_features(features, self.query, self.entry, query_residual)
        features.prefix = "entry_"
        features.add("term_coverage", self._coverages[1])
        self._add_side_features(features, self.entry, self.query, self.entry_residual)
        features.prefix = "both_"
        add_minimum_features(features, query_residual, self.entry_residual)

    def _add_side_features(
        self, features: FeatureVector, name: Name, other: Name, residual: Residual
    ) -> None:
        features.add_flag("has_unmatched_acronym", any(text not in other.letters for text in name.acronyms))
        residual.add_features(features)
