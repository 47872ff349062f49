"""A list of strings in one buffer, with a hash table from string to id.

The buffer is an array of 32-bit words: a header, the hash slots, the offset of each string, and the id of
each string's next duplicate. The strings follow as UTF-8. A slot holds an id plus 1, and 7 bits of the hash.
"""

from typing import Final, final

from librt.strings import BytesWriter, write_i32_le
from librt.vecs import vec
from mypy_extensions import i32, i64

from speller.kernels.buffer import Buffer
from speller.kernels.hashing import hash_slice

_HEADER_WORDS: Final = 2  # string count, slot count
_ID_BITS: Final = 24
_ID_MASK: Final = (1 << _ID_BITS) - 1


def build_string_table(strings: list[str]) -> bytes:
    """Return the buffer of a `StringTable`, in which the id of a string is its index in `strings`."""
    count: i64 = len(strings)
    slot_count: i64 = 2
    while 2 * slot_count < 3 * count + 2:
        slot_count *= 2
    slots, duplicates = vec[i32]([0] * slot_count), vec[i32]([-1] * count)
    for string_id in range(count - 1, i64(-1), -1):
        string = strings[string_id]
        string_hash = hash_slice(string, 0, len(string))
        slot, check = string_hash & slot_count - 1, string_hash >> _ID_BITS + 1
        while slots[slot] != 0:
            other_id = (i64(slots[slot]) & _ID_MASK) - 1
            if i64(slots[slot]) >> _ID_BITS == check and strings[other_id] == string:
                duplicates[string_id] = i32(other_id)
                break
            slot = slot + 1 & slot_count - 1
        slots[slot] = i32(check << _ID_BITS | string_id + 1)
    words, text = BytesWriter(), BytesWriter()
    write_i32_le(words, i32(count))
    write_i32_le(words, i32(slot_count))
    for value in slots:
        write_i32_le(words, value)
    text_start = 4 * (_HEADER_WORDS + slot_count + 2 * count + 1)
    write_i32_le(words, i32(text_start))
    for string in strings:
        text.write(string.encode() if string.isascii() else string.encode("utf-8", "surrogatepass"))
        write_i32_le(words, i32(text_start + len(text)))
    for value in duplicates:
        write_i32_le(words, value)
    return words.getvalue() + text.getvalue()


@final
class StringTable:
    """Of equal strings, a lookup finds the one with the lowest id."""

    def __init__(self, buffer: Buffer) -> None:
        self.buffer = buffer
        self.size = buffer.read_i32(0)
        self._slot_mask = buffer.read_i32(1) - 1
        self._offsets_start = _HEADER_WORDS + self._slot_mask + 1

    def get_string(self, string_id: i64) -> str:
        buffer, index = self.buffer, self._offsets_start + string_id
        return buffer.read_string(buffer.read_i32(index), buffer.read_i32(index + 1))

    def prefetch_strings(self, string_ids: vec[i64]) -> None:
        buffer, start = self.buffer, self._offsets_start
        buffer.prefetch(
            vec[i64]([buffer.read_i32(start + min(string_id, self.size)) for string_id in string_ids])
        )

    def get_next_duplicate(self, string_id: i64) -> i64:
        """Return the next higher id of the same string, or -1."""
        return self.buffer.read_i32(self._offsets_start + self.size + 1 + string_id)

    def find_id(self, string: str) -> i64:
        """Return the id of `string`, or -1."""
        return self.find_slice_id(string, 0, len(string))

    def find_slice_id(self, text: str, start: i64, end: i64) -> i64:
        """Return the id of `text[start:end]`, or -1, without creating that string."""
        string_hash = hash_slice(text, start, end)
        slot, check = string_hash & self._slot_mask, string_hash >> _ID_BITS + 1
        while True:
            value = self.buffer.read_i32(_HEADER_WORDS + slot)
            string_id = (value & _ID_MASK) - 1
            if value == 0 or (value >> _ID_BITS == check and self._is_equal(string_id, text, start, end)):
                return string_id
            slot = slot + 1 & self._slot_mask

    def _is_equal(self, string_id: i64, text: str, start: i64, end: i64) -> bool:
        buffer = self.buffer
        offset = buffer.read_i32(self._offsets_start + string_id)
        size = buffer.read_i32(self._offsets_start + string_id + 1) - offset
        if size < end - start:
            return False
        for index in range(end - start):
            code_point: i64 = ord(text[start + index])
            if code_point >= 0x80:
                return self.get_string(string_id) == text[start:end]
            if code_point != buffer.read_u8(offset + index):
                return False
        return size == end - start


@final
class StringMap:
    """A map from each string in the table `keys` to the string with the same id in the table `values`."""

    def __init__(self, keys: Buffer, values: Buffer) -> None:
        self._keys = StringTable(keys)
        self._values = StringTable(values)

    def get_value(self, key: str) -> str | None:
        string_id = self._keys.find_id(key)
        return self._values.get_string(string_id) if string_id >= 0 else None
