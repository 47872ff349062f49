"""Line splitting and line offsets. As in editors, only LF, CRLF and CR end a line."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

from mypy_extensions import i64

from speller.errors import SpellerError

MAX_LINE_CHARS: Final = 50_000_000
BLOCK_CHARS: Final = 1 << 18

_LINE: Final = r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+"


def iter_blocks(chunks: Iterable[str]) -> Iterator[str]:
    """Regroup `chunks` into blocks of complete lines, and yield each block as soon as it is complete."""
    pending: list[str] = []
    pending_length = 0
    for chunk in chunks:
        for start in range(0, len(chunk), BLOCK_CHARS):
            piece = chunk[start : start + BLOCK_CHARS]
            # A final CR may be the first half of a CRLF.
            boundary = max(piece.rfind("\n"), piece.rfind("\r", 0, -1)) + 1
            if boundary:
                yield "".join([*pending, piece[:boundary]])
                pending, pending_length = [], 0
            pending.append(piece[boundary:])
            pending_length += len(piece) - boundary
            if pending_length > MAX_LINE_CHARS:
                raise SpellerError(f"a line is over the limit of {MAX_LINE_CHARS:,} characters")
    if pending_length:
        yield "".join(pending)


def get_line_bounds(text: str, offset: i64, max_distance: i64) -> tuple[i64, i64]:
    """Return the start and end of the line at `offset`, each clamped to within `max_distance` of it."""
    start, end = max(offset - max_distance, 0), min(offset + max_distance, i64(len(text)))
    for line_break in "\n\r":
        start = max(start, i64(text.rfind(line_break, start, offset)) + 1)
        break_offset: i64 = text.find(line_break, offset, end)
        end = end if break_offset < 0 else break_offset
    return start, end


def split_lines(text: str) -> list[str]:
    """Return the lines of `text`, with their line breaks."""
    # `str.splitlines` is faster, but it also splits at form feeds and Unicode separators.
    lines = text.splitlines(keepends=True)
    expected_count = count_line_breaks(text, 0, len(text)) + (not text.endswith(("\n", "\r")))
    return lines if len(lines) == expected_count else re.findall(_LINE, text)


def count_line_breaks(text: str, start: int, end: int) -> int:
    """Return the number of line breaks in `text[start:end]`."""
    count = text.count("\n", start, end)
    if text.find("\r", start, end) >= 0:
        count += text.count("\r", start, end) - text.count("\r\n", start, end)
    return count


def find_line_starts(text: str, offsets: Iterable[int]) -> list[int]:
    """Return the start of the line at each of `offsets`, which must be sorted. `text` is scanned once."""
    starts, start, cursor = [], 0, 0
    for offset in offsets:
        start = max(start, text.rfind("\n", cursor, offset) + 1, text.rfind("\r", cursor, offset) + 1)
        starts.append(start)
        cursor = offset
    return starts
