"""What kind of line a word is in: a sentence, a row of names, a run of typos, or another language."""

import math
from typing import final

from mypy_extensions import i64

from speller.kernels.network import FeatureVector


@final
class LineFeatures:
    """Counts of the tokens in a line. The last three leave out the word that is being checked."""

    def __init__(
        self,
        token_count: i64,
        function_word_count: i64,
        unknown_count: i64,
        foreign_count: i64,
        typo_count: i64,
    ) -> None:
        self.token_count = token_count
        self.function_word_count = function_word_count
        self.unknown_count: i64 = unknown_count if unknown_count > 0 else 0
        self.foreign_count: i64 = foreign_count if foreign_count > 0 else 0
        self.typo_count: i64 = typo_count if typo_count > 0 else 0
        self.is_foreign = (
            foreign_count >= 2
            and 5 * foreign_count >= token_count
            and 2 * foreign_count > 4 * function_word_count + self.typo_count
        )

    def add_to(self, features: FeatureVector) -> None:
        token_count = float(self.token_count or 1)
        features.add("line_log_token_count", math.log(token_count) - 2)
        features.add("line_log_function_word_count", math.log(float(1 + self.function_word_count)))
        features.add("line_unknown_fraction", 2 * float(self.unknown_count) / token_count)
        features.add("line_foreign_fraction", 4 * float(self.foreign_count) / token_count)
        features.add("line_log_typo_count", math.log(float(1 + self.typo_count)))
        features.add_flag("line_is_foreign", self.is_foreign)
