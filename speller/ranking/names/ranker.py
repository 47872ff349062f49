"""The vote on a name, in two rounds.

The first round, which is far cheaper, is among the entries within one edit. An entry that beats "no match"
there keeps its rank and probability, however many suggestions are requested. The second round is among the
candidates of a wide search.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from speller.index.vocabulary import Vocabulary
from speller.kernels.inverted_index import TermVector
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.models.loader import Weights, load_weights
from speller.ranking.candidate import Candidate, Neighborhood, Query, VoteOptions, sort_by_distance
from speller.ranking.names.candidate_generator import NameCandidateGenerator
from speller.ranking.names.edit_features import MAX_TYPO_EDITS
from speller.ranking.names.name import Name, NameAnalyzer
from speller.ranking.names.name_index import NameIndex
from speller.ranking.names.name_pair import NamePair
from speller.ranking.names.one_edit_round import OneEditRound
from speller.ranking.names.tokenizer import TokenizedName, tokenize_name
from speller.ranking.names.voting_round import RoundModel, VotingRound
from speller.ranking.names.wide_round import WideRound
from speller.ranking.ranker import Ranker
from speller.ranking.words.distance_model import GeneralDistanceModel

ONE_EDIT_PREFIX: Final = "one_edit_"  # of the names of each round's networks
WIDE_PREFIX: Final = "wide_"
_MAX_WORD_DISTANCE: Final = 25.0
# If two entries win the first round, "no match" gains this fraction of the second one's vote.
_AMBIGUITY_WEIGHT: Final = 0.5


@final
class NameRanker(Ranker):
    """`weights` has the networks `distance`, `prior` and `no_match` of each round."""

    def __init__(self, vocabulary: Vocabulary, options: VoteOptions, weights: Weights) -> None:
        super().__init__(vocabulary, options)
        index, auxiliary_lists = NameIndex(vocabulary), load_auxiliary_lists()
        self._index = index
        self._auxiliary_lists = auxiliary_lists
        self._generator = NameCandidateGenerator(vocabulary, index)
        self._analyzer = NameAnalyzer(vocabulary, index, auxiliary_lists)
        self._word_model = GeneralDistanceModel(load_weights("general").get_network("distance"))
        self._one_edit_model = RoundModel(weights, ONE_EDIT_PREFIX)
        self._wide_model = RoundModel(weights, WIDE_PREFIX)
        self._k: i64 = options.k or 0

    def find_neighbors(self, query: Query, count: i64) -> Neighborhood:
        candidates = self._generator.find_within_one_edit(query)
        first = _score_round(self._build_one_edit_round(query, candidates), self._one_edit_model)
        votes = vec[float]() if self._k else self._list_winning_votes(query, first)
        neighborhood = first
        if len(votes) < count:
            second = _score_round(
                self._build_wide_round(query, candidates, self._k or count), self._wide_model
            )
            if self._k:
                second.candidates = second.candidates[: self._k]
            neighborhood = self._merge_rounds(first, second) if len(votes) > 0 else second
        if len(votes) > 1:
            neighborhood.no_match_weight += _AMBIGUITY_WEIGHT * votes[1]
        return neighborhood

    def build_rounds(self, query: Query) -> dict[str, VotingRound | None]:
        """Return the unscored rounds of `query` by prefix, for training. An empty round is None."""
        candidates = self._generator.find_within_one_edit(query)
        return {
            ONE_EDIT_PREFIX: self._build_one_edit_round(query, candidates),
            WIDE_PREFIX: self._build_wide_round(query, candidates, 1),
        }

    def _build_one_edit_round(self, query: Query, candidates: list[Candidate]) -> VotingRound | None:
        if not candidates:
            return None
        word_flags = self._auxiliary_lists.get_flags(query.key)
        return OneEditRound(self.vocabulary, self._index, query, candidates, word_flags)

    def _build_wide_round(
        self, query: Query, one_edit_candidates: list[Candidate], count: i64
    ) -> VotingRound | None:
        tokenized = tokenize_name(query.key)
        vector = self._index.vectorize_name(tokenized)
        candidates = self._generator.generate_candidates(query, tokenized, vector, one_edit_candidates, count)
        if not candidates:
            return None
        name = self._analyzer.analyze_query(query, tokenized)
        pairs = [self._compare_names(name, tokenized, vector, candidate) for candidate in candidates]
        word_flags = self._auxiliary_lists.get_flags(query.key)
        return WideRound(self.vocabulary, self._index, query, candidates, word_flags, pairs)

    def _compare_names(
        self, name: Name, tokenized: TokenizedName, vector: TermVector, candidate: Candidate
    ) -> NamePair:
        edit_count, word_distance = candidate.edit_count, _MAX_WORD_DISTANCE
        if edit_count <= MAX_TYPO_EDITS:
            word_distance = min(
                word_distance, self._word_model.compute_distance(name.key, candidate.key, edit_count)
            )
        dot_product, squared_norm = self._index.compare_terms(
            tokenized, vector, candidate.entry_id, candidate.key
        )
        coverages = dot_product / vector.squared_norm, dot_product / squared_norm
        return NamePair(name, self._analyzer.analyze_entry(candidate), edit_count, word_distance, coverages)

    def _list_winning_votes(self, query: Query, neighborhood: Neighborhood) -> vec[float]:
        """Return the vote of each label that beats "no match", highest first."""
        candidates = neighborhood.candidates
        if len(candidates) > 1:
            self.assign_labels(query, candidates)
            tally = self.tally_voters(neighborhood)
            votes = vec[float]([probability * tally.total for probability in tally.probabilities])
        else:  # the usual case needs no labels
            votes = vec[float]([item.weight * math.exp(-item.distance) for item in candidates])
        return vec[float]([vote for vote in votes if vote > neighborhood.no_match_weight])

    def _merge_rounds(self, first: Neighborhood, second: Neighborhood) -> Neighborhood:
        """Divide the no-match vote of the `first` round among the other entries of the `second`."""
        vocabulary = self.vocabulary
        first_labels = [vocabulary.get_label(candidate.entry_id) for candidate in first.candidates]
        second.candidates = [
            candidate
            for candidate in second.candidates
            if vocabulary.get_label(candidate.entry_id) not in first_labels
        ]
        scale = first.no_match_weight / self.tally_voters(second).total
        for candidate in second.candidates:
            candidate.weight *= scale
        candidates = first.candidates + second.candidates
        sort_by_distance(candidates)
        return Neighborhood(candidates, second.no_match_weight * scale)


def _score_round(voting_round: VotingRound | None, model: RoundModel) -> Neighborhood:
    return Neighborhood([], 1.0) if voting_round is None else voting_round.score_candidates(model)
