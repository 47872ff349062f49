"""Two-word candidates: the ways to cut a query into two entries of the main index."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from speller.index.dictionary_index import ALIAS, ALTERNATE_KEY, HAS_CAPITALS, OFFENSIVE, SHORT
from speller.index.vocabulary import Vocabulary
from speller.ranking.candidate import Candidate

_MAX_KEY_LENGTH: Final = 30
# A rare entry of one or two letters is an abbreviation, which would cut any word in two.
_MIN_SHORT_WORD_RATIO: Final = math.exp(2)  # of its count to the default count


def find_word_splits(vocabulary: Vocabulary, key: str) -> list[Candidate]:
    keys = vocabulary.main_index.keys
    length: i64 = len(key)
    splits: list[Candidate] = []
    for cut in range(i64(1), length if length <= _MAX_KEY_LENGTH else i64(0)):
        first_id = keys.find_slice_id(key, 0, cut)
        if first_id >= 0 and _can_join(vocabulary, first_id):
            second_id = keys.find_slice_id(key, cut, length)
            if second_id >= 0 and _can_join(vocabulary, second_id):
                splits.append(Candidate(key[:cut] + " " + key[cut:], first_id, second_id))
    return splits


def is_segmentable(vocabulary: Vocabulary, key: str) -> bool:
    """Return whether `key` is a sequence of entries of at least three letters each, on average."""
    keys = vocabulary.main_index.keys
    length: i64 = len(key)
    word_counts = vec[i64]([length] * (length + 1))  # the fewest entries that make up each prefix
    word_counts[0] = 0
    for start in range(length):
        for end in range(start + 1, length + 1 if word_counts[start] < length // 3 else start):
            entry_id = keys.find_slice_id(key, start, end)
            if entry_id >= 0 and _can_join(vocabulary, entry_id):
                word_counts[end] = min(word_counts[end], word_counts[start] + 1)
    return word_counts[length] < length


def _can_join(vocabulary: Vocabulary, entry_id: i64) -> bool:
    flags, is_word_list = vocabulary.get_flags(entry_id), vocabulary.covers_language
    if flags & (ALIAS | ALTERNATE_KEY | OFFENSIVE) or (flags & HAS_CAPITALS and not is_word_list):
        return False  # two names are seldom run together
    if vocabulary.is_forgotten(entry_id):
        return False
    min_count = vocabulary.default_count * (_MIN_SHORT_WORD_RATIO if is_word_list else 1.0)
    return not flags & SHORT or vocabulary.get_count(entry_id) >= min_count
