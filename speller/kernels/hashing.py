"""String hashing and bit counting, with the same results compiled and interpreted."""

from typing import Final

from mypy_extensions import i64, u64

HASH_SEED: Final = 0x2545F491
_STATE_MASK: Final = (1 << 42) - 1  # a state times _MULTIPLIER fits in 63 bits
_MULTIPLIER: Final = 1_000_003
_MASK_32: Final = (1 << 32) - 1


def update_hash(state: i64, code_point: i64) -> i64:
    return (state * _MULTIPLIER + code_point) & _STATE_MASK


def finalize_hash(state: i64) -> i64:
    """Mix `state` into a 32-bit hash whose high and low bits are both usable."""
    mixed = ((state ^ state >> 21) & _MASK_32) * 0x7FEB352D & _MASK_32
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & _MASK_32
    return mixed ^ mixed >> 16


def hash_slice(text: str, start: i64, end: i64) -> i64:
    """Return the 32-bit hash of `text[start:end]`, without creating that string."""
    state: i64 = HASH_SEED
    for index in range(start, end):
        state = update_hash(state, ord(text[index]))
    return finalize_hash(state)


def count_bits(bits: u64) -> i64:
    """Return the population count. C compilers recognize this form, and emit a single instruction."""
    bits -= bits >> 1 & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    bits = bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0F
    return i64(bits * 0x0101010101010101 >> 56 & 0xFF)
