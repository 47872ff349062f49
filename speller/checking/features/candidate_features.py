"""What the vote on an unknown word says about it, before its context is read."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.checking.features.difference_features import DifferenceFeatures
from speller.checking.features.edit_features import EditFeatures
from speller.checking.features.morphology_features import MorphologyFeatures, compute_log_frequency
from speller.checking.features.scaling import clamp
from speller.index.vocabulary import Vocabulary
from speller.kernels.network import FeatureVector
from speller.kernels.normalization import fold_key
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.languages.english.character_model import load_character_model
from speller.ranking.candidate import NO_ENTRY, Candidate

MAX_EDIT_COUNT: Final = 4  # more edits, or no candidate at all, count as this many
_MAX_DISTANCE: Final = 20.0


@final
class CandidateFeatures:
    """`candidates` are entries of `vocabulary`, which is `listed` plus any of the project's terms.

    With no candidates, `word` is compared with the most frequent entry.
    """

    def __init__(
        self, word: str, candidates: list[Candidate], vocabulary: Vocabulary, listed: Vocabulary
    ) -> None:
        language = vocabulary.language
        stem = language.split_possessive(word)[0]
        key = fold_key(stem) or "?"
        entry = candidates[0].word if candidates else vocabulary.get_spelling(0)
        entry_key = fold_key(entry)
        self.difference = DifferenceFeatures(stem, key, entry, entry_key)
        self.edit = EditFeatures(key, entry_key)
        self.morphology = MorphologyFeatures(key, listed)

        best = candidates[0].probability if candidates else 0.0
        runner_up = candidates[1].probability if len(candidates) > 1 else 0.0
        no_match = 1.0
        self.one_edit_competitor_count: i64 = 0
        for index in range(len(candidates)):
            no_match -= candidates[index].probability
            if index > 0 and candidates[index].edit_count == 1:
                self.one_edit_competitor_count += 1
        self.no_match_probability = clamp(no_match, 0.0, 1.0)
        self.log_odds_against_no_match = math.log((best + 1e-5) / (self.no_match_probability + 1e-5)) / 4
        self.log_odds_against_runner_up = math.log((best + 1e-4) / (runner_up + 1e-4)) / 4
        self.edit_count: i64 = min(candidates[0].edit_count, MAX_EDIT_COUNT) if candidates else MAX_EDIT_COUNT

        first_id: i64 = get_first_entry_id(candidates[0], vocabulary) if candidates else 0
        second_id: i64 = candidates[0].second_entry_id if candidates else NO_ENTRY
        self.best_is_term = first_id >= listed.size and second_id == NO_ENTRY
        self.min_log_frequency = _scale_frequency(vocabulary, first_id)
        self.split_max_log_frequency = self.split_pmi = 0.0
        if second_id != NO_ENTRY and second_id != first_id:
            second_log_frequency = _scale_frequency(vocabulary, second_id)
            self.split_max_log_frequency = max(self.min_log_frequency, second_log_frequency)
            self.min_log_frequency = min(self.min_log_frequency, second_log_frequency)
            model = language.bigram_model
            self.split_pmi = model.compute_pmi(
                model.find_word_id(vocabulary.get_key(first_id)),
                model.find_word_id(vocabulary.get_key(second_id)),
            )
        self.excess_surprisal = _compute_excess_surprisal(key, entry_key) if entry_key.isalpha() else 0.0
        distance = candidates[0].distance if candidates else _MAX_DISTANCE
        self.distance = clamp(distance / _MAX_DISTANCE, -1.0, 1.0) * 4
        self.technical_log_frequency = (
            math.log(1 + load_auxiliary_lists().get_technical_count(entry_key)) / 4 - 2
        )

    def add_to(self, features: FeatureVector) -> None:
        self.difference.add_to(features)
        self.edit.add_to(features)
        self.morphology.add_to(features)
        features.add("best_distance", self.distance)
        features.add("best_technical_log_frequency", self.technical_log_frequency)
        features.add("log_odds_against_no_match", self.log_odds_against_no_match)
        features.add("log_odds_against_runner_up", self.log_odds_against_runner_up)
        features.add("best_edit_count", float(self.edit_count))
        features.add_flag("best_is_one_edit_away", self.edit_count == 1)
        features.add("one_edit_competitor_count", float(self.one_edit_competitor_count) / 3)
        features.add("best_log_frequency", self.min_log_frequency)
        features.add("split_max_log_frequency", self.split_max_log_frequency)
        features.add("split_pmi", self.split_pmi / 2)
        features.add("excess_surprisal", self.excess_surprisal)
        features.add_flag("best_is_term", self.best_is_term)


def get_first_entry_id(candidate: Candidate, vocabulary: Vocabulary) -> i64:
    """Return the entry that a candidate starts with. The rarest entry stands in for a generated word."""
    if candidate.entry_id == NO_ENTRY:
        return vocabulary.main_index.size - 1
    return candidate.entry_id if candidate.is_split() else candidate.label


def _scale_frequency(vocabulary: Vocabulary, entry_id: i64) -> float:
    return compute_log_frequency(vocabulary.get_count(entry_id), vocabulary) / 4 - 2


def _compute_excess_surprisal(key: str, entry_key: str) -> float:
    model = load_character_model()
    return clamp((model.compute_surprisal(key)[0] - model.compute_surprisal(entry_key)[0]) / 6, -3.0, 5.0)
