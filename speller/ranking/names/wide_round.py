"""The second round, among the candidates of a wide search. It compares names token by token."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from speller.index.vocabulary import Vocabulary
from speller.kernels.network import FeatureVector
from speller.ranking.candidate import Candidate, Query
from speller.ranking.names.name import Name
from speller.ranking.names.name_index import NameIndex
from speller.ranking.names.name_pair import NamePair
from speller.ranking.names.similarity_ranking import SimilarityRanking
from speller.ranking.names.value_conflicts import COMPATIBLE, CONFLICTING
from speller.ranking.names.voting_round import VotingRound

_EFFECTIVE_ALPHABET_SIZE: Final = 15.0  # two random initials are equal once in this many times
_MAX_EXPECTED_COLLISIONS: Final = 0.02  # entries that have the initials of a random acronym


@final
class WideRound(VotingRound):
    """`pairs` has the comparison of each of `candidates` with the query."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        index: NameIndex,
        query: Query,
        candidates: list[Candidate],
        word_flags: i64,
        pairs: list[NamePair],
    ) -> None:
        super().__init__(vocabulary, index, query, candidates, word_flags)
        self._pairs = pairs
        query_coverages = vec[float]([1 - pair.query_residual.compute_idf_ratio() for pair in pairs])
        entry_coverages = vec[float]([1 - pair.entry_residual.compute_idf_ratio() for pair in pairs])
        letter_similarities = vec[float]([1 - pair.letter_distance for pair in pairs])
        self._rankings = [
            SimilarityRanking("cosine_", vec[float]([pair.cosine for pair in pairs]), 0.1),
            SimilarityRanking("query_coverage_", query_coverages, 0.02),
            SimilarityRanking("entry_coverage_", entry_coverages, 0.05),
            SimilarityRanking("letter_similarity_", letter_similarities, 0.05),
        ]

    def apply_rules(self, position: i64) -> int:
        pair = self._pairs[position]
        if pair.shares_only_initials():
            is_query_shorter = len(pair.query.letters) < len(pair.entry.letters)
            is_reliable = self._is_reliable_acronym(pair.query if is_query_shorter else pair.entry)
            return COMPATIBLE if is_reliable else CONFLICTING
        return CONFLICTING if self._has_shorter_alternative(pair) else super().apply_rules(position)

    def add_distance_features(self, features: FeatureVector, position: i64) -> None:
        self._pairs[position].add_distance_features(features)

    def add_prior_features(self, features: FeatureVector, position: i64) -> None:
        super().add_prior_features(features, position)
        for ranking in self._rankings:
            ranking.add_candidate_features(features, position)

    def add_no_match_features(self, features: FeatureVector) -> None:
        super().add_no_match_features(features)
        for ranking in self._rankings:
            ranking.add_top_features(features)

    def _is_reliable_acronym(self, name: Name) -> bool:
        """Return whether `name` is an acronym, and too long for an entry to have its initials by chance."""
        token = name.tokens[0]
        if len(name.tokens) > 1 or (
            not name.is_uppercase and (token.is_english_word or token.is_proper_name)
        ):
            return False
        collision_count = float(self.vocabulary.size) / _EFFECTIVE_ALPHABET_SIZE ** float(token.length)
        return collision_count <= _MAX_EXPECTED_COLLISIONS and not self.is_placeholder()

    def _has_shorter_alternative(self, pair: NamePair) -> bool:
        """Return whether the query lies between the entry of `pair` and another entry that it contains.

        `Republic of the Congo` is as near to `Congo` as it is to `Democratic Republic of the Congo`.
        """
        if pair.query_residual.unmatched_count > 0 or pair.entry_residual.unmatched_count == 0:
            return False
        return any(other.entry_residual.is_exact() for other in self._pairs)
