"""Bit-set signatures, which score hundreds of entries against a query before any edit distance is computed.

A signature holds three 64-bit sets (letters, letter pairs and pairs of sounds), a length and a first letter.
Scores are in hundredths of a natural logarithm.
"""

import math
from random import Random
from typing import Final, final

from librt.strings import (
    BytesWriter,
    read_i32_le,
    read_u32_le,
    read_u64_le,
    write_i32_le,
    write_u32_le,
    write_u64_le,
)
from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr, u32, u64

from speller.kernels.buffer import Buffer
from speller.kernels.hashing import count_bits
from speller.kernels.phonetic import merge_vowels

# The cost of a set member that only the query has, and that only the entry has; from a logistic regression.
_QUERY_LETTER_COST: Final = 90
_ENTRY_LETTER_COST: Final = 60
_QUERY_PAIR_COST: Final = 35
_ENTRY_PAIR_COST: Final = 7
_QUERY_SOUND_COST: Final = 50
_ENTRY_SOUND_COST: Final = 23
_SHAPE_COST: Final = 80  # of each letter by which the query is longer, and of a different first letter

_RECORD_SIZE: Final = 32
_FRACTION_BITS: Final = 16  # of a log count in fixed point
_NO_COUNT: Final = -(1 << 31)
_BOUNDARY: Final = 10
_MAX_LENGTH: Final = 31
_PAIR_BITS: Final = Random(0).randbytes(1 << 16)
_SCAN_TOLERANCE: Final = 5  # bits by which a scanned entry may trail the closest one


@final
@mypyc_attr(acyclic=True)
class Signature:
    def __init__(self, key: str, phonetic_key: str) -> None:
        letters = u64(1) << _BOUNDARY
        for index in range(i64(len(key))):
            letters |= u64(1) << u64(ord(key[index]) & 63)
        self.letters = letters
        self.letter_pairs = _compute_pair_set(key)
        self.sound_pairs = _compute_pair_set(merge_vowels(phonetic_key))
        self.length: i64 = min(len(key), _MAX_LENGTH)
        self.first_letter: i64 = (ord(key[0]) if key else _BOUNDARY) & 31
        self.query_cost = self._sum_costs(_QUERY_LETTER_COST, _QUERY_PAIR_COST, _QUERY_SOUND_COST)

    def write_record(self, writer: BytesWriter, count: float) -> None:
        """Append the record of an entry to a `SignatureTable`. `count` is negative if it has none."""
        entry_cost = self._sum_costs(_ENTRY_LETTER_COST, _ENTRY_PAIR_COST, _ENTRY_SOUND_COST)
        write_u64_le(writer, self.letters)
        write_u64_le(writer, self.letter_pairs)
        write_u64_le(writer, self.sound_pairs)
        write_u32_le(writer, u32(entry_cost << 16 | self.length << 8 | self.first_letter))
        write_i32_le(writer, i32(encode_log_count(count) if count >= 0 else i64(_NO_COUNT)))

    def _sum_costs(self, letter_cost: i64, pair_cost: i64, sound_cost: i64) -> i64:
        letter_total = letter_cost * count_bits(self.letters) + pair_cost * count_bits(self.letter_pairs)
        return letter_total + sound_cost * count_bits(self.sound_pairs)


@final
class SignatureTable:
    """The signatures of an index. `letter_pairs` repeats one column of `records`, for sequential scans."""

    def __init__(self, records: Buffer, letter_pairs: Buffer) -> None:
        self._records = records
        self._letter_pairs = letter_pairs

    def score_entries(
        self, query: Signature, entry_ids: vec[i64], prior_weight: i64, default_log_count: i64
    ) -> vec[i64]:
        """Return each entry's log count over `default_log_count`, times `prior_weight`, minus its costs."""
        offsets = vec[i64]([_RECORD_SIZE * entry_id for entry_id in entry_ids])
        self._records.prefetch(offsets)
        records = self._records.locate_records(offsets, _RECORD_SIZE)
        letters, letter_pairs, sound_pairs = query.letters, query.letter_pairs, query.sound_pairs
        length, first_letter, query_cost = query.length, query.first_letter, query.query_cost
        scores = vec[i64]([0] * len(offsets))
        for index in range(len(offsets)):
            offset = offsets[index]
            shared = (_QUERY_LETTER_COST + _ENTRY_LETTER_COST) * count_bits(
                letters & read_u64_le(records, offset)
            )
            shared += (_QUERY_PAIR_COST + _ENTRY_PAIR_COST) * count_bits(
                letter_pairs & read_u64_le(records, offset + 8)
            )
            shared += (_QUERY_SOUND_COST + _ENTRY_SOUND_COST) * count_bits(
                sound_pairs & read_u64_le(records, offset + 16)
            )
            shape = i64(read_u32_le(records, offset + 24))
            mismatches = max(length - (shape >> 8 & 0xFF), 0) + i64(first_letter != shape & 0xFF)
            log_count = i64(read_i32_le(records, offset + 28))
            prior = (
                prior_weight * (log_count - default_log_count) + (1 << _FRACTION_BITS - 1) >> _FRACTION_BITS
            )
            costs = query_cost + (shape >> 16) + _SHAPE_COST * mismatches - shared
            scores[index] = prior * i64(log_count != _NO_COUNT) - costs
        return scores

    def scan_entries(self, query: Signature, entry_count: i64, max_results: i64) -> vec[i64]:
        """Return those of the first `entry_count` entries whose letter pairs differ least from `query`'s."""
        data, query_pairs = self._letter_pairs.read_all(), query.letter_pairs
        matches = vec[i64]()  # each a difference in bits, followed by an id
        limit: i64 = 64
        for entry_id in range(min(entry_count, i64(len(data)) // 8)):
            difference = count_bits(read_u64_le(data, 8 * entry_id) ^ query_pairs)
            if difference <= limit:
                limit = min(limit, difference + _SCAN_TOLERANCE)
                matches = append(matches, difference << 32 | entry_id)
        entry_ids = vec[i64](capacity=max_results)
        for difference in range(limit - _SCAN_TOLERANCE, limit + 1):
            for match in matches:
                if match >> 32 == difference:
                    entry_ids = append(entry_ids, match & 0xFFFFFFFF)
                    if len(entry_ids) == max_results:
                        return entry_ids
        return entry_ids


def encode_log_count(count: float) -> i64:
    """Return the logarithm of `count` in fixed point. A count of 0 is rare, not impossible."""
    return round(math.log(count or 0.5) * (1 << _FRACTION_BITS))


def _compute_pair_set(text: str) -> u64:
    pairs: u64 = 0
    previous: i64 = _BOUNDARY
    for index in range(i64(len(text)) + 1):
        current: i64 = ord(text[index]) & 0xFF if index < len(text) else _BOUNDARY
        pairs |= u64(1) << u64(_PAIR_BITS[previous << 8 | current] & 63)
        previous = current
    return pairs
