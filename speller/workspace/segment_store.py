"""Keeps tokenized files between the two passes of a check, so that they are tokenized only once."""

import marshal
import os
from contextlib import suppress
from typing import IO
lazy import tempfile

from speller.checking.tokenized_segment import TokenizedSegment

MAX_RESIDENT_CHARS = 1_000_000  # further text waits in a temporary file
MAX_STORED_CHARS = 32_000_000  # further files are tokenized twice

type _Key = tuple[str, str]  # a real path and a syntax


class SegmentStore:
    """It must not be shared with a forked process, because both would move one file offset."""

    def __init__(self) -> None:
        self._segments: dict[_Key, TokenizedSegment] = {}
        self._text_ranges: dict[_Key, tuple[int, int]] = {}  # offset and size in `_file`
        self._file: IO[bytes] | None = None
        self._char_count = 0

    def add_segment(self, key: _Key, segment: TokenizedSegment) -> None:
        """Take over `segment`, whose texts are unavailable until `pop_segment` returns it."""
        self._char_count += len(segment.text)
        if self._char_count > MAX_STORED_CHARS:
            return
        self._text_ranges.pop(key, None)
        self._segments[key] = segment
        if self._char_count > MAX_RESIDENT_CHARS:
            with suppress(OSError):  # without a temporary file, the text stays in memory
                self._text_ranges[key] = self._write_data(marshal.dumps((segment.text, segment.masked.text)))
                _set_texts(segment, "", "")

    def pop_segment(self, key: _Key) -> TokenizedSegment | None:
        segment = self._segments.pop(key, None)
        if segment and self._file and key in self._text_ranges:
            offset, size = self._text_ranges.pop(key)
            self._file.seek(offset)
            _set_texts(segment, *marshal.loads(self._file.read(size)))
        if self._file and not self._text_ranges:
            self._file.close()
            self._file = None
        return segment

    def _write_data(self, data: bytes) -> tuple[int, int]:
        self._file = self._file or tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        offset = self._file.seek(0, os.SEEK_END)
        if self._file.write(data) != len(data):
            raise OSError("the temporary directory is full")
        return offset, len(data)


def _set_texts(segment: TokenizedSegment, text: str, masked_text: str) -> None:
    segment.source = segment.source._replace(text=text)
    segment.text, segment.masked.text = text, masked_text
