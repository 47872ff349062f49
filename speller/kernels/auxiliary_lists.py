"""Membership in the bundled English lists that are consulted, but never searched for suggestions."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.kernels.hashed_word_map import HashedWordMap

# One flag for each list.
RARE: Final = 1
OBSCURE: Final = 2
CURRENT: Final = 4
JARGON: Final = 8
TERM: Final = 16
NAME: Final = 32
FOREIGN: Final = 64
ENGLISH: Final = 128  # the default dictionary

# From the lowest bit, a value holds a word's flags, its package count and its log count in technical writing.
PACKAGE_COUNT_SHIFT: Final = 8
MAX_PACKAGE_COUNT: Final = 15
MIN_WIDESPREAD_PACKAGE_COUNT: Final = 6  # so many packages make a word established jargon
LOG_COUNT_SHIFT: Final = 12
LOG_COUNT_STEP: Final = 0.1


@final
class AuxiliaryLists:
    """Words are looked up in lower case."""

    def __init__(self, words: HashedWordMap) -> None:
        self._words = words

    def get_flags(self, word: str) -> i64:
        return self._words.get_value(word) & (1 << PACKAGE_COUNT_SHIFT) - 1

    def get_package_count(self, word: str) -> i64:
        """Return how many software packages use `word`, up to `MAX_PACKAGE_COUNT`; 0 for an entry."""
        return self._words.get_value(word) >> PACKAGE_COUNT_SHIFT & MAX_PACKAGE_COUNT

    def get_technical_count(self, word: str) -> float:
        """Return the occurrences of `word` per billion in writing about software; 0 if it is rare there."""
        steps = self._words.get_value(word) >> LOG_COUNT_SHIFT
        return math.exp(float(steps) * LOG_COUNT_STEP) if steps else 0.0
