from itertools import combinations
from random import Random

import pytest
from librt.vecs import vec
from mypy_extensions import i64
from rapidfuzz.distance import OSA

from speller.kernels.buffer import Buffer
from speller.kernels.deletion_hashes import ONE_EDIT, PREFIX, compute_entry_hashes, compute_query_hashes
from speller.kernels.deletion_index import PostingTable, build_posting_table
from speller.kernels.hashing import count_bits
from speller.kernels.hit_counting import HitCounter
from speller.kernels.phonetic import compute_consonant_key, compute_phonetic_key
from speller.kernels.selection import TopEntries
from tests.helpers.strings import generate_strings


def list_prefix_deletions(word):
    sizes = range(max(len(word[:6]) - 2, 1), 7)
    return {*combinations(word[:6], size) for size in sizes}


@pytest.mark.parametrize(
    ("scheme", "is_neighbor"),
    [
        (ONE_EDIT, lambda query, word: OSA.distance(query, word) <= 1),
        (PREFIX, lambda query, word: bool(list_prefix_deletions(query) & list_prefix_deletions(word))),
    ],
)
def test_hashes_meet_exactly_for_the_neighbors_of_a_scheme(scheme, is_neighbor):
    entry_hashes = {
        word: set(compute_entry_hashes(scheme, word)) for word in generate_strings(300, "ab😀", 8)
    }
    for query in generate_strings(60, "ab😀", 8):
        hashes = set(compute_query_hashes(scheme, query))
        assert {word: bool(hashes & other) for word, other in entry_hashes.items()} == {
            word: is_neighbor(query, word) for word in entry_hashes
        }


def test_full_key_keeps_its_lowest_ids_once_each():
    table = PostingTable(*map(Buffer, build_posting_table(PREFIX, ["aaaaaa"] * 20, 3)))
    assert list(table.find_entries(compute_query_hashes(PREFIX, "aaaa")[:1])) == [0, 1, 2]


def test_hits_are_counted_and_the_best_entries_selected():
    random = Random(2)
    hits = random.choices(range(0, 1 << 24, 1 << 18), k=300)
    counter, best = HitCounter(len(hits)), TopEntries(10)
    counter.add_hits(vec[i64](hits))
    counts = dict(zip(counter.get_entry_ids(), counter.counts[: counter.size], strict=True))
    assert counts == {hit: hits.count(hit) for hit in hits}
    for entry_id, count in counts.items():
        best.add_entry(entry_id, count - 7)
    expected = sorted((7 - count, entry_id) for entry_id, count in counts.items())[:10]
    assert [(-best.get_score(rank), best.get_entry_id(rank)) for rank in range(10)] == expected


def test_count_bits_equals_bit_count():
    for bits in [0, 2**64 - 1, *(Random(seed).getrandbits(64) for seed in range(50))]:
        assert count_bits(bits) == bits.bit_count()


@pytest.mark.parametrize("pair", ["knife nife", "phonetic fonetik", "lamb lam", "nation nashon"])
def test_words_that_sound_alike_share_a_consonant_key(pair):
    first, second = (compute_consonant_key(compute_phonetic_key(word)) for word in pair.split())
    assert first == second != compute_consonant_key(compute_phonetic_key("word"))
