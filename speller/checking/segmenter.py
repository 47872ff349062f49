"""Splits a document into the segments that are checked.

The boundaries depend only on the text, so the findings never depend on how fast a pipe delivers it.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from speller.errors import SpellerError
from speller.formats.lines import count_line_breaks, iter_blocks, split_lines

MAX_SEGMENT_CHARS = 4_000_000  # a longer file is checked in segments, each with the statistics so far
MAX_UNSPLIT_CHARS = 50_000_000  # for a format that cannot be parsed in segments
_FILE_SEGMENT_CHARS = 1_000_000
_SINGLE_LINE_COUNT = 64  # each of a pipe's first lines updates the statistics
_MAX_UPDATE_INTERVAL_LINES = 20_000


class Segment(NamedTuple):
    text: str  # whole lines
    updates_statistics: bool = True  # whether it is checked with the statistics of all text up to its end
    is_whole: bool = False  # whether it is the whole document


def join_chunks(chunks: Iterable[str]) -> Iterator[Segment]:
    """Yield `chunks` as one segment."""
    buffered, size = [], 0
    for chunk in chunks:
        buffered.append(chunk)
        if (size := size + len(chunk)) > MAX_UNSPLIT_CHARS:
            raise SpellerError(f"over the limit of {MAX_UNSPLIT_CHARS:,} characters for this syntax")
    yield Segment("".join(buffered), is_whole=True)


def split_file(chunks: Iterable[str]) -> Iterator[Segment]:
    """Yield `chunks` as one segment, or as several if they exceed `MAX_SEGMENT_CHARS`."""
    remaining, buffered, size = iter(chunks), [], 0
    for chunk in remaining:
        buffered.append(chunk)
        if (size := size + len(chunk)) > MAX_SEGMENT_CHARS:
            break
    else:
        yield Segment("".join(buffered), is_whole=True)
        return
    text = ""
    for block in iter_blocks(chain(buffered, remaining)):
        text += block
        while end := text.find("\n", _FILE_SEGMENT_CHARS) + 1:
            yield Segment(text[:end])
            text = text[end:]
        if len(text) > 2 * _FILE_SEGMENT_CHARS:  # its lines end in CR alone
            yield Segment(text)
            text = ""
    if text:
        yield Segment(text)


def split_stream(chunks: Iterable[str]) -> Iterator[Segment]:
    """Yield the lines of `chunks` as soon as they arrive. Statistics are updated at growing intervals."""
    line_count, next_update_line = 0, 1
    for block in iter_blocks(chunks):
        break_count = count_line_breaks(block, 0, len(block))
        if line_count + break_count + 1 < next_update_line:
            line_count += break_count
            yield Segment(block, updates_statistics=False)
            continue
        lines = split_lines(block)
        while lines:
            size = max(1, next_update_line - line_count - 1)
            segment_lines, lines = lines[:size], lines[size:]
            line_count += len(segment_lines)
            yield Segment("".join(segment_lines), updates_statistics=line_count == next_update_line)
            if line_count == next_update_line:
                is_early = line_count < _SINGLE_LINE_COUNT
                next_update_line += 1 if is_early else min(line_count // 4, _MAX_UPDATE_INTERVAL_LINES)
