"""Finds the typos in a corpus, so that they become neither known words nor suggestions."""

import numpy as np
from numpy.typing import NDArray

from speller.kernels.auxiliary_lists import ENGLISH, FOREIGN, NAME, RARE
from speller.kernels.buffer import Buffer
from speller.kernels.deletion_hashes import ONE_EDIT, compute_query_hashes
from speller.kernels.deletion_index import PostingTable, build_posting_table
from speller.kernels.pair_features import count_edits

_MIN_COUNT_RATIO = 10  # of the correct form's count to the typo's
_MIN_LENGTH = 4
_MIN_SHARED_CONTEXT = 0.75  # the share of a typo's neighboring words that its correct form also has
_REAL_WORD_FLAGS = ENGLISH | RARE | NAME | FOREIGN


def find_rare_typos(
    words: list[str],
    counts: NDArray[np.float64],
    list_flags: NDArray[np.int64],
    bigrams: NDArray[np.int64],
    bigram_counts: NDArray[np.int64],
) -> dict[int, int]:
    """Return the id of the correct form of each typo in `words`, by id. Id 0 is the boundary of a text.

    A typo is in no auxiliary list, and is one edit from a much more frequent word that occurs between the
    same neighbors. `bigrams` is sorted, with a first word id in the high 32 bits of each element.
    """
    pairs = _find_frequent_neighbors(words, counts.tolist(), list_flags.tolist())
    if not pairs:
        return {}
    corrected_ids = np.arange(len(words))
    corrected_ids[list(pairs)] = list(pairs.values())
    first, second = bigrams >> 32, bigrams & 0xFFFFFFFF
    shared_counts = np.zeros(len(words))
    for word_ids, corrected in (
        (first, corrected_ids[first] << 32 | second),
        (second, first << 32 | corrected_ids[second]),
    ):
        rows = np.flatnonzero(corrected_ids[word_ids] != word_ids)
        is_shared = bigrams.take(bigrams.searchsorted(corrected[rows]), mode="clip") == corrected[rows]
        shared_counts += np.bincount(word_ids[rows], bigram_counts[rows] * is_shared, len(words))
    typos = {
        typo_id for typo_id in pairs if shared_counts[typo_id] >= 2 * _MIN_SHARED_CONTEXT * counts[typo_id]
    }
    return {typo_id: pairs[typo_id] for typo_id in typos if pairs[typo_id] not in typos}


def _find_frequent_neighbors(words: list[str], counts: list[float], list_flags: list[int]) -> dict[int, int]:
    """Return the most frequent word one edit from each unlisted word, if it is much more frequent."""
    frequent_ids = [word_id for word_id in range(1, len(words)) if counts[word_id] >= _MIN_COUNT_RATIO]
    frequent_words = [words[word_id] for word_id in frequent_ids]
    table = PostingTable(*map(Buffer, build_posting_table(ONE_EDIT, frequent_words, len(frequent_words))))
    pairs = {}
    for word_id, word in enumerate(words):
        if len(word) >= _MIN_LENGTH and not list_flags[word_id] & _REAL_WORD_FLAGS:
            rows = table.find_entries(compute_query_hashes(ONE_EDIT, word))
            neighbor_ids = [frequent_ids[row] for row in rows if count_edits(word, frequent_words[row]) == 1]
            best_id = max(neighbor_ids, key=counts.__getitem__, default=word_id)
            if counts[best_id] >= _MIN_COUNT_RATIO * counts[word_id]:
                pairs[word_id] = best_id
    return pairs
