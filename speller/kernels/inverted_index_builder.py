"""Builds the buffers of an `InvertedIndex`.

A document is a name. Its terms are the character trigrams of its text, its tokens, and its acronym.
Trigrams have the lower term ids, and words (tokens and acronyms) follow them.
"""

import math
from random import Random
from typing import Final, final

from librt.strings import BytesWriter, write_f32_le, write_f64_le, write_i32_le
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from speller.kernels.string_table import build_string_table

# Squared weights and inverse norms are fixed-point numbers, so a search compares exact integers.
WEIGHT_SCALE: Final = 4096.0
INVERSE_NORM_BITS: Final = 24
_TRIGRAM_PSEUDOCOUNT: Final = 0.1
_PREFIX_PSEUDOCOUNT: Final = 3.0
_WORD_CODE_BITS: Final = 56  # the sum of a document's codes fits in 63 bits


def compute_squared_weight(frequency: i64, document_count: i64) -> float:
    """Return the square of the smoothed IDF of a term that occurs in `frequency` documents."""
    weight = math.log(float(document_count + 1) / float(frequency + 1)) + 1.0
    return math.floor(weight * weight * WEIGHT_SCALE) / WEIGHT_SCALE


def compute_surprisal(frequency: i64, prefix_frequency: i64) -> float:
    """Return the negative log probability of a trigram, given its first two characters."""
    return math.log(
        (float(prefix_frequency) + _PREFIX_PSEUDOCOUNT) / (float(frequency) + _TRIGRAM_PSEUDOCOUNT)
    )


@final
class TermCounter:
    """Assigns ids to the terms of one kind, and lists the distinct terms of each document."""

    def __init__(self) -> None:
        self.ids: dict[str, int] = {}
        self.frequencies = vec[i32]()
        self.document_terms = vec[i32]()
        self.document_ends = vec[i32]([0])
        self._last_documents = vec[i32]()

    def add_term(self, term: str) -> i64:
        """Add `term` to the current document, and return its id."""
        term_id: i64 = self.ids.get(term, -1)
        if term_id < 0:
            term_id = self.ids[term] = len(self.frequencies)
            self.frequencies = append(self.frequencies, 0)
            self._last_documents = append(self._last_documents, 0)
        document_number = i32(len(self.document_ends))
        if self._last_documents[term_id] != document_number:
            self._last_documents[term_id] = document_number
            self.frequencies[term_id] += 1
            self.document_terms = append(self.document_terms, i32(term_id))
        return term_id

    def end_document(self) -> None:
        self.document_ends = append(self.document_ends, i32(len(self.document_terms)))


