"""Which edit turns the best candidate into an unknown word. Typists and abbreviators make different ones."""

from typing import Final, final

from mypy_extensions import i64

from speller.checking.features.scaling import clamp
from speller.kernels.keyboard import get_adjacent_keys
from speller.kernels.network import FeatureVector

_VOWELS: Final = frozenset("aeiouy")
_MAX_AFFIX_LENGTH: Final = 5.0  # a longer common prefix or suffix is no further evidence


@final
class EditFeatures:
    """Compares `key` with `entry_key`, without their common prefix and suffix."""

    def __init__(self, key: str, entry_key: str) -> None:
        length: i64 = min(len(key), len(entry_key))
        start: i64 = 0
        while start < length and ord(key[start]) == ord(entry_key[start]):
            start += 1
        suffix_length: i64 = 0
        while start + suffix_length < length and key[-1 - suffix_length] == entry_key[-1 - suffix_length]:
            suffix_length += 1
        self.prefix_length, self.suffix_length = start, suffix_length
        self.added = key[start : len(key) - suffix_length]
        self.removed = entry_key[start : len(entry_key) - suffix_length]
        intended_letters = self.removed or entry_key[max(start - 1, 0) : start + 1]
        self.adds_adjacent_key = len(self.added) == 1 and any(
            letter in get_adjacent_keys(self.added) for letter in intended_letters
        )

    def add_to(self, features: FeatureVector) -> None:
        added, removed = self.added, self.removed
        features.add("common_prefix_length", _scale_length(self.prefix_length))
        features.add("common_suffix_length", _scale_length(self.suffix_length))
        features.add_flag("omits_letter", not added and len(removed) == 1)
        features.add_flag("omits_letters", not added and len(removed) > 1)
        features.add_flag("inserts_letter", len(added) == 1 and not removed)
        features.add_flag("inserts_letters", len(added) > 1 and not removed)
        features.add_flag("replaces_letter", len(added) == len(removed) == 1)
        features.add_flag("adds_vowel", added in _VOWELS)
        features.add_flag("removes_vowel", removed in _VOWELS)
        features.add_flag("adds_adjacent_key", self.adds_adjacent_key)


def _scale_length(length: i64) -> float:
    return 2 * clamp(float(length) / _MAX_AFFIX_LENGTH, 0.0, 1.0) - 1
