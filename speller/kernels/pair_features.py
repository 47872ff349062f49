"""Comparisons of two strings that the word, name and Hunspell rankers share. rapidfuzz measures the edits."""

from typing import Final

from mypy_extensions import i64
from rapidfuzz.distance import OSA, Indel

_OSA_DISTANCE: Final = OSA.distance
_INDEL_DISTANCE: Final = Indel.distance


def count_edits(first: str, second: str) -> i64:
    """Return the optimal string alignment distance: insertions, deletions, substitutions, transpositions."""
    distance: int = _OSA_DISTANCE(first, second)
    return distance


def count_indels(first: str, second: str) -> i64:
    """Return the edit distance with insertions and deletions only."""
    distance: int = _INDEL_DISTANCE(first, second)
    return distance


def get_common_prefix_length(first: str, second: str) -> i64:
    limit: i64 = min(len(first), len(second))
    length: i64 = 0
    while length < limit and ord(first[length]) == ord(second[length]):
        length += 1
    return length


def get_common_suffix_length(first: str, second: str) -> i64:
    first_last: i64 = len(first) - 1
    second_last: i64 = len(second) - 1
    limit = min(first_last, second_last) + 1
    length: i64 = 0
    while length < limit and ord(first[first_last - length]) == ord(second[second_last - length]):
        length += 1
    return length


def get_code_point(text: str, index: i64) -> i64:
    """Return the code point of `text[index]`, or 0 if `index` is outside `text`."""
    return ord(text[index]) if 0 <= index < len(text) else 0