@final
class InvertedIndexBuilder:
    """Documents get consecutive ids from 0, in the order in which they are added."""

    def __init__(self) -> None:
        self._trigrams, self._words = TermCounter(), TermCounter()
        self._token_ids = vec[i32]()  # of all documents, with repetitions
        self._token_ends = vec[i32]([0])

    def add_document(self, text: str, tokens: list[str], acronym: str) -> None:
        """Add the trigrams of `text`, the `tokens`, and `acronym` unless it is empty."""
        padded = " " + text + " "
        for start in range(i64(len(text))):
            self._trigrams.add_term(padded[start : start + 3])
        for token in tokens:
            self._token_ids = append(self._token_ids, i32(self._words.add_term(token)))
        if acronym:
            self._words.add_term(acronym)
        self._trigrams.end_document()
        self._words.end_document()
        self._token_ends = append(self._token_ends, i32(len(self._token_ids)))

    def build_buffers(self) -> dict[str, bytes]:
        return {
            "trigrams": build_string_table(list(self._trigrams.ids)),
            "words": build_string_table(list(self._words.ids)),
            "discriminating_counts": _pack_integers(self._count_discriminating_uses()),
            **self._build_postings(),
            **self._build_trigram_model(),
        }

    def _build_postings(self) -> dict[str, bytes]:
        document_count = len(self._token_ends) - 1
        posting_offsets, weights, packed_weights = vec[i32]([0]), vec[float](), BytesWriter()
        for counter in [self._trigrams, self._words]:
            for frequency in counter.frequencies:
                posting_offsets = append(posting_offsets, posting_offsets[-1] + frequency)
                weights = append(weights, compute_squared_weight(i64(frequency), document_count))
                write_f32_le(packed_weights, weights[-1])
        cursors, postings = posting_offsets[:], vec[i32]([0] * i64(posting_offsets[-1]))
        terms, term_offsets = vec[i32](capacity=len(postings)), vec[i32]([0])
        norms, inverse_norms = BytesWriter(), BytesWriter()
        for document_id in range(document_count):
            squared_norm = 0.0
            first_term_id: i64 = 0
            for counter in [self._trigrams, self._words]:
                ends = counter.document_ends
                for offset in range(i64(ends[document_id]), i64(ends[document_id + 1])):
                    term_id = first_term_id + i64(counter.document_terms[offset])
                    terms = append(terms, i32(term_id))
                    postings[i64(cursors[term_id])] = i32(document_id)
                    cursors[term_id] += 1
                    squared_norm += weights[term_id]
                first_term_id += len(counter.frequencies)
            term_offsets = append(term_offsets, i32(len(terms)))
            write_f64_le(norms, squared_norm)
            write_i32_le(inverse_norms, i32(int((1 << INVERSE_NORM_BITS) / math.sqrt(squared_norm))))
        return {
            "posting_offsets": _pack_integers(posting_offsets),
            "postings": _pack_integers(postings),
            "squared_weights": packed_weights.getvalue(),
            "term_offsets": _pack_integers(term_offsets),
            "terms": _pack_integers(terms),
            "squared_norms": norms.getvalue(),
            "inverse_norms": inverse_norms.getvalue(),
        }

    def _build_trigram_model(self) -> dict[str, bytes]:
        frequencies = self._trigrams.frequencies
        prefix_frequencies: dict[str, int] = {}
        for trigram, term_id in self._trigrams.ids.items():
            prefix_frequencies[trigram[:2]] = prefix_frequencies.get(trigram[:2], 0) + int(
                frequencies[term_id]
            )
        surprisals = BytesWriter()
        for trigram, term_id in self._trigrams.ids.items():
            write_f32_le(
                surprisals, compute_surprisal(i64(frequencies[term_id]), prefix_frequencies[trigram[:2]])
            )
        return {
            "surprisals": surprisals.getvalue(),
            "prefixes": build_string_table(list(prefix_frequencies)),
            "prefix_frequencies": _pack_integers(vec[i32](list(prefix_frequencies.values()))),
        }

    def _count_discriminating_uses(self) -> vec[i32]:
        """Count, for each word, the documents that become another document if it is dropped or replaced.

        Such words (`women`, `north`, `2`) tell similar names apart. A bag of tokens is represented by the
        sum of their random codes.
        """
        random = Random(0)
        codes = vec[i64]([random.getrandbits(_WORD_CODE_BITS) for _ in self._words.ids])
        token_ids, ends = self._token_ids, self._token_ends
        bag_counts: dict[int, int] = {}
        remainders = vec[i64](capacity=len(token_ids))  # for each token, its document's bag without it
        for document_id in range(len(ends) - 1):
            start, end = i64(ends[document_id]), i64(ends[document_id + 1])
            bag: i64 = 0
            for offset in range(start, end):
                bag += codes[i64(token_ids[offset])]
            bag_counts[bag] = 1
            for offset in range(start, end):
                remainders = append(remainders, bag - codes[i64(token_ids[offset])])
        for remainder in remainders:
            bag_counts[remainder] = bag_counts.get(remainder, 0) + 1
        counts = vec[i32]([0] * len(codes))
        for offset in range(len(remainders)):
            if remainders[offset] != 0 and bag_counts[remainders[offset]] > 1:
                counts[i64(token_ids[offset])] += 1
        return counts


def _pack_integers(values: vec[i32]) -> bytes:
    writer = BytesWriter()
    for value in values:
        write_i32_le(writer, value)
    return writer.getvalue()
