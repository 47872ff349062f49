"""The trained metric: the surprisal, in nats, of typing one key for another.

It is at least the edit distance, 0 only for equal keys, not symmetric, and independent of word frequency.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from speller.kernels.error_model import ALPHABET, ALPHABET_SIZE, APOSTROPHE, ErrorModel, get_symbol
from speller.kernels.hashing import count_bits
from speller.kernels.network import FeatureVector, Network
from speller.kernels.pair_features import (
    count_edits,
    count_indels,
    get_common_prefix_length,
    get_common_suffix_length,
)
from speller.kernels.phonetic import (
    compute_consonant_key,
    compute_consonant_skeleton,
    compute_phonetic_key,
    merge_vowels,
)

_MAX_LENGTH: Final = 20  # longer keys are too rare to train on, and count as this long
_MAX_AFFIX_LENGTH: Final = 5
# Bounds on the surprisal of one edit, for what the error model cannot score, such as digits or long keys.
_MIN_EDIT_SURPRISAL: Final = 1.0
_MAX_EDIT_SURPRISAL: Final = 14.0
_CONSONANTS: Final[u64] = sum([1 << ALPHABET.index(letter) for letter in "bcdfgjklmnpqrstvxz"])


class DistanceModel:
    """The features of a pair of keys that hold in any language. Subclasses add features of sound."""

    def __init__(self, network: Network) -> None:
        self._network = network

    def compute_distance(self, query: str, key: str, edit_count: i64) -> float:
        """Return the distance between two keys that are `edit_count` edits apart."""
        if edit_count == 0:
            return 0.0
        features = self._network.create_features()
        self.add_features(features, query, key, edit_count)
        return float(edit_count) + max(self._network.evaluate(features), 0.0)

    def add_features(self, features: FeatureVector, query: str, key: str, edit_count: i64) -> None:
        query_length: i64 = len(query)
        key_length: i64 = len(key)
        longest = max(query_length, key_length)
        excess = max(longest - _MAX_LENGTH, 0)
        prefix_length, suffix_length = (
            get_common_prefix_length(query, key),
            get_common_suffix_length(query, key),
        )
        features.add("bias", 1.0)
        features.add("edit_count", float(edit_count))
        # One edit is an insertion or a deletion if the lengths differ, and otherwise one of each.
        indel_count = 2 - abs(query_length - key_length) if edit_count == 1 else count_indels(query, key)
        features.add("indel_count", float(indel_count))
        features.add("query_length", float(query_length - excess) / 2)
        features.add("candidate_length", float(key_length - excess) / 2)
        features.add("edits_per_letter", 5 * float(edit_count) / float(max(longest, 1)))
        features.add("common_prefix_length", float(min(prefix_length, _MAX_AFFIX_LENGTH)) / 2)
        features.add("common_suffix_length", float(min(suffix_length, _MAX_AFFIX_LENGTH)) / 2)
        features.add_flag("first_letter_differs", prefix_length == 0)
        features.add_flag("last_letter_differs", suffix_length == 0)


@final
class _QueryProfile:
    def __init__(self, query: str) -> None:
        self.query = query
        self.letters = _compute_letter_set(query)
        self.consonant_skeleton = compute_consonant_skeleton(query)


@final
class EnglishDistanceModel(DistanceModel):
    """Adds the noisy channel, which is trained on English misspellings."""

    def __init__(self, network: Network, error_model: ErrorModel) -> None:
        super().__init__(network)
        self._error_model = error_model
        self._last_query = _QueryProfile("")  # a query is measured against many keys in a row

    def add_features(self, features: FeatureVector, query: str, key: str, edit_count: i64) -> None:
        super().add_features(features, query, key, edit_count)
        profile = self._last_query
        if profile.query is not query:
            profile = self._last_query = _QueryProfile(query)
        # Alignments with at least two more edits than necessary are too improbable to be worth summing.
        length_difference: i64 = abs(len(query) - len(key))
        max_detour = edit_count - length_difference + 1 >> 1
        surprisal = self._error_model.compute_surprisal(query, key, max_detour)
        surprisal = max(surprisal, _MIN_EDIT_SURPRISAL * float(edit_count))
        features.add("error_model_surprisal", min(surprisal, _MAX_EDIT_SURPRISAL * float(edit_count)) / 4)
        query_letters, key_letters = profile.letters, _compute_letter_set(key)
        query_only, key_only = query_letters & ~key_letters, key_letters & ~query_letters
        features.add("query_only_letters", float(count_bits(query_only)))
        features.add("candidate_only_letters", float(count_bits(key_only)))
        features.add("query_only_consonants", float(count_bits(query_only & _CONSONANTS)))
        features.add("candidate_only_consonants", float(count_bits(key_only & _CONSONANTS)))
        consonant_edits = count_edits(profile.consonant_skeleton, compute_consonant_skeleton(key))
        features.add("consonant_edit_count", float(consonant_edits))
        features.add_flag("has_same_consonants", consonant_edits == 0)


@final
class GeneralDistanceModel(DistanceModel):
    """Adds phonetic keys and doubled letters, for a list in any language."""

    def add_features(self, features: FeatureVector, query: str, key: str, edit_count: i64) -> None:
        super().add_features(features, query, key, edit_count)
        features.add("excess_query_letters", float(_count_excess_letters(query, key)))
        position = get_common_prefix_length(query, key)
        previous = get_symbol(query, position - 1) if position > 0 else i64(0)
        features.add_flag("first_difference_adds_doubling", get_symbol(query, position) == previous)
        features.add_flag("first_difference_drops_doubling", get_symbol(key, position) == previous)
        features.add_flag("first_difference_drops_apostrophe", get_symbol(key, position) == APOSTROPHE)

        query_sounds, key_sounds = compute_phonetic_key(query), compute_phonetic_key(key)
        phonetic_edits = count_edits(query_sounds, key_sounds)
        features.add("phonetic_edit_count", float(phonetic_edits))
        features.add_flag("has_same_phonetic_key", phonetic_edits == 0)

        query_syllables, key_syllables = merge_vowels(query_sounds), merge_vowels(key_sounds)
        syllabic_edits = count_edits(query_syllables, key_syllables)
        features.add("syllabic_edit_count", float(syllabic_edits))
        features.add_flag("has_same_syllables", syllabic_edits == 0)
        features.add("syllabic_length_difference", float(len(query_syllables) - len(key_syllables)))

        query_consonants, key_consonants = (
            compute_consonant_key(query_sounds),
            compute_consonant_key(key_sounds),
        )
        consonant_edits = count_edits(query_consonants, key_consonants)
        features.add("consonant_edit_count", float(consonant_edits))
        features.add_flag("has_same_consonants", consonant_edits == 0)
        features.add("consonant_count_difference", float(len(query_consonants) - len(key_consonants)))


def _compute_letter_set(key: str) -> u64:
    letters: u64 = 0
    for index in range(i64(len(key))):
        letters |= u64(1) << u64(get_symbol(key, index))
    return letters


def _count_excess_letters(query: str, key: str) -> i64:
    """Return the size of the multiset difference between the letters of `query` and those of `key`."""
    available = vec[i64]([0] * ALPHABET_SIZE)
    for index in range(i64(len(key))):
        available[get_symbol(key, index)] += 1
    excess: i64 = 0
    for index in range(i64(len(query))):
        symbol = get_symbol(query, index)
        available[symbol] -= 1
        excess += i64(available[symbol] < 0)
    return excess
