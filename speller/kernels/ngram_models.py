"""Lookups in two small language models: character 4-grams and word bigrams."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from speller.kernels.buffer import Buffer
from speller.kernels.string_table import StringTable

SURPRISAL_STEP: Final = 0.1  # surprisals are stored as multiples of this many nats
PMI_STEP: Final = 0.2  # and so is pointwise mutual information
SENTENCE_START: Final = "<s>"
SENTENCE_END: Final = "</s>"
BOUNDARY_SYMBOL: Final = 0
OTHER_SYMBOL: Final = 1
FIRST_LETTER_SYMBOL: Final = 2


@final
class CharacterNgramModel:
    """The surprisal of a character given the three before it. `table` has one byte for each 4-gram."""

    def __init__(self, letters: str, table: Buffer) -> None:
        self.letters = letters
        self.table = table
        self.symbol_count: i64 = len(letters) + FIRST_LETTER_SYMBOL
        self._symbols = vec[i32]([OTHER_SYMBOL] * (ord(max(letters + " ")) + 1))
        for index in range(i64(len(letters))):
            self._symbols[ord(letters[index])] = i32(index + FIRST_LETTER_SYMBOL)

    def get_symbol(self, word: str, index: i64) -> i64:
        """Return the symbol of `word[index]`, or BOUNDARY_SYMBOL if `index` is outside `word`."""
        if not 0 <= index < len(word):
            return BOUNDARY_SYMBOL
        code_point: i64 = ord(word[index])
        return i64(self._symbols[code_point]) if code_point < len(self._symbols) else i64(OTHER_SYMBOL)

    def compute_surprisal(self, word: str) -> tuple[float, float]:
        """Return the sum and the maximum, in nats, over the letters and the end of the lowercase `word`."""
        total: i64 = 0
        maximum: i64 = 0
        for ngram in self._list_ngrams(word):
            steps = self.table.read_u8(ngram)
            total, maximum = total + steps, max(maximum, steps)
        return float(total) * SURPRISAL_STEP, float(maximum) * SURPRISAL_STEP

    def count_ngrams(self, words: list[str]) -> vec[i32]:
        """Return how often each 4-gram occurs in `words`, in the order of `table`."""
        counts = vec[i32]([0] * i64(int(self.symbol_count) ** 4))
        for word in words:
            for ngram in self._list_ngrams(word):
                counts[ngram] += 1
        return counts

    def _list_ngrams(self, word: str) -> vec[i64]:
        size = self.symbol_count
        ngrams = vec[i64]([0] * (i64(len(word)) + 1))
        first: i64 = BOUNDARY_SYMBOL
        second = third = first
        for index in range(len(ngrams)):
            symbol = self.get_symbol(word, index)
            ngrams[index] = ((first * size + second) * size + third) * size + symbol
            first, second, third = second, third, symbol
        return ngrams


class BigramModel:
    """The empty model, for a language whose word order is unknown."""

    def find_word_id(self, key: str) -> i64:
        """Return the id of the lowercase word `key`, or -1."""
        return -1

    def compute_pmi(self, first_id: i64, second_id: i64) -> float:
        """Return log(P(second | first) / P(second)), or 0 if `first_id` is -1."""
        return 0.0


@final
class BackoffBigramModel(BigramModel):
    """The successors of each word in ascending order, and a backoff weight for all other pairs."""

    def __init__(self, buffers: dict[str, Buffer]) -> None:
        self._words = StringTable(buffers["words"])
        self._offsets = buffers["offsets"]
        self._successors = buffers["successors"]
        self._pmi_steps = buffers["pmi_steps"]
        self._has_wide_ids = self._successors.size > 2 * self._pmi_steps.size  # of 32 bits, not 16
        self._backoff_steps = buffers["backoff_steps"]

    def find_word_id(self, key: str) -> i64:
        return self._words.find_id(key)

    def compute_pmi(self, first_id: i64, second_id: i64) -> float:
        if first_id < 0:
            return 0.0
        low, end = self._offsets.read_i32(first_id), self._offsets.read_i32(first_id + 1)
        size = end - low
        while size > 1:  # a binary search without an unpredictable branch
            half = size >> 1
            low += half * i64(self._get_successor(low + half) <= second_id)
            size -= half
        is_listed = size == 1 and self._get_successor(low) == second_id
        steps = self._pmi_steps.read_u8(low) if is_listed else self._backoff_steps.read_u8(first_id)
        return float((steps ^ 0x80) - 0x80) * PMI_STEP

    def _get_successor(self, index: i64) -> i64:
        return self._successors.read_u32(index) if self._has_wide_ids else self._successors.read_u16(index)
