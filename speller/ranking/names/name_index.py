"""The inverted indexes of a vocabulary, one for each of its lists, so that learning a name costs little."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from speller.index.dictionary_index import ALIAS, DictionaryIndex
from speller.index.vocabulary import Vocabulary
from speller.kernels.buffer import Buffer
from speller.kernels.inverted_index import InvertedIndex, TermVector
from speller.kernels.inverted_index_builder import InvertedIndexBuilder
from speller.ranking.names.known_words import is_listed_name
from speller.ranking.names.tokenizer import TokenizedName, tokenize_name
from speller.storage.buffer_cache import load_buffers

_MIN_CACHED_SIZE: Final = 10_000  # a shorter list is indexed in a moment
_MIN_GAZETTEER_SIZE: Final = 10_000
_GAZETTEER_SAMPLE_SIZE: Final = 100


@final
class NameIndex:
    """The largest list supplies the term weights, so the cosines of all entries are on one scale."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._first_ids = vocabulary.first_ids
        self._indexes = [_load_inverted_index(index) for index in vocabulary.indexes]
        sizes = [index.size for index in vocabulary.indexes]
        position = sizes.index(max(sizes))
        self.largest = self._indexes[position]
        self._largest_first_id = vocabulary.first_ids[position]
        self.is_gazetteer = _is_gazetteer(vocabulary.indexes[position])

    def vectorize_name(self, name: TokenizedName) -> TermVector:
        return self.largest.vectorize_query(name.text, name.tokens, name.acronym)

    def get_word_counts(self, word: str) -> tuple[i64, i64]:
        """Return the sums of `InvertedIndex.get_word_counts` over all lists."""
        total_count: i64 = 0
        total_discriminating_count: i64 = 0
        for index in self._indexes:
            count, discriminating_count = index.get_word_counts(word)
            total_count += count
            total_discriminating_count += discriminating_count
        return total_count, total_discriminating_count

    def find_nearest(self, name: TokenizedName, vector: TermVector, count: i64) -> vec[i64]:
        """Return the ids of up to `count` entries of each list that have the highest cosine to `name`."""
        entry_ids = vec[i64]()
        for position, index in enumerate(self._indexes):
            is_largest = index is self.largest
            own_vector = vector if is_largest else index.vectorize_query(name.text, name.tokens, name.acronym)
            for row in index.find_nearest(own_vector, count):
                entry_ids = append(entry_ids, self._first_ids[position] + row)
        return entry_ids

    def compare_terms(
        self, name: TokenizedName, vector: TermVector, entry_id: i64, key: str
    ) -> tuple[float, float]:
        """Return the dot product of `name`, whose terms are `vector`, with an entry, and the entry's norm².

        `key` is the key of the entry.
        """
        index, row = self.largest, entry_id - self._largest_first_id
        if 0 <= row < index.document_count:
            return index.compute_dot_product(vector, row), index.get_squared_norm(row)
        query_trigrams, query_words = _extract_terms(name)
        trigrams, words = _extract_terms(tokenize_name(key))
        dot_product = index.sum_squared_weights(trigrams & query_trigrams, words & query_words)
        return dot_product, index.sum_squared_weights(trigrams, words)


def _is_gazetteer(index: DictionaryIndex) -> bool:
    """Return whether `index` is a large list of known proper names with counts, and so nearly complete."""
    if index.size < _MIN_GAZETTEER_SIZE or not index.summary.has_distinct_counts:
        return False
    rows = range(0, int(index.size), int(index.size) // _GAZETTEER_SAMPLE_SIZE)
    names = [index.get_spelling(row).lower() for row in rows if not index.get_flags(row) & ALIAS]
    return 2 * sum([is_listed_name(name) for name in names]) > len(names)


def _extract_terms(name: TokenizedName) -> tuple[set[str], set[str]]:
    padded = " " + name.text + " "
    return {padded[start : start + 3] for start in range(len(name.text))}, {*name.tokens, name.acronym} - {""}


def _load_inverted_index(index: DictionaryIndex) -> InvertedIndex:
    """Return the inverted index of the keys in `index`, which keeps it. Its document ids are their rows."""
    inverted_index = index.inverted_index
    if not isinstance(inverted_index, InvertedIndex):
        if index.size < _MIN_CACHED_SIZE:
            buffers = {name: Buffer(data) for name, data in _build_buffers(index).items()}
        else:
            key_parts = [b"inverted index", index.cache_key or index.keys.buffer.read_all()]
            buffers = load_buffers(key_parts, lambda: _build_buffers(index))
        inverted_index = index.inverted_index = InvertedIndex(buffers)
    return inverted_index


def _build_buffers(index: DictionaryIndex) -> dict[str, bytes]:
    builder = InvertedIndexBuilder()
    for row in range(index.size):
        name = tokenize_name(index.keys.get_string(row))
        builder.add_document(name.text, name.tokens, name.acronym)
    return builder.build_buffers()
