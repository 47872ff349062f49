"""A reader for the binary trie of pocketsphinx's English n-gram model, which its own exporters crash on."""

from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pocketsphinx import NGramModel

from speller.kernels.ngram_models import PMI_STEP

MODEL_PATH = Path(str(files("pocketsphinx") / "model/en-us/en-us.lm.bin"))
MAGIC = b"Trie Language Model"
LOG_BASE = np.log(1.0001)
SENTENCE_BOUNDARIES = ("<s>", "</s>")
UNIGRAM_DTYPE = np.dtype([("log_probability", "<f4"), ("backoff", "<f4"), ("first_bigram", "<u4")])
# A bigram record has a first word ID, a backoff index, a probability index and a trigram pointer.
WORD_ID_BITS, TABLE_INDEX_BITS, POINTER_BITS = 17, 16, 21
BIGRAM_RECORD_BITS = WORD_ID_BITS + 2 * TABLE_INDEX_BITS + POINTER_BITS
VERIFICATION_STRIDE = 10_007
MAX_LOG_PROBABILITY_ERROR = 0.01


class SphinxLanguageModel:
    def __init__(self) -> None:
        data = MODEL_PATH.read_bytes()
        # The header has the magic string, the order (1 byte), 3 n-gram counts and the quantization type.
        word_count = int(np.frombuffer(data, "<u4", 1, len(MAGIC) + 1)[0])
        offset = len(MAGIC) + 1 + 3 * 4 + 4
        quantization_tables = np.frombuffer(data, "<f4", 3 << TABLE_INDEX_BITS, offset)
        offset += quantization_tables.nbytes
        unigram_records = np.frombuffer(data, UNIGRAM_DTYPE, word_count + 1, offset)
        bigram_data = np.frombuffer(data, np.uint8, offset=offset + unigram_records.nbytes)
        # The file ends with the NUL-terminated words, after a length field whose last byte is 0.
        self.words = [word.decode() for word in data.rsplit(b"\0", word_count + 1)[1:-1]]
        self.unigrams = np.exp(unigram_records["log_probability"][:-1] * LOG_BASE)
        self._backoffs = unigram_records["backoff"][:-1] * LOG_BASE
        self._second_ids = np.repeat(np.arange(word_count), np.diff(unigram_records["first_bigram"]))
        bit_offsets = np.arange(len(self._second_ids)) * BIGRAM_RECORD_BITS
        self._first_ids = _extract_bits(bigram_data, bit_offsets, WORD_ID_BITS)
        table_indices = _extract_bits(
            bigram_data, bit_offsets + WORD_ID_BITS + TABLE_INDEX_BITS, TABLE_INDEX_BITS
        )
        self._log_probabilities = quantization_tables[table_indices] * LOG_BASE
        self._verify_bigrams()

    def save_bigrams(self, path: Path, vocabulary: set[str]) -> None:
        """Write the bigrams of `vocabulary` to `path`, with their pointwise mutual information in 1 byte."""
        is_kept = np.array([word in vocabulary or word in SENTENCE_BOUNDARIES for word in self.words])
        new_ids = np.cumsum(is_kept) - 1
        pmi = self._log_probabilities - np.log(self.unigrams[self._second_ids])
        rows = np.flatnonzero(is_kept[self._first_ids] & is_kept[self._second_ids])
        rows = rows[np.lexsort((self._second_ids[rows], self._first_ids[rows]))]
        np.savez_compressed(
            path,
            words=np.frombuffer("\n".join(np.array(self.words)[is_kept]).encode(), np.uint8),
            backoff=np.rint(self._backoffs[is_kept] / PMI_STEP).astype(np.int8),
            followers=np.bincount(new_ids[self._first_ids[rows]], minlength=is_kept.sum()).astype(np.uint16),
            # Delta encoding compresses much better. The differences wrap around at each new first word.
            second=np.diff(new_ids[self._second_ids[rows]], prepend=0).astype(np.uint16),
            affinity=np.rint(pmi[rows] / PMI_STEP).astype(np.int8),
        )

    def _verify_bigrams(self) -> None:
        """Compare a sample of the parsed probabilities with pocketsphinx's own lookups."""
        reference_model = NGramModel.readfile(str(MODEL_PATH))
        for row in range(0, len(self._first_ids), VERIFICATION_STRIDE):
            bigram = [self.words[self._second_ids[row]], self.words[self._first_ids[row]]]
            expected = reference_model.prob(bigram) * LOG_BASE
            if abs(expected - self._log_probabilities[row]) > MAX_LOG_PROBABILITY_ERROR:
                raise ValueError(
                    f"{MODEL_PATH} has an unexpected binary layout: wrong probability for {bigram}"
                )


def _extract_bits(data: NDArray[np.uint8], bit_offsets: NDArray[np.int64], width: int) -> NDArray[np.int64]:
    """Return the little-endian integer of `width` bits at each of `bit_offsets` in `data`."""
    windows = sum(data[bit_offsets // 8 + index].astype(np.int64) << 8 * index for index in range(4))
    return np.asarray((windows >> bit_offsets % 8) & ((1 << width) - 1))
