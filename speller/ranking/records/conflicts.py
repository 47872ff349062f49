"""The rule that a different valid value is not a typo, for rows of any number of columns."""

from typing import Final

from speller.ranking.names.value_conflicts import have_conflicting_values
from speller.ranking.records.accessories import is_accessory
from speller.ranking.records.field import Column
from speller.ranking.records.field_pair import FieldPair

_MIN_OUTWEIGHING_COLUMNS: Final = 2
_MAX_NAMESAKE_COLUMNS: Final = 2  # a name may span so many columns
_MAX_UNRELATED_SIMILARITY: Final = 0.5
_MIN_UNRELIABLE_ERROR_RATE: Final = 0.07
_MAX_VALUE_EDITS: Final = 4  # cells that are this close differ in a value, and not in their wording
_MIN_SHARED_CODE_COVERAGE: Final = 0.6
_MAX_SHORT_NAME_TOKENS: Final = 4
_MIN_REPLACEMENT_EDITS: Final = 3
_MAX_REPLACED_WORDS: Final = 3  # in both of two long names together
_MAX_REWORDED_SIMILARITY: Final = 0.8


def has_conflict(pairs: list[FieldPair], name_column: Column) -> bool:
    """Return whether one of `pairs` differs in a valid value, and the other columns do not outweigh it.

    In `name_column`, they do so only if the table shows that the column is unreliable. Elsewhere, a cell of
    digits alone is ordinary evidence.
    """
    agreeing_count = sum([pair.agrees for pair in pairs])
    for pair in pairs:
        if agreeing_count <= _MAX_NAMESAKE_COLUMNS and _has_unrelated_values(pair):
            return not any(other.has_rare_code for other in pairs)
        is_name = pair.column is name_column
        is_outweighed = agreeing_count - pair.agrees >= _MIN_OUTWEIGHING_COLUMNS
        if is_name:
            is_outweighed &= name_column.error_rate >= _MIN_UNRELIABLE_ERROR_RATE
        if is_outweighed or pair.left.key == pair.right.key or (pair.is_number and len(pairs) > 1):
            continue
        if (is_name and (_has_replaced_word(pair) or _has_accessory(pair))) or _has_different_values(pair):
            return True
    return False


def _has_unrelated_values(pair: FieldPair) -> bool:
    """Return whether a reliable column has unrelated words, as the cities of two namesakes are."""
    is_reliable = pair.column.error_rate < _MIN_UNRELIABLE_ERROR_RATE and not pair.is_number
    return is_reliable and pair.high.ratio == 0.0 and pair.letter_similarity <= _MAX_UNRELATED_SIMILARITY


def _has_different_values(pair: FieldPair) -> bool:
    if pair.is_equal and (pair.left.is_truncated or pair.right.is_truncated):
        return True  # the cells differ in the parts that were not compared
    return not _is_reworded(pair) and have_conflicting_values(pair.left.text, pair.right.text)


def _is_reworded(pair: FieldPair) -> bool:
    """Return whether `pair` is two descriptions, each of which may mention values that the other omits."""
    if pair.edit_count <= _MAX_VALUE_EDITS:
        return False
    is_long = min(len(pair.left.tokens), len(pair.right.tokens)) > _MAX_SHORT_NAME_TOKENS
    return _shares_code(pair) or (is_long and pair.letter_similarity < _MAX_REWORDED_SIMILARITY)


def _has_replaced_word(pair: FieldPair) -> bool:
    """Return whether one name has a word in the position of another word, as `Ann Lee` and `Bob Lee` do."""
    low, high = pair.low, pair.high
    if min(low.unmatched_word_count, high.unmatched_word_count) == 0 or _shares_code(pair):
        return False
    is_short = max(len(pair.left.tokens), len(pair.right.tokens)) <= _MAX_SHORT_NAME_TOKENS
    is_substitution = (
        low.first_unmatched_index == high.first_unmatched_index
        and low.unmatched_word_count + high.unmatched_word_count <= _MAX_REPLACED_WORDS
    )
    return (is_short or is_substitution) and pair.edit_count >= _MIN_REPLACEMENT_EDITS


def _has_accessory(pair: FieldPair) -> bool:
    left, right = pair.left.text, pair.right.text
    return pair.code_coverage > 0.0 and (is_accessory(left, right) or is_accessory(right, left))


def _shares_code(pair: FieldPair) -> bool:
    return pair.code_coverage >= _MIN_SHARED_CODE_COVERAGE
