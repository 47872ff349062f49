"""Counts the words and bigrams of a stream of texts, in memory that grows only with the distinct ones."""

import hashlib
import re
from array import array
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from speller.errors import SpellerError
from speller.index.rare_typos import find_rare_typos
from speller.kernels.auxiliary_lists import ENGLISH, NAME
from speller.kernels.ngram_models import PMI_STEP
from speller.kernels.normalization import normalize_text
from speller.kernels.string_table import build_string_table
from speller.kernels.tokenizer import tokenize_words
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.storage.buffer_cache import BufferData
from speller.wordlists.wordlist import MAX_ENTRIES

type Counts = NDArray[np.int64]

BOUNDARY = 0  # the word id between texts, and in place of a number, a code or an address
_CHUNK_SIZE = 1 << 22  # word ids that are held before they are counted
_MAX_CACHED_TOKENS = 500_000
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|[ -/]++[0-~])")  # ECMA-48, such as a color code
_DISCOUNT = 0.8  # of each bigram's count, in absolute discounting
_MIN_ENGLISH_SHARE = 0.6  # of the words of an English corpus that the English lists hold


class _BigramCounter:
    """A bigram is a first word id in the high 32 bits, and a second in the low 32 bits."""

    def __init__(self) -> None:
        self.word_ids = {"": BOUNDARY}
        self.bigrams: Counts = np.empty(0, np.int64)
        self.counts: Counts = np.empty(0, np.int64)
        self._pending = array("i", [BOUNDARY])
        self._encode_token = lru_cache(_MAX_CACHED_TOKENS)(self._encode_new_token)

    def add_text(self, text: str) -> None:
        for token in (_ESCAPE_SEQUENCE.sub("", text) if "\x1b" in text else text).lower().split():
            self._pending.extend(self._encode_token(token))
        self._pending.append(BOUNDARY)
        if len(self._pending) >= _CHUNK_SIZE:
            self.flush_pending()

    def flush_pending(self) -> None:
        word_ids = np.array(self._pending, np.int64)
        bigrams, counts = np.unique(word_ids[:-1] << 32 | word_ids[1:], return_counts=True)
        self._merge_counts(np.concatenate([self.bigrams, bigrams]), np.concatenate([self.counts, counts]))
        self._pending = array("i", [BOUNDARY])

    def rename_words(self, new_ids: Counts) -> None:
        self._merge_counts(
            new_ids[self.bigrams >> 32] << 32 | new_ids[self.bigrams & 0xFFFFFFFF], self.counts
        )

    def count_words(self) -> NDArray[np.float64]:
        return np.bincount(self.bigrams >> 32, self.counts, len(self.word_ids)).astype(float)

    def _merge_counts(self, bigrams: Counts, counts: Counts) -> None:
        self.bigrams, rows = np.unique(bigrams, return_inverse=True)
        self.counts = np.bincount(rows, counts).astype(np.int64)

    def _encode_new_token(self, token: str) -> array[int]:
        words = [word.replace("’", "'") for _, word in tokenize_words(normalize_text(token))]
        word_ids = [self.word_ids.setdefault(word, len(self.word_ids)) for word in words]
        if len(self.word_ids) > MAX_ENTRIES:
            raise SpellerError(f"the corpus is over the limit of {MAX_ENTRIES:,} distinct words")
        return array("i", word_ids or [BOUNDARY])


def build_corpus_buffers(texts: Iterable[str], name: str) -> BufferData:
    """Return the buffers of a `Corpus`. Errors refer to `texts` by `name`."""
    counter = _BigramCounter()
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(f"a text of the corpus must be a string, got {text!r:.80}")
        if "\0" in text:
            raise SpellerError(f"{name}: a text contains NUL characters, as binary data does")
        counter.add_text(text)
    counter.flush_pending()
    words = list(counter.word_ids)
    if len(words) == 1:
        raise SpellerError(f"{name}: contains no words; a corpus has one text on each line")
    counts = counter.count_words()
    list_flags = np.array([load_auxiliary_lists().get_flags(word) for word in words])
    corrected_ids = np.arange(len(words))
    for typo_id, word_id in find_rare_typos(
        words, counts, list_flags, counter.bigrams, counter.counts
    ).items():
        corrected_ids[typo_id] = word_id
    counter.rename_words(corrected_ids)
    is_english = counts[list_flags & (ENGLISH | NAME) > 0].sum() >= _MIN_ENGLISH_SHARE * counts[1:].sum()
    return _write_buffers(counter, words) | {"language": b"english" if is_english else b"plain"}


def _write_buffers(counter: _BigramCounter, words: list[str]) -> BufferData:
    """Estimate the bigram model by absolute discounting, and renumber the words that are still in use."""
    counts = counter.count_words()
    first, second = counter.bigrams >> 32, counter.bigrams & 0xFFFFFFFF
    is_used = counts > 0
    backoff = _DISCOUNT * np.bincount(first, minlength=len(words)) / counts.clip(1)
    pmi = np.log(
        (counter.counts - _DISCOUNT) / counts[first] / (counts[second] / counts.sum()) + backoff[first]
    )
    is_used[BOUNDARY] = False
    new_ids, is_kept = is_used.cumsum() - 1, is_used[first] & is_used[second]
    successor_counts = np.bincount(new_ids[first[is_kept]], minlength=is_used.sum())
    buffers = {
        "words": build_string_table([word for word, keep in zip(words, is_used, strict=True) if keep]),
        "counts": counts[is_used].tobytes(),
        "offsets": np.cumulative_sum(successor_counts, dtype=np.int32, include_initial=True).tobytes(),
        "successors": new_ids[second[is_kept]].astype(np.uint32).tobytes(),
        "pmi_steps": _quantize_pmi(pmi[is_kept]),
        "backoff_steps": _quantize_pmi(np.log(backoff[is_used])),
    }
    return buffers | {"digest": hashlib.sha256(buffers["words"] + buffers["counts"]).digest()}


def _quantize_pmi(values: NDArray[np.floating]) -> bytes:
    return bytes(np.rint(values / PMI_STEP).clip(-128, 127).astype(np.int8))
