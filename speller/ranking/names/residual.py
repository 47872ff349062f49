"""What an alignment leaves unexplained on one side of a pair of names."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from speller.kernels.network import FeatureVector
from speller.kernels.token_alignment import ABBREVIATION, EXACT, INITIAL, JOINED, STEM, TYPO, UNMATCHED, Token

_MAX_COUNT: Final = 2.0  # count features saturate here
_MAX_CODE_LENGTH: Final = 2
_MAX_SHORT_TYPO_LENGTH: Final = 4
_MIN_WORD_LENGTH: Final = 4
MATCH_CREDITS: Final = vec[float]([0.0, 0.5, 0.6, 0.75, 0.8, 0.9, 1.0])  # by match type


@final
@mypyc_attr(acyclic=True)
class Residual:
    """Sums over the `tokens` of one name, given their match types.

    A token's IDF is split into a matched and a residual part by the credit of its match type. An inexact
    token has a match type between UNMATCHED and JOINED. Stop words never count as unmatched.
    """

    def __init__(self, tokens: vec[Token], main_count: i64, matches: vec[i64]) -> None:
        self.token_count = len(tokens)
        self.main_count = main_count
        self.total_idf = self.main_total_idf = 0.0
        self.matched_idf = self.max_matched_idf = self.max_matched_non_english_idf = 0.0
        self.main_idf = self.qualifier_idf = self.non_english_idf = self.max_idf = 0.0  # residual parts
        self.max_unmatched_discriminativeness = self.max_inexact_discriminativeness = 0.0
        self.is_first_unmatched = self.is_last_main_unmatched = self.has_unmatched_main = False
        self.unmatched_count: i64 = 0
        self.unlisted_count: i64 = 0
        self.number_count: i64 = 0
        self.main_number_count: i64 = 0
        self.code_count: i64 = 0
        self.label_count: i64 = 0  # numbers and single letters
        self.joined_count: i64 = 0
        self.spelled_count: i64 = 0  # tokens that match by more than initials or concatenation
        self.abbreviation_count: i64 = 0
        self.stem_count: i64 = 0
        self.initial_count: i64 = 0
        self.typo_count: i64 = 0
        self.proper_name_typo_count: i64 = 0
        self.short_typo_count: i64 = 0
        self.english_typo_count: i64 = 0
        self.typo_entry_count: i64 = 0
        self.inexact_listed_count: i64 = 0
        self.inexact_known_count: i64 = 0
        for index in range(len(tokens)):
            token, match_type = tokens[index], matches[index]
            self._add_idf(token, match_type, index < main_count)
            self.spelled_count += match_type > INITIAL and match_type != JOINED
            if match_type == JOINED:
                self.joined_count += 1
            elif match_type == UNMATCHED:
                if not token.is_stop_word:
                    self._add_unmatched_token(token, index)
            elif match_type != EXACT:
                self._add_inexact_token(token, match_type)

    def is_exact(self) -> bool:
        """Return whether the other name has every token of this one, stop words aside."""
        inexact_count = self.typo_count + self.abbreviation_count + self.stem_count + self.initial_count
        return self.spelled_count > 0 and self.unmatched_count + self.joined_count + inexact_count == 0

    def compute_idf_ratio(self) -> float:
        """Return the residual fraction of the name's total IDF."""
        return (self.main_idf + self.qualifier_idf) / self.total_idf

    def add_features(self, features: FeatureVector) -> None:
        features.add("log_token_count", _compute_log1p(float(self.token_count - 1)))
        features.add_flag("has_qualifier", self.main_count < self.token_count)
        features.add("residual_idf_ratio", self.compute_idf_ratio())
        features.add("main_residual_idf_ratio", self.main_idf / self.main_total_idf)
        features.add("max_residual_idf", self.max_idf)
        features.add("log_non_english_residual_idf", _compute_log1p(self.non_english_idf))
        features.add("log_unmatched_count", _compute_log1p(float(self.unmatched_count)))
        features.add("unmatched_unlisted_count", _saturate_count(self.unlisted_count))
        features.add_flag("is_first_unmatched", self.is_first_unmatched)
        features.add_flag("is_last_main_unmatched", self.is_last_main_unmatched)
        features.add("unmatched_main_number_count", _saturate_count(self.main_number_count))
        features.add("max_inexact_discriminativeness", self.max_inexact_discriminativeness)
        features.add("joined_count", _saturate_count(self.joined_count))
        features.add("abbreviation_count", _saturate_count(self.abbreviation_count))
        features.add("stem_count", _saturate_count(self.stem_count))
        features.add("initial_count", _saturate_count(self.initial_count))
        features.add("typo_count", _saturate_count(self.typo_count))
        features.add("proper_name_typo_count", _saturate_count(self.proper_name_typo_count))
        features.add("short_typo_count", _saturate_count(self.short_typo_count))
        features.add("english_typo_count", _saturate_count(self.english_typo_count))
        features.add("log_typo_entry_count", _compute_log1p(float(self.typo_entry_count)) / 3)
        add_minimum_features(features, self, self)

    def _add_idf(self, token: Token, match_type: i64, is_main: bool) -> None:
        matched = token.idf * MATCH_CREDITS[match_type]
        residual = token.idf - matched
        self.total_idf += token.idf
        self.matched_idf += matched
        self.max_matched_idf = max(self.max_matched_idf, matched)
        self.max_idf = max(self.max_idf, residual)
        if is_main:
            self.main_total_idf += token.idf
            self.main_idf += residual
        else:
            self.qualifier_idf += residual
        if not token.is_english_word:
            self.non_english_idf += residual
            self.max_matched_non_english_idf = max(self.max_matched_non_english_idf, matched)

    def _add_unmatched_token(self, token: Token, index: i64) -> None:
        is_main = index < self.main_count
        self.unmatched_count += 1
        self.has_unmatched_main |= is_main
        self.is_first_unmatched |= index == 0
        self.is_last_main_unmatched |= index == self.main_count - 1
        self.unlisted_count += token.entry_count == 0
        self.number_count += token.is_number
        self.main_number_count += token.is_number and is_main
        self.code_count += not token.is_number and token.length <= _MAX_CODE_LENGTH
        self.label_count += token.is_number or token.length == 1
        if token.discriminativeness > self.max_unmatched_discriminativeness:
            self.max_unmatched_discriminativeness = token.discriminativeness

    def _add_inexact_token(self, token: Token, match_type: i64) -> None:
        self.abbreviation_count += match_type == ABBREVIATION
        self.stem_count += match_type == STEM
        self.initial_count += match_type == INITIAL
        if match_type == TYPO:
            self.typo_count += 1
            self.proper_name_typo_count += token.is_proper_name
            self.short_typo_count += token.length <= _MAX_SHORT_TYPO_LENGTH
            self.english_typo_count += token.is_english_word
            self.typo_entry_count += token.entry_count
        if token.length >= _MIN_WORD_LENGTH:
            self.inexact_listed_count += token.entry_count > 0
            self.inexact_known_count += token.is_english_word or token.is_proper_name
        if token.discriminativeness > self.max_inexact_discriminativeness:
            self.max_inexact_discriminativeness = token.discriminativeness


