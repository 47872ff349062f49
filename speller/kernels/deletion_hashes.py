"""The hashed keys of a symmetric-delete index: two spellings meet when each loses a few letters.

The hash of a string is the sum of its code points, each times a constant for its position. A variant's hash
is therefore an update of another's, and no variant is ever built as a string.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.hashing import finalize_hash
from speller.kernels.pair_features import get_common_prefix_length

# Key schemes. Each has a posting table of its own.
PREFIX: Final = 0  # the first letters, with up to two deleted
PHONETIC: Final = 1  # the start of the consonant key, with up to one letter deleted
ONE_EDIT: Final = 2  # the whole key, with up to one letter replaced by a wildcard

_PREFIX_LENGTH: Final = 6
_PHONETIC_LENGTH: Final = 12
_POSITION_MASK: Final = 0xFF
_MULTIPLIERS: Final = vec[i64]([finalize_hash(7919 * (index + 1)) >> 6 | 1 for index in range(256)])
_LENGTH_MULTIPLIER: Final = 0x3C6EF372F


def compute_entry_hashes(scheme: i64, text: str) -> vec[i64]:
    """Return the hashes under which an entry is stored. For PHONETIC, `text` is its consonant key."""
    if scheme == PREFIX:
        return _hash_deletions(text, min(len(text), _PREFIX_LENGTH), True)
    if scheme == PHONETIC:
        return _hash_deletions(text, min(len(text), _PHONETIC_LENGTH), False)
    return _hash_substitutions(text, len(text) + 1)


def has_same_hashes(scheme: i64, text: str, other: str) -> bool:
    """Return True only if `compute_entry_hashes` gives the same result for `text` and `other`."""
    return text == other or (scheme == PREFIX and get_common_prefix_length(text, other) >= _PREFIX_LENGTH)


def compute_query_hashes(scheme: i64, text: str) -> vec[i64]:
    """Return the hashes to look up. For ONE_EDIT, they meet exactly the entries within one edit."""
    if scheme != ONE_EDIT:
        return compute_entry_hashes(scheme, text)
    length: i64 = len(text)
    hashes = _hash_substitutions(text, 4 * length + 2)
    total, size = _sum_code_points(text, 0, length, 0), length + 2
    with_insertion = _sum_code_points(text, 0, length, 1)
    with_deletion = _sum_code_points(text, 1, length, -1)
    hashes[length + 1] = _finalize_sum(with_insertion, length + 1)
    for index in range(length):
        code_point: i64 = ord(text[index])
        multiplier, next_multiplier = _get_multiplier(index), _get_multiplier(index + 1)
        with_insertion += code_point * (multiplier - next_multiplier)
        hashes[size] = _finalize_sum(with_insertion, length + 1)
        hashes[size + 1] = _finalize_sum(with_deletion, length - 1)
        size += 2 if length > 1 else 1
        if index + 1 < length:
            difference = code_point - i64(ord(text[index + 1]))
            with_deletion += difference * multiplier
            with_transposition = total - difference * (multiplier - next_multiplier)
            hashes[size] = _finalize_sum(with_transposition, length)
            size += 1
    return hashes[:size]


def _hash_substitutions(text: str, size: i64) -> vec[i64]:
    """Start `size` hashes with that of `text`, and of `text` with each letter replaced by code point 0."""
    length: i64 = len(text)
    total = _sum_code_points(text, 0, length, 0)
    hashes = vec[i64]([0] * size)
    hashes[0] = _finalize_sum(total, length)
    for index in range(length):
        hashes[index + 1] = _finalize_sum(total - i64(ord(text[index])) * _get_multiplier(index), length)
    return hashes


def _hash_deletions(text: str, length: i64, allow_two: bool) -> vec[i64]:
    """Hash `text[:length]` with no, one and optionally two letters deleted. At least one letter remains."""
    single_count = length if length > 1 else i64(0)
    pair_count = length * (length - 1) >> 1 if allow_two and length > 2 else i64(0)
    hashes = vec[i64]([0] * (1 + single_count + pair_count))
    hashes[0] = _finalize_sum(_sum_code_points(text, 0, length, 0), length)
    size: i64 = 1
    head: i64 = 0  # the letters before the first deletion
    # The letters after it, moved left by one position and by two.
    tail, second_tail = _sum_code_points(text, 0, length, -1), _sum_code_points(text, 0, length, -2)
    for first in range(single_count):
        code_point: i64 = ord(text[first])
        tail -= code_point * _get_multiplier(first - 1)
        second_tail -= code_point * _get_multiplier(first - 2)
        hashes[size] = _finalize_sum(head + tail, length - 1)
        size += 1
        total = head + second_tail
        for second in range(first + 1, length if pair_count else i64(0)):
            total -= i64(ord(text[second])) * _get_multiplier(second - 2)
            hashes[size] = _finalize_sum(total, length - 2)
            size += 1
            total += i64(ord(text[second])) * _get_multiplier(second - 1)
        head += code_point * _get_multiplier(first)
    return hashes


def _sum_code_points(text: str, start: i64, end: i64, shift: i64) -> i64:
    """Return the contribution of `text[start:end]` to a hash, once it has moved by `shift` positions."""
    total: i64 = 0
    for index in range(start, end):
        total += i64(ord(text[index])) * _get_multiplier(index + shift)
    return total


def _get_multiplier(position: i64) -> i64:
    return _MULTIPLIERS[position & _POSITION_MASK]


def _finalize_sum(total: i64, length: i64) -> i64:
    return finalize_hash(total + length * _LENGTH_MULTIPLIER)
