"""Builds the buffers of a `DictionaryIndex` from a word list."""

import marshal
import math
from bisect import bisect_left
from collections.abc import Callable
from typing import Final, final

from librt.strings import BytesWriter, write_f64_le, write_i32_le, write_u64_le
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from speller.index.dictionary_index import (
    ALIAS,
    ALTERNATE_KEY,
    ALTERNATE_NAME,
    HAS_CAPITALS,
    OFFENSIVE,
    PHRASE,
    POSSESSIVE,
    SHORT,
    IndexSummary,
)
from speller.kernels.deletion_hashes import ONE_EDIT, PHONETIC, PREFIX
from speller.kernels.deletion_index import build_posting_table
from speller.kernels.normalization import fold_key, get_alternate_keys
from speller.kernels.phonetic import compute_consonant_key, compute_phonetic_key
from speller.kernels.signatures import Signature
from speller.kernels.string_table import build_string_table
from speller.wordlists.wordlist import WordList

_MAX_POSTINGS: Final = 12  # a key that many entries share keeps only the most frequent ones
_MAX_UNCOUNTED_POSTINGS: Final = 128  # without counts, the limit only bounds the time of a query
_DEFAULT_COUNT_QUANTILE: Final = 0.95


@final
class _EntryTable:
    """The entries of an index as columns, in the order in which they were added."""

    def __init__(self) -> None:
        self.keys: list[str] = []
        self.spellings: list[str] = []
        self.labels = vec[i32]()
        self.flags = vec[i32]()
        self.counts = vec[float]()

    def add_entry(self, key: str, spelling: str, label: i64, flags: i64, count: float) -> None:
        self.keys.append(spelling if key == spelling else key)  # shares the string
        self.spellings.append(spelling)
        self.labels = append(self.labels, i32(label))
        self.flags = append(self.flags, i32(flags))
        self.counts = append(self.counts, count)

    def add_alternate_key(self, key: str, row: i64) -> None:
        flags = i64(self.flags[row]) | ALTERNATE_KEY
        self.add_entry(key, self.spellings[row], i64(self.labels[row]), flags, self.counts[row])


def build_index_buffers(
    read_words: Callable[[], WordList], list_offensive_words: Callable[[], set[str]]
) -> dict[str, bytes]:
    """Return the index buffers of the list from `read_words`, which is released as early as possible."""
    table = _collect_entries(read_words(), list_offensive_words)
    summary = _summarize_entries(table)
    order = _sort_entries(table, summary.default_count)
    buffers = _write_entries(table, order)
    buffers["summary"] = marshal.dumps(tuple(summary), 2)
    searchable_rows = vec[i32]([row for row in order if not table.flags[i64(row)] & OFFENSIVE])
    keys = [table.keys[row] for row in searchable_rows]
    texts = {PHONETIC: _write_signatures(table, searchable_rows, buffers), PREFIX: keys, ONE_EDIT: keys}
    table = _EntryTable()  # releases the entries
    max_postings = _MAX_POSTINGS if 2 * summary.uncounted_size < len(order) else _MAX_UNCOUNTED_POSTINGS
    for scheme in list(texts):
        buffers[f"offsets_{scheme}"], buffers[f"postings_{scheme}"] = build_posting_table(
            scheme,
            texts.pop(scheme),
            len(keys) if scheme == ONE_EDIT else max_postings,
        )
    return buffers


def _collect_entries(words: WordList, list_offensive_words: Callable[[], set[str]]) -> _EntryTable:
    """Sort the entries, so that no tie depends on the order of a file's lines."""
    table, entries = _EntryTable(), words.entries
    # Some English slurs are harmless words in other languages.
    offensive_words = list_offensive_words() if "the" in entries else set()
    spellings, counts = list(entries), list(entries.values())
    for label, position in enumerate(sorted(range(len(spellings)), key=spellings.__getitem__)):
        spelling = spellings[position]
        flags = _compute_flags(spelling, offensive_words)
        table.add_entry(fold_key(spelling), spelling, label, flags, counts[position])
    spellings = table.spellings.copy()
    for (source, target), count in sorted(words.aliases.items()):
        flags = _compute_flags(source, offensive_words) | ALIAS | (ALTERNATE_NAME if count >= 0 else 0)
        table.add_entry(fold_key(source), source, bisect_left(spellings, target), flags, count)
    row_count: i64 = len(table.keys)
    for row in range(row_count):
        for key in get_alternate_keys(table.spellings[row]):
            table.add_alternate_key(key, row)
    for row in range(row_count):
        # A possessive is looked up by its stem, so it needs that key unless the stem is an entry.
        if table.flags[row] & POSSESSIVE:
            stem = table.spellings[row][:-2]
            if stem.isalpha() and stem not in entries:
                table.add_alternate_key(fold_key(stem), row)
    return table


