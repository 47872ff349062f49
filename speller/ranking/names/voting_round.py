"""One round of the vote on a name. A subclass supplies the features, and three networks give the votes."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.index.dictionary_index import ALTERNATE_KEY, ALTERNATE_NAME
from speller.index.vocabulary import Vocabulary
from speller.kernels.auxiliary_lists import CURRENT, ENGLISH, NAME
from speller.kernels.network import FeatureVector
from speller.kernels.pair_features import count_edits
from speller.models.loader import Weights
from speller.ranking.candidate import Candidate, Neighborhood, Query, sort_by_distance
from speller.ranking.names.name_index import NameIndex
from speller.ranking.names.value_conflicts import CONFLICTING, EQUIVALENT, compare_values

# Odds against "no match".
_MIN_CHECKED_ODDS: Final = 0.2  # the rules are too slow to apply to every candidate
_MAX_CONFLICTING_ODDS: Final = 0.5
_MIN_EQUIVALENT_ODDS: Final = 9.0
_MAX_FOLDED_EDITS: Final = 2
_RELIABLE_MODEL_SIZE: Final = 5000.0  # a shorter list gives a poor trigram model, so surprisal is scaled down
_PLACEHOLDERS: Final = frozenset("tba tbc tbd n/a n.a. na nan nil none null unknown other".split())


@final
class RoundModel:
    """The networks of `weights` whose names start with `prefix`."""

    def __init__(self, weights: Weights, prefix: str) -> None:
        self.distance = weights.get_network(prefix + "distance")
        self.prior = weights.get_network(prefix + "prior")
        self.no_match = weights.get_network(prefix + "no_match")


class VotingRound:
    """`candidates` is not empty, and `word_flags` are the flags of the query's key in the auxiliary lists."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        index: NameIndex,
        query: Query,
        candidates: list[Candidate],
        word_flags: i64,
    ) -> None:
        self.vocabulary = vocabulary
        self.index = index
        self.query = query
        self.candidates = candidates
        self.word_flags = word_flags
        self._spellings = [vocabulary.get_spelling(candidate.entry_id) for candidate in candidates]
        self._lowercase_word = query.word.lower()
        self._is_single_word = " " not in query.key
        self._query_length = max(float(len(query.key)), 1.0)
        self._log_query_length = math.log(self._query_length)
        self._log_vocabulary_size = math.log(float(vocabulary.size))

    def score_candidates(self, model: RoundModel) -> Neighborhood:
        """Set the distance and the weight of each candidate, and return them nearest first."""
        features = model.no_match.create_features()
        self.add_no_match_features(features)
        no_match_weight = math.exp(model.no_match.evaluate(features))
        for position in range(i64(len(self.candidates))):
            candidate = self.candidates[position]
            features = model.distance.create_features()
            self.add_distance_features(features, position)
            candidate.distance = abs(model.distance.evaluate(features))
            features = model.prior.create_features()
            self.add_prior_features(features, position)
            candidate.weight = math.exp(model.prior.evaluate(features))
            odds = candidate.weight * math.exp(-candidate.distance) / no_match_weight
            if odds > _MIN_CHECKED_ODDS:
                candidate.weight *= _adjust_odds(odds, self.apply_rules(position)) / odds
        sort_by_distance(self.candidates)
        return Neighborhood(self.candidates, no_match_weight)

    def apply_rules(self, position: i64) -> int:
        """Return the relation of `candidates[position]` to the query, which overrides the networks."""
        if self.is_placeholder():
            return CONFLICTING
        return compare_values(self.query.word, self._spellings[position])

    def is_placeholder(self) -> bool:
        """Return whether the query stands for a missing value."""
        return self.query.key in _PLACEHOLDERS

    def add_distance_features(self, features: FeatureVector, position: i64) -> None:
        raise NotImplementedError

    def add_prior_features(self, features: FeatureVector, position: i64) -> None:
        vocabulary, candidate = self.vocabulary, self.candidates[position]
        entry_id, is_edited = candidate.entry_id, candidate.edit_count > 0
        relative_frequency = vocabulary.get_count(entry_id) * float(vocabulary.size) / vocabulary.total_count
        entry_flags = vocabulary.get_flags(entry_id)
        self._add_query_features(features)
        features.add("log_relative_frequency", math.log(relative_frequency) / 2)
        features.add_flag("is_alternate_name", entry_flags & ALTERNATE_NAME != 0)
        features.add_flag("is_alternate_key", entry_flags & ALTERNATE_KEY != 0)
        features.add_flag("is_edited_proper_name", is_edited and self.word_flags & (NAME | CURRENT) != 0)
        features.add_flag("is_edited_english_word", is_edited and self.word_flags & ENGLISH != 0)
        folded_edit_count = float(self._count_folded_edits(position))
        features.add("folded_edit_count", folded_edit_count)
        features.add("folded_edit_count_of_typo", folded_edit_count if is_edited else 0.0)
        features.add("folded_edit_count_of_ascii", folded_edit_count if self.query.word.isascii() else 0.0)

    def add_no_match_features(self, features: FeatureVector) -> None:
        self._add_query_features(features)
        # A typo is less like the list's spellings than a correct name that the list lacks.
        surprisal = self.index.largest.compute_text_surprisal(self.query.key) if self._is_single_word else 0.0
        surprisal *= min(1.0, float(self.vocabulary.size) / _RELIABLE_MODEL_SIZE)
        features.add("surprisal", surprisal / 10)
        features.add("surprisal_per_character", surprisal / self._query_length)

    def _add_query_features(self, features: FeatureVector) -> None:
        features.add("bias", 1.0)
        features.add("log_length", self._log_query_length)
        features.add("log_vocabulary_size", self._log_vocabulary_size / 5)
        features.add_flag("is_single_word", self._is_single_word)
        features.add_flag("is_english_word", self.word_flags & ENGLISH != 0)
        features.add_flag("is_proper_name", self.word_flags & NAME != 0)
        features.add_flag("is_current_word", self.word_flags & CURRENT != 0)

    def _count_folded_edits(self, position: i64) -> i64:
        """Return the edits, such as in accents and hyphens, that separate the spellings but not the keys."""
        word, spelling = self._lowercase_word, self._spellings[position].lower()
        candidate = self.candidates[position]
        if word == self.query.key and spelling == candidate.key:
            return 0
        difference = count_edits(word, spelling) - candidate.edit_count
        return max(min(difference, _MAX_FOLDED_EDITS), -_MAX_FOLDED_EDITS)


def _adjust_odds(odds: float, relation: int) -> float:
    """Return new `odds`, in a way that keeps the order of the candidates that have the same `relation`."""
    if relation != CONFLICTING:
        return odds + _MIN_EQUIVALENT_ODDS if relation == EQUIVALENT else odds
    excess, width = odds - _MIN_CHECKED_ODDS, _MAX_CONFLICTING_ODDS - _MIN_CHECKED_ODDS
    return _MIN_CHECKED_ODDS + width * excess / (excess + width)
