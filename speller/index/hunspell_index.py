"""The search structures of a Hunspell dictionary.

Hunspell takes up to 20 ms to test one word, and would need minutes for a whole frequency list. The words are
therefore in three tiers, of which only the first is tested when the index is built.
"""

import marshal
from functools import lru_cache

from speller.index.dictionary_index import DictionaryIndex
from speller.kernels.buffer import Buffer
from speller.kernels.deletion_hashes import ONE_EDIT, compute_query_hashes
from speller.kernels.deletion_index import PostingTable
from speller.kernels.ngram_models import CharacterNgramModel
from speller.kernels.normalization import collapse_doubled_letters
from speller.kernels.string_table import StringTable
from speller.languages.hunspell.dictionary import MAX_CACHED_DICTIONARIES, HunspellDictionary
from speller.storage.buffer_cache import load_buffers
lazy from speller.index.hunspell_builder import build_hunspell_buffers


class HunspellIndex:
    """The tiers of one dictionary's words, and its character model.

    Attributes:
        verified_words: The frequent words that Hunspell accepts, as it spells them.
        deferred_words: The other frequent words, case-folded and untested. Only compounding needs any.
        min_count: The count of a stem that the frequency list lacks.
        has_counts: Whether the language has a frequency list.
    """

    def __init__(self, buffers: dict[str, Buffer], cache_key: bytes) -> None:
        self.verified_words = DictionaryIndex(_select_buffers(buffers, "verified_"), cache_key)
        self.deferred_words = DictionaryIndex(_select_buffers(buffers, "deferred_"))
        metadata: tuple[float, bool, str] = marshal.loads(buffers["metadata"].read_all())
        self.min_count, self.has_counts, letters = metadata
        self.character_model = CharacterNgramModel(letters, buffers["surprisals"])
        self._rare_words = StringTable(buffers["rare_words"])
        self._rare_counts = buffers["rare_counts"]
        self._rare_postings = PostingTable(buffers["rare_offsets"], buffers["rare_postings"])

    def find_rare_words(self, key: str) -> list[tuple[str, float]]:
        """Return the untested rare words one edit from `key`, ignoring doubled letters, and their counts."""
        hashes = compute_query_hashes(ONE_EDIT, collapse_doubled_letters(key))
        word_ids = sorted(set(self._rare_postings.find_entries(hashes)))
        return [
            (self._rare_words.get_string(word_id), self._rare_counts.read_f64(word_id))
            for word_id in word_ids
        ]


@lru_cache(MAX_CACHED_DICTIONARIES)
def load_hunspell_index(dictionary: HunspellDictionary) -> HunspellIndex:
    """Return the index of `dictionary`, which is built only if the cache lacks it."""
    key_parts = [b"hunspell index", dictionary.language_code.encode(), dictionary.files.digest]
    return HunspellIndex(
        load_buffers(key_parts, lambda: build_hunspell_buffers(dictionary)), b" ".join(key_parts)
    )


def _select_buffers(buffers: dict[str, Buffer], prefix: str) -> dict[str, Buffer]:
    return {name.removeprefix(prefix): buffer for name, buffer in buffers.items() if name.startswith(prefix)}
