"""The first round, among the entries within one edit. It reads the keys, and does not analyze the names."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.kernels.auxiliary_lists import ENGLISH, NAME
from speller.kernels.network import FeatureVector
from speller.kernels.pair_features import get_common_prefix_length
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.ranking.names.edit_features import add_edit_features
from speller.ranking.names.value_conflicts import COMPATIBLE, EQUIVALENT
from speller.ranking.names.value_tables import MAX_CODE_LENGTH
from speller.ranking.names.voting_round import VotingRound
from speller.ranking.names.word_variants import is_misspelled_word

_MAX_WORD_LENGTH: Final = 8


@final
class OneEditRound(VotingRound):
    def apply_rules(self, position: i64) -> int:
        """The networks alone rank spellings that differ in accents or case, which are all equivalent."""
        candidate = self.candidates[position]
        if candidate.edit_count == 1 and self._is_typo(candidate.key) and not self.is_placeholder():
            return COMPATIBLE
        relation = super().apply_rules(position)
        return COMPATIBLE if relation == EQUIVALENT and candidate.edit_count == 0 else relation

    def add_distance_features(self, features: FeatureVector, position: i64) -> None:
        candidate = self.candidates[position]
        features.add("bias", 1.0)
        add_edit_features(features, self.query.key, candidate.key, candidate.edit_count)

    def add_prior_features(self, features: FeatureVector, position: i64) -> None:
        """Add evidence that the edited word, in a name of several words, is correct as written."""
        super().add_prior_features(features, position)
        key, candidate = self.query.key, self.candidates[position]
        flags: i64 = 0
        entry_count: i64 = 0
        length: i64 = _MAX_WORD_LENGTH
        if candidate.edit_count > 0 and " " in key:
            word = _get_word_at(key, get_common_prefix_length(key, candidate.key))
            flags, length = load_auxiliary_lists().get_flags(word), min(len(word), _MAX_WORD_LENGTH)
            entry_count, _ = self.index.get_word_counts(word)
        features.add("edited_word_shortness", float(_MAX_WORD_LENGTH - length) / 4)
        features.add_flag("edited_word_is_english", flags & ENGLISH != 0)
        features.add_flag("edited_word_is_proper_name", flags & NAME != 0)
        features.add("edited_word_log_entry_count", math.log(float(entry_count + 1)) / 2)

    def add_no_match_features(self, features: FeatureVector) -> None:
        super().add_no_match_features(features)
        features.add("log_candidate_count", math.log(float(len(self.candidates))))

    def _is_typo(self, entry_key: str) -> bool:
        """Return whether the query, which is one edit from `entry_key`, needs no test of its values.

        A gazetteer would list a valid name, so there a dropped letter is a typo whatever word it leaves.
        """
        key = self.query.key
        if self.index.is_gazetteer and len(key) < len(entry_key):
            offset = get_common_prefix_length(key, entry_key)
            word = _get_word_at(entry_key, offset)
            if entry_key[offset].isalpha() and len(word) > MAX_CODE_LENGTH:
                return True
        return is_misspelled_word(key, entry_key)


def _get_word_at(key: str, offset: i64) -> str:
    end = key.find(" ", offset)
    return key[key.rfind(" ", 0, offset) + 1 : len(key) if end < 0 else end]
