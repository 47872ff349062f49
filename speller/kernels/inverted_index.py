"""TF-IDF search among names, and the statistics of their terms."""

from typing import Final, final

from librt.strings import read_i32_le
from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr

from speller.kernels.buffer import Buffer
from speller.kernels.inverted_index_builder import (
    INVERSE_NORM_BITS,
    WEIGHT_SCALE,
    compute_squared_weight,
    compute_surprisal,
)
from speller.kernels.selection import TopEntries
from speller.kernels.string_table import StringTable

_MIN_POSTING_BUDGET: Final = 1000  # postings read for a query's words, and again for its trigrams
_POSTINGS_PER_RESULT: Final = 8
_RAREST_TERM_BUDGET_FACTOR: Final = 4
_MIN_RESCORED_COUNT: Final = 48  # documents whose cosine is computed from all terms
_SLOTS_PER_TERM: Final = 4
_HISTOGRAM_SIZE: Final = 128
_MIN_CACHED_DOCUMENTS: Final = 1000  # a table may have an index for each of its many small blocks
_LETTER_BITS: Final = 5
_NOT_CACHED: Final = -2
_ID_BITS: Final = 30
_ID_MASK: Final = (1 << _ID_BITS) - 1
_HASH_MULTIPLIER: Final = 0x9E3779B1


@final
@mypyc_attr(acyclic=True)
class TermVector:
    """The distinct terms of a query."""

    def __init__(self, max_term_count: i64) -> None:
        self.term_ids = vec[i64](capacity=max_term_count)  # only those that the index has
        self.squared_norm = 0.0  # over all terms
        # A sparse hash table. A slot is 0, or a term id with its scaled squared weight above it.
        self._slots = vec[i64]([0] * _compute_slot_count(_SLOTS_PER_TERM * max_term_count))

    def add_term(self, term_id: i64, squared_weight: float) -> None:
        """Add a term that the index has, unless this vector has it already."""
        slot = _find_slot(self._slots, term_id)
        if self._slots[slot] == 0:
            self._slots[slot] = i64(int(squared_weight * WEIGHT_SCALE)) << _ID_BITS | term_id
            self.term_ids = append(self.term_ids, term_id)
            self.squared_norm += squared_weight

    def sum_squared_weights(self, data: bytes, start: i64, end: i64) -> float:
        """Sum the squared weights of those 32-bit term ids in `data[start:end]` that this vector has."""
        slots = self._slots
        total: i64 = 0
        for offset in range(start, end, 4):
            total += slots[_find_slot(slots, i64(read_i32_le(data, offset)))] >> _ID_BITS
        return float(total) / WEIGHT_SCALE


