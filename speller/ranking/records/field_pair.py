"""The comparison of two cells of one column. Its features are the inputs of the `column` network."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from speller.kernels.network import FeatureVector
from speller.kernels.pair_features import count_edits, count_indels, get_common_prefix_length
from speller.kernels.token_alignment import UNMATCHED, Token, align_tokens
from speller.ranking.names.residual import MATCH_CREDITS
from speller.ranking.records.field import MIN_CODE_LENGTH, Column, Field

_AGREEMENT_SIMILARITY: Final = 0.75
_MIN_SIMILARITY: Final = 0.5  # below this, letters are shared by chance
_SURPRISAL_SCALE: Final = 5.0
_MAX_RARE_CODE_COUNT: Final = 3


@final
@mypyc_attr(acyclic=True)
class Coverage:
    """How much of the surprisal of `tokens` the other cell explains, given their `matches`."""

    def __init__(self, tokens: vec[Token], matches: vec[i64]) -> None:
        self.matched = self.residual = self.max_matched = self.max_unmatched = 0.0
        self.has_unmatched_number = False
        self.unmatched_word_count: i64 = 0
        self.first_unmatched_index: i64 = -1  # among the tokens that are not stop words
        content_count: i64 = 0
        for index in range(len(tokens)):
            token, credit = tokens[index], MATCH_CREDITS[matches[index]]
            self.matched += token.idf * credit
            self.residual += token.idf * (1.0 - credit)
            self.max_matched = max(self.max_matched, token.idf * credit)
            if matches[index] == UNMATCHED:
                self.max_unmatched = max(self.max_unmatched, token.idf)
                self.has_unmatched_number |= token.is_number
                if not (token.is_number or token.is_stop_word):
                    self.unmatched_word_count += 1
                    if self.first_unmatched_index < 0:
                        self.first_unmatched_index = content_count
            content_count += not token.is_stop_word
        self.ratio = self.matched / (self.matched + self.residual)


@final
@mypyc_attr(acyclic=True)
class FieldPair:
    """The cells `left` and `right` of `column`. Every feature is symmetric in the two."""

    def __init__(self, column: Column, left: Field, right: Field) -> None:
        self.column, self.left, self.right = column, left, right
        self.is_equal = left.letters == right.letters
        self.edit_count: i64 = 0
        self.letter_similarity = 1.0
        if not self.is_equal:
            self.edit_count = count_edits(left.letters, right.letters)
            indel_count = count_indels(left.letters, right.letters)
            self.letter_similarity -= float(indel_count) / float(len(left.letters) + len(right.letters))
        alignment = align_tokens(left.tokens, right.tokens)
        self.is_first_matched = min(alignment.left_matches[0], alignment.right_matches[0]) != UNMATCHED
        first = Coverage(left.tokens, alignment.left_matches)
        second = Coverage(right.tokens, alignment.right_matches)
        self.low = first if first.ratio <= second.ratio else second
        self.high = second if first.ratio <= second.ratio else first
        self.similarity = max(self.letter_similarity, self.low.ratio)
        self.is_number = left.is_number and right.is_number
        self.agrees = self.is_equal if self.is_number else self.similarity >= _AGREEMENT_SIMILARITY
        self.code_coverage = 0.0  # the largest fraction of a rare code that the other cell contains
        self.code_length = 0.0  # of the longest such part
        self.has_rare_code = False  # a whole code, that few rows have, is in both cells
        self.missing_code_count = 0.0  # the number of cells that have codes and share none of them whole
        self._compare_codes(left, right)
        self._compare_codes(right, left)

    def add_features(self, features: FeatureVector, is_only_column: bool, is_clustering: bool) -> None:
        low, high, left, right = self.low, self.high, self.left, self.right
        surprisal = min(left.surprisal, right.surprisal) / _SURPRISAL_SCALE
        agreement = max(0.0, self.similarity - _MIN_SIMILARITY) / (1 - _MIN_SIMILARITY)
        error_surprisal = -math.log(self.column.error_rate) / 2
        is_different_number = self.is_number and not self.is_equal
        log_length = math.log(float(min(len(left.letters), len(right.letters))))
        features.add("bias", 1.0)
        features.add_flag("is_only_column", is_only_column)
        features.add_flag("is_clustering", is_clustering)
        features.add_flag("is_equal", self.is_equal)
        features.add("equal_surprisal", surprisal if self.is_equal else 0.0)
        features.add("agreement", agreement)
        features.add("agreement_surprisal", agreement * surprisal)
        features.add("agreement_log_length", agreement * log_length / 2)
        features.add("error_surprisal", (1 - agreement) * error_surprisal)
        features.add("number_error_surprisal", error_surprisal if is_different_number else 0.0)
        features.add("disagreement_distinct_ratio", (1 - agreement) * self.column.distinct_ratio)
        features.add("letter_similarity", self.letter_similarity)
        features.add_flag("has_one_edit", self.edit_count == 1)
        features.add("one_edit_log_length", log_length / 2 if self.edit_count == 1 else 0.0)
        features.add_flag("has_two_edits", self.edit_count == 2)
        features.add_flag("is_different_number", is_different_number)
        features.add("number_distinct_ratio", self.column.distinct_ratio if is_different_number else 0.0)
        features.add_flag("is_first_matched", self.is_first_matched)
        features.add("low_coverage", low.ratio)
        features.add("high_coverage", high.ratio)
        features.add("log_matched_surprisal", _compress_surprisal(min(low.matched, high.matched)))
        features.add("log_min_residual", _compress_surprisal(min(low.residual, high.residual)))
        features.add("log_max_residual", _compress_surprisal(max(low.residual, high.residual)))
        features.add("replaced_surprisal", min(low.max_unmatched, high.max_unmatched) / _SURPRISAL_SCALE)
        features.add("added_surprisal", max(low.max_unmatched, high.max_unmatched) / _SURPRISAL_SCALE)
        features.add_flag("has_replaced_number", low.has_unmatched_number and high.has_unmatched_number)
        features.add_flag("has_added_number", low.has_unmatched_number or high.has_unmatched_number)
        features.add_flag("has_added_word", low.unmatched_word_count + high.unmatched_word_count > 0)
        features.add_flag("has_replaced_word", min(low.unmatched_word_count, high.unmatched_word_count) > 0)
        features.add("max_matched_rarity", min(low.max_matched, high.max_matched) / self.column.log_size)
        features.add("log_min_token_count", math.log(float(min(len(left.tokens), len(right.tokens)))))
        features.add_flag("has_code", len(left.codes) + len(right.codes) > 0)
        features.add("code_coverage", self.code_coverage)
        features.add("code_length", min(self.code_length, 10.0) / 5)
        features.add_flag("has_rare_code", self.has_rare_code)
        features.add_flag("has_missing_code", self.missing_code_count > 0)
        features.add_flag("has_different_codes", self.missing_code_count > 1)

    def _compare_codes(self, field: Field, other: Field) -> None:
        is_shared = False
        for code in field.codes:
            length = _measure_shared_prefix(code, other.letters)
            is_shared |= length == len(code)
            if length > 0 and self.column.get_code_count(code) <= _MAX_RARE_CODE_COUNT:
                self.has_rare_code |= length == len(code)
                self.code_coverage = max(self.code_coverage, float(length) / float(len(code)))
                self.code_length = max(self.code_length, float(length))
        if field.codes and not is_shared:
            self.missing_code_count += 1.0


def _measure_shared_prefix(code: str, letters: str) -> i64:
    """Return the length of the longest prefix of `code` in `letters` that splits no number, or else 0."""
    best: i64 = 0
    start: i64 = letters.find(code[:MIN_CODE_LENGTH])
    while start >= 0:
        rest = letters[start:]
        length = get_common_prefix_length(code, rest)
        is_number_split = code[length - 1].isdecimal() and code[length : length + 1].isdecimal()
        if length > best and not is_number_split and not code[:length].isalpha():
            best = length
        start = letters.find(code[:MIN_CODE_LENGTH], start + 1)
    return best


def _compress_surprisal(surprisal: float) -> float:
    return math.log(1.0 + surprisal / _SURPRISAL_SCALE)
