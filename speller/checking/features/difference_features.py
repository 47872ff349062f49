"""How an unknown word differs from its best candidate."""

from typing import Final, final

from speller.checking.features.word_features import VOWEL_DELETIONS
from speller.kernels.network import FeatureVector
from speller.kernels.normalization import collapse_doubled_letters

_ENDING_LENGTH: Final = 3


@final
class DifferenceFeatures:
    """Compares `word` with the candidate `entry`. `key` and `entry_key` are their folded forms."""

    def __init__(self, word: str, key: str, entry: str, entry_key: str) -> None:
        differs = key != entry_key
        self.best_is_name = not entry.islower()
        self.best_adds_capitals = self.best_is_name and word.islower()
        self.best_adds_inner_capitals = self.best_adds_capitals and entry[1:] != entry[1:].lower()
        self.best_is_two_words = " " in entry_key
        self.differs_in_case = word.lower().replace("’", "'") == entry.lower()
        self.differs_in_accents = not differs and not self.differs_in_case
        self.differs_in_apostrophes = differs and key.replace("'", "") == entry_key.replace("'", "")
        self.differs_in_doubling = differs and collapse_doubled_letters(key) == collapse_doubled_letters(
            entry_key
        )
        self.differs_in_vowels = differs and key.translate(VOWEL_DELETIONS) == entry_key.translate(
            VOWEL_DELETIONS
        )
        self.is_anagram = differs and len(key) == len(entry_key) and sorted(key) == sorted(entry_key)
        self.is_prefix_of_best = differs and entry_key.startswith(key)
        self.starts_with_best = differs and key.startswith(entry_key)
        self.ends_with_best = differs and key.endswith(entry_key)
        self.is_shorter = len(key) < len(entry_key)
        self.is_longer = len(key) > len(entry_key)
        self.differs_in_first_letter = key[:1] != entry_key[:1]
        self.differs_in_last_letter = key[-1:] != entry_key[-1:]
        stem_length = max(len(key), len(entry_key)) - _ENDING_LENGTH
        self.differs_in_ending = differs and key[:stem_length] == entry_key[:stem_length]

    def add_to(self, features: FeatureVector) -> None:
        features.add_flag("best_is_name", self.best_is_name)
        features.add_flag("best_adds_capitals", self.best_adds_capitals)
        features.add_flag("best_adds_inner_capitals", self.best_adds_inner_capitals)
        features.add_flag("best_is_two_words", self.best_is_two_words)
        features.add_flag("differs_in_case", self.differs_in_case)
        features.add_flag("differs_in_accents", self.differs_in_accents)
        features.add_flag("differs_in_apostrophes", self.differs_in_apostrophes)
        features.add_flag("differs_in_doubling", self.differs_in_doubling)
        features.add_flag("differs_in_vowels", self.differs_in_vowels)
        features.add_flag("is_anagram", self.is_anagram)
        features.add_flag("is_prefix_of_best", self.is_prefix_of_best)
        features.add_flag("starts_with_best", self.starts_with_best)
        features.add_flag("ends_with_best", self.ends_with_best)
        features.add_flag("is_shorter", self.is_shorter)
        features.add_flag("is_longer", self.is_longer)
        features.add_flag("differs_in_first_letter", self.differs_in_first_letter)
        features.add_flag("differs_in_last_letter", self.differs_in_last_letter)
        features.add_flag("differs_in_ending", self.differs_in_ending)