@final
class InvertedIndex:
    """Reads the `buffers` of an `InvertedIndexBuilder`. Term weights are IDFs; repetitions do not count."""

    def __init__(self, buffers: dict[str, Buffer]) -> None:
        self._trigrams, self._words = StringTable(buffers["trigrams"]), StringTable(buffers["words"])
        self._prefixes = StringTable(buffers["prefixes"])
        self._prefix_frequencies, self._surprisals = buffers["prefix_frequencies"], buffers["surprisals"]
        self._posting_offsets, self._postings = buffers["posting_offsets"], buffers["postings"]
        self._term_offsets, self._terms = buffers["term_offsets"], buffers["terms"]
        self._squared_weights, self._squared_norms = buffers["squared_weights"], buffers["squared_norms"]
        self._inverse_norms = buffers["inverse_norms"]
        self._discriminating_counts = buffers["discriminating_counts"]
        self.document_count: i64 = self._squared_norms.size // 8
        self._unseen_squared_weight = compute_squared_weight(0, self.document_count)
        cache_size: i64 = 1 << 3 * _LETTER_BITS if self.document_count >= _MIN_CACHED_DOCUMENTS else 0
        self._trigram_cache = vec[i32]([_NOT_CACHED] * cache_size)

    def get_word_counts(self, word: str) -> tuple[i64, i64]:
        """Return how many documents contain `word`, and how many differ from another one in it alone."""
        word_id = self._words.find_id(word)
        if word_id < 0:
            return 0, 0
        frequency = self._get_frequency(self._trigrams.size + word_id)
        return frequency, self._discriminating_counts.read_i32(word_id)

    def get_squared_norm(self, document_id: i64) -> float:
        return self._squared_norms.read_f64(document_id)

    def vectorize_query(self, text: str, tokens: list[str], acronym: str) -> TermVector:
        """Look up the terms of a query. The arguments are those of `InvertedIndexBuilder.add_document`."""
        words = [*tokens, acronym] if acronym else tokens
        vector, padded = TermVector(len(text) + len(words)), " " + text + " "
        for start in range(i64(len(text))):
            term_id = self._find_trigram(padded, start)
            if term_id >= 0:
                vector.add_term(term_id, self._squared_weights.read_f32(term_id))
            elif padded.find(padded[start : start + 3]) == start:
                vector.squared_norm += self._unseen_squared_weight
        for index in range(i64(len(words))):
            word_id = self._words.find_id(words[index])
            term_id = self._trigrams.size + word_id
            if word_id >= 0:
                vector.add_term(term_id, self._squared_weights.read_f32(term_id))
            elif index == 0 or words[index] not in words[:index]:
                vector.squared_norm += self._unseen_squared_weight
        return vector

    def compute_text_surprisal(self, text: str) -> float:
        """Return the surprisal of `text`, in nats, under a trigram model of the indexed spellings."""
        padded, surprisal = " " + text + " ", 0.0
        for start in range(i64(len(text))):
            term_id = self._find_trigram(padded, start)
            if term_id >= 0:
                surprisal += self._surprisals.read_f32(term_id)
            else:
                prefix_id = self._prefixes.find_slice_id(padded, start, start + 2)
                prefix_frequency = self._prefix_frequencies.read_i32(prefix_id) if prefix_id >= 0 else i64(0)
                surprisal += compute_surprisal(0, prefix_frequency)
        return surprisal

    def sum_squared_weights(self, trigrams: set[str], words: set[str]) -> float:
        """Sum the squared weights of any terms, including those that the index lacks."""
        total = 0.0
        for table, first_id, terms in [
            (self._trigrams, 0, trigrams),
            (self._words, self._trigrams.size, words),
        ]:
            for term in terms:
                term_id = table.find_id(term)
                total += (
                    self._squared_weights.read_f32(first_id + term_id)
                    if term_id >= 0
                    else self._unseen_squared_weight
                )
        return total

    def compute_dot_product(self, vector: TermVector, document_id: i64) -> float:
        start, end = self._term_offsets.read_i32(document_id), self._term_offsets.read_i32(document_id + 1)
        data, offset = self._terms.locate(4 * start, 4 * end)
        return vector.sum_squared_weights(data, offset, offset + 4 * (end - start))

    def find_nearest(self, vector: TermVector, count: i64) -> vec[i64]:
        """Return up to `count` documents with the highest cosine to `vector`, best first.

        The search is approximate: only documents that share one of the query's rarer terms are scored.
        """
        budget: i64 = max(_MIN_POSTING_BUDGET, _POSTINGS_PER_RESULT * count)
        rescored_count: i64 = max(_MIN_RESCORED_COUNT, 2 * count)
        items = self._select_best(self._accumulate_postings(vector, budget), rescored_count)
        self._terms.prefetch(vec[i64]([4 * self._term_offsets.read_i32(item) for item in items]))
        for index in range(len(items)):
            dot_product = self.compute_dot_product(vector, items[index])
            items[index] |= i64(int(dot_product * WEIGHT_SCALE)) << _ID_BITS
        return self._select_best(items, count)

    def _find_trigram(self, text: str, start: i64) -> i64:
        """Return the id of the trigram at `start`, or -1. Those of ASCII letters and spaces are cached."""
        slot: i64 = 0
        for offset in range(start, start + 3):
            char: i64 = ord(text[offset])
            if len(self._trigram_cache) == 0 or not (ord("a") <= char <= ord("z") or char == ord(" ")):
                return self._trigrams.find_slice_id(text, start, start + 3)
            slot = slot << _LETTER_BITS | char & (1 << _LETTER_BITS) - 1
        if self._trigram_cache[slot] == _NOT_CACHED:
            self._trigram_cache[slot] = i32(self._trigrams.find_slice_id(text, start, start + 3))
        return i64(self._trigram_cache[slot])

    def _get_frequency(self, term_id: i64) -> i64:
        return self._posting_offsets.read_i32(term_id + 1) - self._posting_offsets.read_i32(term_id)

    def _select_terms(self, vector: TermVector, budget: i64) -> vec[i64]:
        """Return the rarest trigrams and words that fit `budget`, each with a posting count above its id."""
        rarest = TopEntries(len(vector.term_ids))
        for term_id in vector.term_ids:
            rarest.add_entry(term_id, -self._get_frequency(term_id))
        selected, totals = vec[i64](capacity=rarest.size), vec[i64]([0, 0])  # for trigrams and for words
        for rank in range(rarest.size):
            frequency, term_id = -rarest.get_score(rank), rarest.get_entry_id(rank)
            kind = i64(term_id >= self._trigrams.size)
            if totals[kind] == 0 or totals[kind] + frequency <= budget:
                posting_count = min(frequency, _RAREST_TERM_BUDGET_FACTOR * budget)
                selected = append(selected, posting_count << _ID_BITS | term_id)
            totals[kind] += frequency
        return selected

    def _accumulate_postings(self, vector: TermVector, budget: i64) -> vec[i64]:
        """Return the documents with a selected term, each with its scaled dot product above its id."""
        selected = self._select_terms(vector, budget)
        total_count: i64 = 0
        for item in selected:
            total_count += item >> _ID_BITS
        slots, items = vec[i64]([0] * _compute_slot_count(2 * total_count)), vec[i64]([0] * (total_count + 1))
        document_count: i64 = 0
        for item in selected:
            term_id, size = item & _ID_MASK, 4 * (item >> _ID_BITS)
            increment = i64(int(self._squared_weights.read_f32(term_id) * WEIGHT_SCALE)) << _ID_BITS
            start = 4 * self._posting_offsets.read_i32(term_id)
            data, start = self._postings.locate(start, start + size)
            for offset in range(start, start + size, 4):
                document_id = i64(read_i32_le(data, offset))
                slot = _find_slot(slots, document_id)
                items[document_count] = slot  # kept only if the slot is new, which avoids a branch
                document_count += i64(slots[slot] == 0)
                slots[slot] = (slots[slot] | document_id) + increment
        for index in range(document_count):
            items[index] = slots[items[index]]
        return items[:document_count]

    def _select_best(self, items: vec[i64], count: i64) -> vec[i64]:
        """Return the ids of the `count` highest cosines among `items`.

        An item is a document id with its scaled dot product above it. Lower ids win ties.
        """
        offsets = vec[i64]([0] * len(items))
        for index in range(len(items)):
            offsets[index] = 4 * (items[index] & _ID_MASK)
        inverse_norms, scores = self._inverse_norms.locate_records(offsets, 4), vec[i64]([0] * len(items))
        for index in range(len(items)):  # it has no branch, so the processor overlaps its cache misses
            inverse_norm = i64(read_i32_le(inverse_norms, offsets[index]))
            scores[index] = (items[index] >> _ID_BITS) * inverse_norm >> INVERSE_NORM_BITS
        min_score, best = _compute_score_bound(scores, count), TopEntries(count)
        for index in range(len(items)):
            if scores[index] >= min_score:
                best.add_entry(items[index] & _ID_MASK, scores[index])
        return best.list_entry_ids()


def _compute_score_bound(scores: vec[i64], count: i64) -> i64:
    """Return a lower bound on the `count` highest `scores`, from a histogram. It saves most of a sort."""
    all_bits: i64 = 0
    for score in scores:
        all_bits |= score
    shift: i64 = 0
    while all_bits >> shift >= _HISTOGRAM_SIZE:
        shift += 1
    histogram = vec[i64]([0] * _HISTOGRAM_SIZE)
    for score in scores:
        histogram[score >> shift] += 1
    bucket: i64 = _HISTOGRAM_SIZE
    while bucket > 0 and count > 0:
        bucket -= 1
        count -= histogram[bucket]
    return bucket << shift


def _find_slot(slots: vec[i64], key: i64) -> i64:
    """Return the slot whose low bits equal `key`, or else the empty slot where `key` belongs."""
    mask = len(slots) - 1
    slot = key * _HASH_MULTIPLIER >> 16 & mask
    while min(slots[slot] & _ID_MASK ^ key, slots[slot]) != 0:
        slot = slot + 1 & mask
    return slot


def _compute_slot_count(minimum: i64) -> i64:
    slot_count: i64 = 16
    while slot_count < minimum:
        slot_count *= 2
    return slot_count
