"""Finds the words that are hyphenated across a line break."""

import re
from typing import Final

from librt.strings import isalpha
from mypy_extensions import i64

from speller.checking.masking import MaskedText
from speller.checking.unknown_words import UnknownWordFinder

_HYPHENS: Final = ("-", "‐", "\u00ad")
_SECOND_HALF: Final = r"[ \t]*+(?:\r\n?|\n)[ \t>#*]*+([^\W\d_]++)"
_MAX_HALF_LENGTH: Final = 40


def rejoin_broken_words(
    masked: MaskedText, previous_text: str, finder: UnknownWordFinder
) -> tuple[MaskedText, set[int]]:
    """Hide the second half of each known broken word, and return the offsets of the other second halves.

    `previous_text` is the end of the previous segment's masked text, where a first half may be.
    """
    text, shift = previous_text + masked.text, len(previous_text)
    known_ranges: list[tuple[int, int]] = []
    broken_offsets: set[int] = set()
    for offset in _find_line_end_hyphens(text):
        match = re.compile(_SECOND_HALF).match(text, offset + 1)
        if match is None or match.start(1) < shift:
            continue
        start = offset
        while start > 0 and start > offset - _MAX_HALF_LENGTH and text[start - 1].isalpha():
            start -= 1
        if finder.is_known(text[start:offset] + match[1]):
            known_ranges.append((match.start(1) - shift, match.end() - shift))
        else:
            broken_offsets.add(match.start(1) - shift)
    return masked.mask_ranges(known_ranges) if known_ranges else masked, broken_offsets


def _find_line_end_hyphens(text: str) -> list[int]:
    """Return the sorted offsets of the hyphens that follow a letter and end a line."""
    offsets: list[int] = []
    length: i64 = len(text)
    for hyphen in _HYPHENS:
        offset: i64 = text.find(hyphen, 1)
        while offset >= 0:
            end = offset + 1
            while end < length and (ord(text[end]) == ord(" ") or ord(text[end]) == ord("\t")):
                end += 1
            if isalpha(ord(text[offset - 1])) and end < length and text[end] in "\r\n":
                offsets.append(offset)
            while end < length and ord(text[end]) == ord("-"):  # a rule or a table border
                end += 1
            offset = text.find(hyphen, end)
    return sorted(offsets)
