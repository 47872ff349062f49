"""The ranker for single words: search the index, measure each candidate, and weight it by its prior."""

from typing import final

from mypy_extensions import i64

from speller.index.vocabulary import Vocabulary
from speller.kernels.pair_features import count_edits
from speller.ranking.candidate import Neighborhood, Query, VoteOptions, sort_by_distance
from speller.ranking.ranker import DEFAULT_SUGGESTION_COUNT, Ranker
from speller.ranking.words.candidate_generator import CandidateGenerator
from speller.ranking.words.distance_model import DistanceModel
from speller.ranking.words.prior_model import NoMatchModel, PriorModel


@final
class WordRanker(Ranker):
    def __init__(
        self,
        vocabulary: Vocabulary,
        options: VoteOptions,
        distance_model: DistanceModel,
        prior_model: PriorModel,
        no_match_model: NoMatchModel,
    ) -> None:
        super().__init__(vocabulary, options)
        self.generator = CandidateGenerator(vocabulary)
        self.distance_model = distance_model
        self.prior_model = prior_model
        self.no_match_model = no_match_model
        self._k: i64 = options.k or 0

    def find_neighbors(self, query: Query, count: i64) -> Neighborhood:
        count = max(max(count, self._k), DEFAULT_SUGGESTION_COUNT) + 1
        candidates = self.generator.generate_candidates(query.key, count)
        if not self.is_trained:  # a candidate's weight is then its count, and a split has none
            candidates = [candidate for candidate in candidates if not candidate.is_split()]
        for candidate in candidates:
            candidate.edit_count = count_edits(query.key, candidate.key)
            candidate.distance = self.distance_model.compute_distance(
                query.key, candidate.key, candidate.edit_count
            )
            if self.is_trained:
                candidate.weight = self.prior_model.compute_weight(query, candidate)
            else:
                candidate.weight = self.vocabulary.get_count(candidate.entry_id)
        sort_by_distance(candidates)
        no_match_weight = self.no_match_model.compute_weight(query) if self.is_trained else 0.0
        return Neighborhood(candidates[: self._k] if self._k else candidates, no_match_weight)
