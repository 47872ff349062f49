"""How an unknown word could be formed from known words."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.checking.features.word_features import KNOWN_ROOT_FLAGS, scale_package_count
from speller.index.vocabulary import Vocabulary
from speller.kernels.auxiliary_lists import JARGON, MIN_WIDESPREAD_PACKAGE_COUNT
from speller.kernels.network import FeatureVector
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.languages.english.morphology import is_derived, is_inflected

_SUFFIXES: Final = ("ing", "ed", "er", "ly", "able", "ation", "ness")
_MIN_PART_LENGTH: Final = 3
_MAX_PART_LENGTH: Final = 6  # a longer part is no further evidence


@final
class MorphologyFeatures:
    """The derivations, inflections and two-word compounds of `vocabulary` that could give `key`."""

    def __init__(self, key: str, vocabulary: Vocabulary) -> None:
        self.is_derived = vocabulary.language.is_derived(key, vocabulary.contains_entry)
        self.is_inflected = is_inflected(key, vocabulary.contains_entry)
        self.shorter_part_length: i64 = 0
        self.shorter_jargon_part_length: i64 = 0  # as in `mutexlock`, of which a part is jargon
        self.has_short_prefix = self.has_short_suffix = False  # as in `nrows` and `widthpx`
        self.part_package_count: i64 = 0  # of the part that is joined to an entry, as in `redisclient`
        rarer_part_count, auxiliary_lists = 0.0, load_auxiliary_lists()
        for index in range(1, len(key)):
            left, right = key[:index], key[index:]
            is_left_entry, is_right_entry = vocabulary.contains_entry(left), vocabulary.contains_entry(right)
            length = min(min(len(left), len(right)), _MAX_PART_LENGTH)
            if length < _MIN_PART_LENGTH:
                self.has_short_prefix |= is_right_entry and len(right) > _MIN_PART_LENGTH
                self.has_short_suffix |= is_left_entry and len(left) > _MIN_PART_LENGTH
            elif is_left_entry and is_right_entry:
                count = min(vocabulary.get_word_count(left), vocabulary.get_word_count(right))
                rarer_part_count = max(rarer_part_count, count)
                self.shorter_part_length = max(self.shorter_part_length, length)
            elif (is_left_entry or _is_jargon(left)) and (is_right_entry or _is_jargon(right)):
                self.shorter_jargon_part_length = max(self.shorter_jargon_part_length, length)
            if length > _MIN_PART_LENGTH and is_left_entry != is_right_entry:
                package_count = auxiliary_lists.get_package_count(right if is_left_entry else left)
                self.part_package_count = max(self.part_package_count, package_count)
        self.is_compound = self.shorter_part_length > 0
        self.rarer_part_log_frequency = compute_log_frequency(rarer_part_count, vocabulary) / 8
        self.is_root_listed = _is_root_listed(key)
        self.is_jargon_form = _is_jargon_inflection(key) or is_derived(key, _is_jargon_or_inflection)
        self.is_software_form = is_inflected(key, _is_widespread) or is_derived(key, _is_widespread)

    def add_to(self, features: FeatureVector) -> None:
        features.add_flag("is_derived", self.is_derived)
        features.add_flag("is_inflected", self.is_inflected)
        features.add_flag("is_compound", self.is_compound)
        features.add("rarer_part_log_frequency", self.rarer_part_log_frequency)
        features.add("shorter_part_length", float(self.shorter_part_length) / 4)
        features.add_flag("is_root_listed", self.is_root_listed)
        features.add("shorter_jargon_part_length", float(self.shorter_jargon_part_length) / 4)
        features.add_flag("has_short_prefix", self.has_short_prefix)
        features.add_flag("has_short_suffix", self.has_short_suffix)
        features.add_flag("is_jargon_form", self.is_jargon_form)
        features.add_flag("is_software_form", self.is_software_form)
        features.add("log_part_package_count", scale_package_count(self.part_package_count))


def compute_log_frequency(count: float, vocabulary: Vocabulary) -> float:
    """Return the logarithm of 1 plus the occurrences per billion words."""
    return math.log(1 + count * 1e9 / vocabulary.total_count)


def _is_jargon(word: str) -> bool:
    return load_auxiliary_lists().get_flags(word) & JARGON != 0


def _is_widespread(word: str) -> bool:
    return load_auxiliary_lists().get_package_count(word) >= MIN_WIDESPREAD_PACKAGE_COUNT


def _is_jargon_inflection(word: str) -> bool:
    return is_inflected(word, _is_jargon)


def _is_jargon_or_inflection(word: str) -> bool:
    return _is_jargon(word) or _is_jargon_inflection(word)


def _is_root_listed(key: str) -> bool:
    for suffix in _SUFFIXES:
        if key.endswith(suffix):
            return load_auxiliary_lists().get_flags(key.removesuffix(suffix)) & KNOWN_ROOT_FLAGS != 0
    return False
