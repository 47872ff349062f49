import struct
from random import Random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.buffer import PAGE_SIZE, Buffer
from speller.kernels.hashed_word_map import HashedWordMap, HashedWordMapBuilder
from speller.kernels.string_table import StringTable, build_string_table
from tests.helpers.strings import generate_strings


def create_paged_buffer(data, loaded_ranges):
    def load_range(start, end):
        loaded_ranges.append((start, end))
        return data[start:end]

    return Buffer(b"", len(data), load_range)


def test_paged_buffer_reads_like_bytes_before_and_after_it_loads_everything():
    random, loaded_ranges = Random(1), []
    data = random.randbytes(300 * PAGE_SIZE + 8)
    buffer = create_paged_buffer(data, loaded_ranges)
    for _ in range(200):
        index = random.randrange(len(data) // 8)
        assert buffer.read_u8(index) == data[index]
        for read, code in (buffer.read_u16, "<H"), (buffer.read_i32, "<i"), (buffer.read_i64, "<q"):
            assert (read(index),) == struct.unpack_from(code, data, index * struct.calcsize(code))
        assert buffer.read_bytes(index, index + 5000) == data[index : index + 5000]
        offsets = vec[i64]([index, 3])
        records = buffer.locate_records(offsets, 9)
        assert [records[offset : offset + 9] for offset in offsets] == [data[index : index + 9], data[3:12]]
    assert loaded_ranges[0][1] - loaded_ranges[0][0] == PAGE_SIZE
    assert loaded_ranges.index((0, len(data))) == len(loaded_ranges) - 1


def test_string_table_finds_what_a_list_finds():
    strings = generate_strings(3000, "abé\ud800😀", min_length=0)
    table = StringTable(Buffer(build_string_table(strings)))
    assert [table.get_string(string_id) for string_id in range(table.size)] == strings
    for query in generate_strings(300, "abé\ud800😀", min_length=0):
        string_ids = [table.find_slice_id(f"<{query}>", 1, len(query) + 1)]
        while string_ids[-1] >= 0:
            string_ids.append(table.get_next_duplicate(string_ids[-1]))
        assert string_ids[:-1] == [index for index, string in enumerate(strings) if string == query]


@pytest.mark.parametrize("count", [1, 2000])
def test_hashed_word_map_combines_the_values_of_a_word(count):
    first_words, second_words = generate_strings(count), generate_strings(count + 1)
    builder = HashedWordMapBuilder(2 * count + 1)
    builder.add_words(first_words, 1)
    builder.add_words(second_words, 4)
    words = HashedWordMap(Buffer(builder.to_bytes()))
    for word in [*first_words[:200], *generate_strings(300)]:
        assert words.get_value(word) == (word in first_words) + 4 * (word in second_words)
