"""How error-prone a document is, as estimated from its other unknown words."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.checking.features.scaling import clamp, normalize_range
from speller.kernels.network import FeatureVector

# Error proneness rises from 0 to 1 between these values of `log_typo_rate` and of `log_typo_count`.
_CAREFUL_RATE: Final = 0.0  # one typo in 400 words
_ERROR_PRONE_RATE: Final = 0.4  # one in 120
_CAREFUL_COUNT: Final = 0.4  # one typo
_ERROR_PRONE_COUNT: Final = 0.9  # five
_ERROR_PRONE_THRESHOLD: Final = 0.5


@final
class ErrorCounts:
    """The unknown words of a text, by class. A repeated typo counts once, because it may be a term."""

    def __init__(self, typo_count: float = 0.0, foreign_count: float = 0.0, other_count: float = 0.0) -> None:
        self.typo_count = typo_count
        self.foreign_count = foreign_count  # occurrences of words that may be in another language
        self.other_count = other_count  # words that are not typos

    def add(self, other: ErrorCounts) -> ErrorCounts:
        """Return the sum of both counts."""
        return ErrorCounts(
            self.typo_count + other.typo_count,
            self.foreign_count + other.foreign_count,
            self.other_count + other.other_count,
        )


@final
class ErrorRateFeatures:
    """`own_typo_count` is what the word being checked adds to `counts`, and is left out."""

    def __init__(self, counts: ErrorCounts, token_count: i64, own_typo_count: float = 0.0) -> None:
        typo_count = clamp(counts.typo_count - own_typo_count, 0.0, math.inf)
        self.log_typo_count = math.log(1.0 + clamp(typo_count, 0.0, 30.0)) / 2
        self.log_typo_rate = (
            clamp(math.log((typo_count + 0.1) / float(token_count + 100)), -10.0, -2.0) / 3 + 2
        )
        self.typo_fraction = 2 * (typo_count + 0.2) / (typo_count + counts.other_count + 2)
        self.foreign_fraction = 4 * counts.foreign_count / float(token_count + 30)
        # From 0 to 1. It takes both several typos and a high rate of them.
        self.error_proneness = normalize_range(
            self.log_typo_rate, _CAREFUL_RATE, _ERROR_PRONE_RATE
        ) * normalize_range(self.log_typo_count, _CAREFUL_COUNT, _ERROR_PRONE_COUNT)
        self.is_error_prone = self.error_proneness > _ERROR_PRONE_THRESHOLD

    def add_to(self, features: FeatureVector) -> None:
        features.add("document_log_typo_count", self.log_typo_count)
        features.add("document_log_typo_rate", self.log_typo_rate)
        features.add("document_typo_fraction", self.typo_fraction)
        features.add("document_foreign_fraction", self.foreign_fraction)


def compute_error_proneness(typo_count: float, token_count: i64) -> float:
    """Return 0 for a carefully written document, up to 1 for one with many typos."""
    return ErrorRateFeatures(ErrorCounts(typo_count), token_count).error_proneness
