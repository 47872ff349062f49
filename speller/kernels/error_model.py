"""The noisy channel: the probability that someone who intends one English word types another.

At each intended letter the writer types some letter for it, inserts a letter before it, deletes it, or
transposes it with the next. The probability of each edit operation depends on the letter's context: its two
neighbors, its sound and the next sound. The forward algorithm sums over all sequences of operations.
"""

import math
from typing import Final, final

from librt.strings import read_u16_le
from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.buffer import Buffer
from speller.kernels.hashed_word_map import HashedWordMap

ALPHABET: Final = "$abcdefghijklmnopqrstuvwxyz' ?"  # the word boundary, the letters, and any other character
ALPHABET_SIZE: Final = 30
APOSTROPHE: Final = 27
_SPACE: Final = 28
# Edit operations: typing each symbol (the boundary ends the word), inserting each symbol, and two more.
INSERTION: Final = ALPHABET_SIZE
DELETION: Final = 2 * ALPHABET_SIZE
TRANSPOSITION: Final = DELETION + 1
OPERATION_COUNT: Final = TRANSPOSITION + 1
MAX_QUERY_LENGTH: Final = 24  # bounds the work; a longer query has probability 0

# A probability is stored in one byte, so that the table stays in the processor's cache. The surprisal is
# quadratic in the byte, which makes the steps finest for the most probable operations.
QUANTIZED_PROBABILITIES: Final = vec[float](
    [math.exp(-24 * (code / 255) ** 2) for code in range(255)] + [0.0]
)

_MIN_PROBABILITY: Final = 1e-300
_PAIR_BITS: Final = 10  # of two symbols


def get_symbol(word: str, index: i64) -> i64:
    """Return the index in ALPHABET of `word[index]`, or that of the boundary if `index` is past the end."""
    if index >= len(word):
        return 0
    code_point: i64 = ord(word[index])
    if ord("a") <= code_point <= ord("z"):
        return code_point - ord("a") + 1
    if code_point == ord("'"):
        return APOSTROPHE
    return i64(_SPACE) if code_point == ord(" ") else i64(ALPHABET_SIZE - 1)


@final
class LetterContexts:
    """The context ids of the letters of English words.

    `word_contexts` holds them for each listed word, from the index in the map `starts`. For any other word,
    `trigram_contexts` holds the most frequent context of each three symbols.
    """

    def __init__(self, buffers: dict[str, Buffer]) -> None:
        self._starts = HashedWordMap(buffers["starts"])
        self._word_contexts = buffers["word_contexts"]
        self._trigram_contexts = buffers["trigram_contexts"]

    def get_context_ids(self, word: str) -> vec[i64]:
        """Return the context id of each letter of `word`, and then that of its closing boundary."""
        length: i64 = len(word)
        context_ids = vec[i64]([0] * (length + 1))
        start = self._starts.get_value(word) - 1
        if start >= 0:
            data, offset = self._word_contexts.locate(2 * start, 2 * (start + length + 1))
            for index in range(length + 1):
                context_ids[index] = i64(read_u16_le(data, offset + 2 * index))
            return context_ids
        trigram = get_symbol(word, 0)
        for index in range(length + 1):
            trigram = trigram % (ALPHABET_SIZE * ALPHABET_SIZE) * ALPHABET_SIZE + get_symbol(word, index + 1)
            context_ids[index] = self._trigram_contexts.read_u16(trigram)
        return context_ids


@final
class ErrorModel:
    """`probabilities` has a row for each context, of one index in QUANTIZED_PROBABILITIES per operation."""

    def __init__(self, contexts: LetterContexts, probabilities: Buffer) -> None:
        self._contexts = contexts
        self._probabilities = probabilities

    def compute_surprisal(self, query: str, word: str, max_detour: i64 = MAX_QUERY_LENGTH) -> float:
        """Return the negative log probability of typing `query` for `word`; at most 3 deletions adjoin.

        The sum covers the alignments that stray by at most `max_detour` letters from the shortest ones.
        """
        query_length: i64 = len(query)
        if query_length > MAX_QUERY_LENGTH:
            return -math.log(_MIN_PROBABILITY)
        columns = self._contexts.get_context_ids(word)
        width = len(columns)
        for column in range(width):
            columns[column] *= OPERATION_COUNT
        table, levels = self._probabilities.locate_records(columns, OPERATION_COUNT), QUANTIZED_PROBABILITIES
        # A column is the offset of its table row, then its symbol and the next one in transposed order.
        next_symbol: i64 = 0
        for column in range(width - 1, i64(-1), -1):
            symbol = get_symbol(word, column)
            columns[column] = columns[column] << _PAIR_BITS | next_symbol * ALPHABET_SIZE + symbol
            next_symbol = symbol
        # lattice[(row + 1) * width + column] is the probability of query[:row] given word[:column].
        lattice = vec[float]([0.0] * ((query_length + 2) * width))
        first_diagonal = min(width - 1 - query_length, 0) - max_detour
        last_diagonal = max(width - 1 - query_length, 0) + max_detour
        typed: i64 = 0
        for row in range(query_length + 1):
            previous_typed, typed = typed, get_symbol(query, row - 1) if row > 0 else i64(0)
            typed_pair = previous_typed * ALPHABET_SIZE + typed if row > 1 else i64(-1)
            above = row * width
            # Probability that enters this column and the next, by typing or transposing letters.
            entering, entering_next = 1.0 if row == 0 else 0.0, 0.0
            after_one = after_two = after_two_next = 0.0  # likewise, by deleting letters
            for column in range(max(row + first_diagonal - 1, 0), min(row + last_diagonal + 1, width)):
                offset, source = columns[column] >> _PAIR_BITS, lattice[above + column]
                reached = entering + source * levels[table[offset + INSERTION + typed]]
                entering, entering_next = entering_next + source * levels[table[offset + typed]], 0.0
                if typed_pair == columns[column] & (1 << _PAIR_BITS) - 1:
                    entering_next = lattice[above - width + column] * levels[table[offset + TRANSPOSITION]]
                deletion, with_one = levels[table[offset + DELETION]], reached + after_one
                lattice[above + width + column] = with_one + after_two
                after_one, after_two = reached * deletion, after_two_next * deletion
                after_two_next = with_one * deletion
        probability = lattice[len(lattice) - 1] * levels[table[columns[width - 1] >> _PAIR_BITS]]
        return -math.log(probability + _MIN_PROBABILITY)
