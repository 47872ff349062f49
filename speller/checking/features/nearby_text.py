"""The text around a word. An author who mistypes a word has usually written it correctly nearby."""

import math
from typing import Final, final

from librt.strings import isalpha, read_u32_le, tolower
from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr, u8

from speller.formats.characters import get_char, has_prefix

_WINDOW_CHARS: Final = 5000  # on each side
_BLOCK_BITS: Final = 11
_MAX_MATCH_COUNT: Final = 3
_PREFIX_LENGTH: Final = 3  # also the length of the shortest word that is counted
_LOWERCASE_BIT: Final = 0x20
_HASH_MULTIPLIER: Final = 0x9E3779B1
# The bits of a byte's class: it may start a word anywhere; it may do so after a non-letter; it is a letter.
_CLASSES: Final = bytes(
    [
        (char.isupper() or char == "?") + 2 * char.isalnum() + 4 * char.isalpha()
        for char in map(chr, range(128))
    ]
)
_FREQUENCY_PER_MATCH: Final = 1e-4  # what one nearby use adds to a word's relative frequency
_MIN_FREQUENCY: Final = 1e-6


@final
class WordStartIndex:
    """Finds words in `text`. A block of it is indexed on first use, with one hash character per offset."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._blocks: dict[int, str] = {}

    def count_word(self, word: str, start: i64, end: i64, max_count: i64) -> i64:
        """Count `word` in `text[start:end]`: in lowercase or capitalized, alone or in an identifier."""
        prefix_hash = _hash_word_starts(" " + word[:_PREFIX_LENGTH], 1)
        count: i64 = 0
        for block_start in range(start >> _BLOCK_BITS << _BLOCK_BITS, end, 1 << _BLOCK_BITS):
            block = self._get_block(block_start)
            index: i64 = block.find(prefix_hash, max(start - block_start, 0))
            while index >= 0:
                count += i64(_is_word_at(self.text, word, block_start + index, end))
                if count == max_count:
                    return count
                index = block.find(prefix_hash, index + 1)
        return count

    def _get_block(self, start: i64) -> str:
        block = self._blocks.get(start)
        if block is None:
            size = min(1 << _BLOCK_BITS, i64(len(self.text)) - start)
            text = chr(get_char(self.text, start - 1)) + self.text[start : start + size + _PREFIX_LENGTH]
            block = self._blocks[start] = _hash_word_starts(text, size)
        return block


@final
@mypyc_attr(acyclic=True)
class NearbyText:
    """The window of the indexed text around `offset`. It includes code, and is empty for an empty text."""

    def __init__(self, index: WordStartIndex, offset: i64) -> None:
        self._index = index
        length: i64 = len(index.text)
        self._end = min(offset + _WINDOW_CHARS, length)
        self._start = min(max(offset - _WINDOW_CHARS, 0), length)
        self.fill_fraction = float(self._end - self._start) / (2 * _WINDOW_CHARS)

    def compute_recurrence(self, word: str, frequency: float) -> float:
        """Return the log of the factor by which nearby uses raise the relative `frequency` of `word`.

        This is a cache language model.
        """
        if len(word) < _PREFIX_LENGTH:
            return 0.0
        count = self._index.count_word(word, self._start, self._end, _MAX_MATCH_COUNT)
        return math.log(1 + float(count) * _FREQUENCY_PER_MATCH / (frequency + _MIN_FREQUENCY))


def _hash_word_starts(text: str, size: i64) -> str:
    """Return a character for each of `size` offsets from 1: a hash where a word may start, or else 0."""
    data, classes = (text + " " * _PREFIX_LENGTH).encode("ascii", "replace"), _CLASSES
    hashes = vec[u8]([0] * size)
    previous_class = i64(classes[i64(data[0])])
    for index in range(size):
        prefix = i64(read_u32_le(data, index + 1)) & 0xFFFFFF | _LOWERCASE_BIT
        char_class = i64(classes[i64(data[index + 1])])
        may_start = (char_class | char_class >> 1 & ~(previous_class >> 2)) & 1
        hashes[index] = u8(max(prefix * _HASH_MULTIPLIER >> 24 & 0xFF, 1) & -may_start)
        previous_class = char_class
    return bytes(hashes).decode("latin-1")


def _is_word_at(text: str, word: str, offset: i64, end: i64) -> bool:
    if get_char(text, offset + 1) != ord(word[1]) or not has_prefix(text, word[1:], offset + 1, end):
        return False
    char, initial = ord(text[offset]), tolower(ord(word[0]))
    starts_word = char != initial or not isalpha(i32(get_char(text, offset - 1)))
    return starts_word and tolower(char) == initial and not chr(get_char(text, offset + len(word))).islower()