def _compute_flags(spelling: str, offensive_words: set[str]) -> i64:
    flags: i64 = HAS_CAPITALS if spelling != spelling.lower() else 0
    flags |= POSSESSIVE if spelling.endswith("'s") else 0
    flags |= OFFENSIVE if spelling.removesuffix("'s") in offensive_words else 0
    flags |= 0 if spelling.replace("'", "").isalpha() else PHRASE
    return flags | (SHORT if len(spelling) <= 2 else 0)


def _summarize_entries(table: _EntryTable) -> IndexSummary:
    counts = sorted([count for count in table.counts if count >= 0])
    default_count = (counts[int(_DEFAULT_COUNT_QUANTILE * len(counts))] if counts else 1.0) or 1.0
    return IndexSummary(
        uncounted_size=len(table.keys) - len(counts),
        count_sum=math.fsum(counts),
        min_count=min(next((count for count in counts if count > 0), 1.0), 1.0),
        default_count=default_count,
        has_distinct_counts=len(counts) > 0 and not counts[0] == counts[-1] == default_count,
        has_aliases=any(flags & (ALIAS | ALTERNATE_NAME) == ALIAS for flags in table.flags),
        name_count=len([flags for flags in table.flags if flags & (HAS_CAPITALS | PHRASE)]),
        alphabet="".join(sorted(set("".join(table.keys)))),
    )


def _sort_entries(table: _EntryTable, default_count: float) -> vec[i32]:
    """Return the rows by descending count, with the offensive ones last."""
    counts = [count if count >= 0 else default_count for count in table.counts]
    rows: list[int] = sorted(range(len(counts)), key=counts.__getitem__, reverse=True)
    offensive_rows = [row for row in rows if table.flags[row] & OFFENSIVE]
    return vec[i32]([row for row in rows if not table.flags[row] & OFFENSIVE] + offensive_rows)


def _write_entries(table: _EntryTable, order: vec[i32]) -> dict[str, bytes]:
    entry_ids = vec[i32]([0] * len(order))
    for entry_id in range(len(order)):
        entry_ids[i64(order[entry_id])] = i32(entry_id)
    records, flags = BytesWriter(), BytesWriter()
    spellings: list[str] = []
    for row in order:
        spelling = table.spellings[row]
        is_key = spelling == table.keys[row]
        write_f64_le(records, table.counts[i64(row)])
        write_i32_le(records, entry_ids[i64(table.labels[i64(row)])])
        write_i32_le(records, -1 if is_key else len(spellings))
        flags.append(table.flags[i64(row)])
        if not is_key:
            spellings.append(spelling)
    return {
        "keys": build_string_table([table.keys[row] for row in order]),
        "spellings": build_string_table(spellings),
        "records": records.getvalue(),
        "flags": flags.getvalue(),
    }


def _write_signatures(table: _EntryTable, rows: vec[i32], buffers: dict[str, bytes]) -> list[str]:
    """Add the signatures of `rows` to `buffers`, and return their consonant keys."""
    records, letter_pairs = BytesWriter(), BytesWriter()
    consonant_keys: list[str] = []
    for row in rows:
        key, count = table.keys[row], table.counts[i64(row)]
        phonetic_key = compute_phonetic_key(key)
        signature = Signature(key, phonetic_key)
        signature.write_record(records, count)
        write_u64_le(letter_pairs, signature.letter_pairs)
        consonant_keys.append(compute_consonant_key(phonetic_key))
    buffers["signatures"], buffers["letter_pairs"] = records.getvalue(), letter_pairs.getvalue()
    return consonant_keys
