"""Single-pass scans of text that create no object for a token that is already known."""

from typing import Final, final

from librt.strings import isspace
from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr

# 62-bit FNV-1a. At this width, a collision among a million tokens has a probability of 1e-7.
_HASH_SEED: Final = 0x0BF29CE484222325
_HASH_PRIME: Final = 0x100000001B3
_HASH_MASK: Final = 0x3FFFFFFFFFFFFFFF
_HAS_LABEL: Final = _HASH_MASK + 1
_MIN_SLOT_COUNT: Final = 1 << 9
_MAX_SLOT_COUNT: Final = 1 << 19  # a full table of this size is cleared, which bounds the memory
_LOWERCASE_BIT: Final = 0x20
_REPLACEMENT: Final = 0x3F  # the question mark
_IDENTIFIER_CHARACTERS: Final = bytes([("a" + chr(code)).isidentifier() for code in range(0x80)])


@final
@mypyc_attr(acyclic=True)
class ScannedText:
    """A text with an ASCII copy, which compiled code reads twice as fast as a `str`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.data = text.encode("ascii", "replace")

    def get_nonspace(self, index: i64, byte: i64) -> i64:
        """Return the code point at `index`, where `data` has `byte`, or -1 if it is white space."""
        if byte == ord(" "):
            return -1
        code = i64(ord(self.text[index])) if byte == _REPLACEMENT else byte
        return i64(-1) if isspace(i32(code)) else code


@final
class Scanner[Label]:
    """Finds the tokens or identifiers of a text, except those that it skips. It stores only their hashes.

    After a successful `find_` call, `text[start:end]` is the match. `label` is what `remember_match` was
    given for an equal match, or None.
    """

    def __init__(self) -> None:
        self.start: i64 = 0
        self.end: i64 = 0
        self.label: Label | None = None
        self.token_count: i64 = 0  # running total of the tokens read, including the skipped ones
        self._match_hash: i64 = 0
        self._slots = vec[i64]([0] * _MIN_SLOT_COUNT)  # each a hash, plus `_HAS_LABEL` unless it is skipped
        self._label_indexes = vec[i32]([0] * _MIN_SLOT_COUNT)
        self._labels: list[Label] = []
        self._size: i64 = 0

    def find_token(self, text: ScannedText, index: i64, end: i64) -> bool:
        """Find the first run of non-space characters of `text` from `index` to `end` that is not skipped."""
        slots, data = self._slots, text.data
        while index < end:
            start = index
            value: i64 = _HASH_SEED
            while index < end:
                code = i64(data[index])
                if code <= ord(" ") or code == _REPLACEMENT:
                    code = text.get_nonspace(index, code)
                    if code < 0:
                        break
                value = _update_hash(value, code)
                index += 1
            if index > start:
                self.token_count += 1
                slot = _find_slot(slots, value)
                if slots[slot] != value:
                    return self._set_match(start, index, value, slot)
            index += 1
        return False

    def find_identifier(self, text: ScannedText, index: i64, end: i64) -> bool:
        """Like `find_token`, for a run of ASCII letters, digits and underscores."""
        slots, data, is_identifier_character = self._slots, text.data, _IDENTIFIER_CHARACTERS
        while index < end:
            start = index
            value: i64 = _HASH_SEED
            while index < end and is_identifier_character[i64(data[index])]:
                value = _update_hash(value, i64(data[index]))
                index += 1
            if index > start:
                slot = _find_slot(slots, value)
                if slots[slot] != value:
                    return self._set_match(start, index, value, slot)
            index += 1
        return False

    def remember_match(self, label: Label | None) -> None:
        """Make later scans report the last match, which must be new, with `label`, or skip it if None."""
        if 2 * self._size >= len(self._slots):
            self._grow_slots()
        slot = _find_slot(self._slots, self._match_hash)
        self._slots[slot] = self._match_hash
        self._size += 1
        if label is not None:
            self._slots[slot] |= _HAS_LABEL
            self._label_indexes[slot] = i32(len(self._labels))
            self._labels.append(label)

    def skip_tokens(self, text: str) -> None:
        """Make later scans skip every token of `text`."""
        self.end, scanned = 0, ScannedText(text)
        while self.find_token(scanned, self.end, len(text)):
            self.remember_match(None)

    def count_tokens(self, text: str, start: i64, end: i64) -> tuple[i64, i64]:
        """Return the number of tokens in `text[start:end]`, and how many of them are skipped."""
        initial_count = self.token_count
        match_count: i64 = 0
        self.end, scanned = 0, ScannedText(text[start:end])
        while self.find_token(scanned, self.end, len(scanned.data)):
            match_count += 1
        token_count = self.token_count - initial_count
        return token_count, token_count - match_count

    def _set_match(self, start: i64, end: i64, value: i64, slot: i64) -> bool:
        self.start, self.end, self._match_hash = start, end, value
        self.label = self._labels[i64(self._label_indexes[slot])] if self._slots[slot] else None
        return True

    def _grow_slots(self) -> None:
        old_slots, old_indexes = self._slots, self._label_indexes
        if len(old_slots) == _MAX_SLOT_COUNT:
            self._labels, self._size, old_slots = [], 0, vec[i64]([0] * _MIN_SLOT_COUNT)
        self._slots = slots = vec[i64]([0] * (2 * len(old_slots)))
        self._label_indexes = indexes = vec[i32]([0] * len(slots))
        for old_slot in range(len(old_slots)):
            if old_slots[old_slot]:
                slot = _find_slot(slots, old_slots[old_slot] & _HASH_MASK)
                slots[slot], indexes[slot] = old_slots[old_slot], old_indexes[old_slot]


def find_repeated_letter_run(text: ScannedText, index: i64, end: i64) -> tuple[i64, i64]:
    """Return the bounds of the first two equal runs of ASCII letters from `index` to `end`, or (-1, -1).

    Case is ignored, and the second run follows the first after white space.
    """
    data = text.data
    previous_start: i64 = 0
    previous_length: i64 = 0
    while index < end:
        start = index
        while index < end and ord("a") <= i64(data[index]) | _LOWERCASE_BIT <= ord("z"):
            index += 1
        if index > start:
            length = index - start
            if length == previous_length and _is_same_run(data, previous_start, start, length):
                return previous_start, index
            previous_start, previous_length = start, length
        if index < end and text.get_nonspace(index, i64(data[index])) >= 0:
            previous_length = 0
        index += 1
    return -1, -1


def _is_same_run(data: bytes, first_start: i64, second_start: i64, length: i64) -> bool:
    for index in range(length):
        if (i64(data[first_start + index]) ^ i64(data[second_start + index])) & ~_LOWERCASE_BIT:
            return False
    return True


def _update_hash(value: i64, code: i64) -> i64:
    return (value ^ code) * _HASH_PRIME & _HASH_MASK


def _find_slot(slots: vec[i64], value: i64) -> i64:
    """Return the index of the slot that holds `value`, or else of the empty slot where it belongs."""
    mask = len(slots) - 1
    slot = (value ^ value >> 32) & mask
    while slots[slot] & _HASH_MASK != value and slots[slot] != 0:
        slot = slot + 1 & mask
    return slot
