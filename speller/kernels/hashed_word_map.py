"""A compact map from words to small integers, which stores a 42-bit hash in place of each word."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.buffer import Buffer
from speller.kernels.hashing import HASH_SEED, finalize_hash, update_hash

_VALUE_BITS: Final = 20


@final
class HashedWordMapBuilder:
    """Builds a map of at most `capacity` words. The values given for one word are combined by bitwise or."""

    def __init__(self, capacity: i64) -> None:
        self._slots = vec[i64]([0] * (capacity + capacity // 3 + 1))

    def add_words(self, words: list[str], value: i64) -> None:
        slots = self._slots
        for word in words:
            state = _hash_word(word)
            slot = finalize_hash(state) * len(slots) >> 32
            while slots[slot] != 0 and slots[slot] >> _VALUE_BITS != state:
                slot = slot + 1 if slot + 1 < len(slots) else i64(0)
            slots[slot] |= state << _VALUE_BITS | value

    def to_bytes(self) -> bytes:
        return bytes(self._slots)


@final
class HashedWordMap:
    def __init__(self, slots: Buffer) -> None:
        self._slots = slots
        self._slot_count = slots.size // 8

    def get_value(self, word: str) -> i64:
        """Return the value of `word`, or 0 if it is absent."""
        state = _hash_word(word)
        slot = finalize_hash(state) * self._slot_count >> 32
        while True:
            content = self._slots.read_i64(slot)
            if content == 0 or content >> _VALUE_BITS == state:
                return content & (1 << _VALUE_BITS) - 1
            slot = slot + 1 if slot + 1 < self._slot_count else i64(0)


def _hash_word(word: str) -> i64:
    state: i64 = HASH_SEED
    for index in range(i64(len(word))):
        state = update_hash(state, ord(word[index]))
    return state