def add_minimum_features(features: FeatureVector, left: Residual, right: Residual) -> None:
    """Add the features that are taken on each side, and again as the minimum of both sides.

    A residual on both sides means that a token was replaced, which is worse than one added or dropped.
    """
    residual_idf = min(left.main_idf + left.qualifier_idf, right.main_idf + right.qualifier_idf)
    features.add("log_residual_idf", _compute_log1p(residual_idf))
    features.add("log_main_residual_idf", _compute_log1p(min(left.main_idf, right.main_idf)))
    features.add("log_qualifier_residual_idf", _compute_log1p(min(left.qualifier_idf, right.qualifier_idf)))
    features.add_flag("has_unmatched", left.unmatched_count > 0 and right.unmatched_count > 0)
    features.add_flag("has_unmatched_main", left.has_unmatched_main and right.has_unmatched_main)
    features.add("unmatched_number_count", _saturate_minimum(left.number_count, right.number_count))
    features.add("unmatched_code_count", _saturate_minimum(left.code_count, right.code_count))
    features.add("unmatched_label_count", _saturate_minimum(left.label_count, right.label_count))
    discriminativeness = min(left.max_unmatched_discriminativeness, right.max_unmatched_discriminativeness)
    features.add("max_unmatched_discriminativeness", discriminativeness)
    listed_count = _saturate_minimum(left.inexact_listed_count, right.inexact_listed_count)
    features.add("inexact_listed_count", listed_count)
    features.add(
        "inexact_known_count", _saturate_minimum(left.inexact_known_count, right.inexact_known_count)
    )


def _compute_log1p(value: float) -> float:
    return math.log(1.0 + value) if value != 0.0 else 0.0


def _saturate_count(count: i64) -> float:
    return min(float(count), _MAX_COUNT) if count else 0.0


def _saturate_minimum(first: i64, second: i64) -> float:
    return _saturate_count(min(first, second))
