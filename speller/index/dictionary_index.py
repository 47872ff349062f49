"""One indexed word list.

An index entry is a key (a folded spelling) with a label and a count. In kNN terms, it is an example: the key
is measured against a query, the label is the entry that it votes for, and the count is its weight. Entries
are sorted by descending count, and the offensive ones, which are never searched, come last.
"""

import marshal
from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.buffer import Buffer
from speller.kernels.deletion_hashes import ONE_EDIT, PHONETIC, PREFIX
from speller.kernels.deletion_index import PostingTable
from speller.kernels.signatures import SignatureTable
from speller.kernels.string_table import StringTable

# Entry flags.
HAS_CAPITALS: Final = 1
POSSESSIVE: Final = 2
ALIAS: Final = 4  # votes for another entry, and is not itself a known word
ALTERNATE_NAME: Final = 8  # an alias with a count of its own: a correct name, not a typo
ALTERNATE_KEY: Final = 16  # a second folding of a spelling
OFFENSIVE: Final = 32
SHORT: Final = 64  # one or two characters
PHRASE: Final = 128  # has a character other than letters and apostrophes

KEY_SCHEMES: Final = (PREFIX, PHONETIC, ONE_EDIT)


class IndexSummary(NamedTuple):
    """Statistics that the builder computes, so that loading an index reads none of its entries."""

    uncounted_size: int  # entries that have no count
    count_sum: float
    min_count: float  # the lowest positive count, or 1 if that is lower
    default_count: float  # higher than 19 in 20 counts; it stands in for a missing one
    has_distinct_counts: bool
    name_count: int  # entries that have capitals or are phrases
    alphabet: str
    has_aliases: bool = False  # other than alternate names


class DictionaryIndex:
    """`cache_key` identifies the content, or is empty if the index is too small to be cached."""

    def __init__(self, buffers: dict[str, Buffer], cache_key: bytes = b"") -> None:
        self.cache_key = cache_key
        self.keys = StringTable(buffers["keys"])
        self.size = self.keys.size
        self.summary = IndexSummary(*marshal.loads(buffers["summary"].read_all()))
        self.signatures = SignatureTable(buffers["signatures"], buffers["letter_pairs"])
        self.posting_tables = [
            PostingTable(buffers[f"offsets_{scheme}"], buffers[f"postings_{scheme}"])
            for scheme in KEY_SCHEMES
        ]
        self.inverted_index: object = None  # built on demand by the name ranker, which alone imports its type
        self._flags = buffers["flags"]
        self._records = buffers["records"]  # a float64 count, an int32 label and an int32 spelling id
        self._spellings = StringTable(buffers["spellings"])  # only those that differ from their keys

    def prefetch_entries(self, entry_ids: vec[i64]) -> None:
        """Bring the entries that are about to be measured into the processor's cache, all at once."""
        self._flags.prefetch(entry_ids)
        self._records.prefetch(vec[i64]([16 * entry_id for entry_id in entry_ids]))
        self.keys.prefetch_strings(entry_ids)

    def get_flags(self, entry_id: i64) -> i64:
        return self._flags.read_u8(entry_id)

    def is_plain_entry(self, entry_id: i64) -> bool:
        """Return whether the entry is spelled like its key, and is not an alias."""
        return self._records.read_i32(4 * entry_id + 3) < 0 and not self.get_flags(entry_id) & ALIAS

    def get_count(self, entry_id: i64) -> float:
        """Return the count as listed, which is negative if the list gives none."""
        return self._records.read_f64(2 * entry_id)

    def get_label(self, entry_id: i64) -> i64:
        return self._records.read_i32(4 * entry_id + 2)

    def get_spelling(self, entry_id: i64) -> str:
        spelling_id = self._records.read_i32(4 * entry_id + 3)
        return self._spellings.get_string(spelling_id) if spelling_id >= 0 else self.keys.get_string(entry_id)
