"""Features of two names as plain strings: the number, kind and position of the edits between them."""

from typing import Final

from mypy_extensions import i64

from speller.kernels.keyboard import get_adjacent_keys
from speller.kernels.network import FeatureVector
from speller.kernels.pair_features import get_code_point, get_common_prefix_length, get_common_suffix_length

MAX_TYPO_EDITS: Final = 4  # names that are farther apart are not compared letter by letter
_FIRST_LETTER: Final = 97  # in a folded key; spaces, digits and most punctuation come before it
_FIRST_NON_ASCII: Final = 128


def add_edit_features(features: FeatureVector, query_key: str, entry_key: str, edit_count: i64) -> None:
    """Add the features of `query_key` as a misspelling of `entry_key`, `edit_count` edits away."""
    query_length: i64 = len(query_key)
    entry_length: i64 = len(entry_key)
    prefix_length = get_common_prefix_length(query_key, entry_key)
    suffix_length = get_common_suffix_length(query_key, entry_key)
    has_one_edit = edit_count == 1
    is_insertion = has_one_edit and query_length > entry_length
    is_deletion = has_one_edit and query_length < entry_length
    keeps_length = has_one_edit and query_length == entry_length
    is_transposition = keeps_length and prefix_length + suffix_length == query_length - 2
    is_substitution = keeps_length and not is_transposition
    edited, previous = get_code_point(query_key, prefix_length), get_code_point(query_key, prefix_length - 1)
    listed, is_adjacent_key = get_code_point(entry_key, prefix_length), False
    if is_substitution:
        is_adjacent_key = _are_keys_adjacent(edited, listed)
    elif is_insertion:
        following = get_code_point(query_key, prefix_length + 1)
        is_adjacent_key = _are_keys_adjacent(edited, previous) or _are_keys_adjacent(edited, following)
    shorter_length = max(float(min(query_length, entry_length)), 1.0)
    features.add("edit_count", float(min(edit_count, MAX_TYPO_EDITS + 1)) / 2)
    features.add_flag("has_no_edit", edit_count == 0)
    features.add_flag("has_one_edit", has_one_edit)
    features.add_flag("has_two_edits", edit_count == 2)
    features.add_flag("is_transposition", is_transposition)
    features.add_flag("is_deletion", is_deletion)
    features.add_flag("is_doubling", is_insertion and edited == previous)
    features.add_flag("is_undoubling", is_deletion and listed == previous)
    features.add_flag("is_substitution", is_substitution)
    features.add_flag("is_vowel_change", is_substitution and _is_vowel(edited) and _is_vowel(listed))
    features.add_flag("drops_vowel", is_deletion and _is_vowel(listed))
    features.add_flag("drops_punctuation", is_deletion and listed < _FIRST_LETTER)
    features.add_flag("adds_punctuation", (is_insertion or is_substitution) and edited < _FIRST_LETTER)
    features.add_flag("is_adjacent_key", is_adjacent_key)
    features.add_flag("first_letter_differs", prefix_length == 0)
    features.add_flag("last_letter_differs", suffix_length == 0)
    features.add("common_prefix_ratio", float(prefix_length) / shorter_length)
    features.add("common_suffix_ratio", float(suffix_length) / shorter_length)


def _is_vowel(code_point: i64) -> bool:
    return chr(code_point) in "aeiouy"


def _are_keys_adjacent(first: i64, second: i64) -> bool:
    """Equal characters count as adjacent, and so do two non-ASCII ones, whose layout is not assumed."""
    if first == second or (first >= _FIRST_NON_ASCII and second >= _FIRST_NON_ASCII):
        return True
    return chr(second) in get_adjacent_keys(chr(first))
