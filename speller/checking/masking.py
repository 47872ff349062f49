"""Masks everything but the prose of a text, and preserves every offset."""

from collections.abc import Iterable
from typing import Final, final

from librt.strings import StringWriter
from librt.vecs import append, vec
from mypy_extensions import i64

from speller.formats.span import Span, SpanKind

# A token that contains a digit has no words, so this mask also hides the letters that touch it.
_OPAQUE_MASK: Final = "0"
_MIN_SKIPPED_CODE_LENGTH: Final = 16
_CODE: Final = SpanKind.CODE
_PROGRAM: Final = SpanKind.PROGRAM


@final
class MaskedText:
    """In `text`, markup is spaces, code is spaces between two zeros, and an ignored range is zeros."""

    def __init__(
        self,
        text: str,
        bounds: vec[i64],
        kinds: list[SpanKind],
        visible_bounds: vec[i64],
        ignored_bounds: vec[i64],
    ) -> None:
        self.text = text
        self.visible_bounds = visible_bounds  # of the ranges between the long runs of spaces that mask code
        self.bounds = bounds  # the start and end of each span, in order
        self.kinds = kinds
        self._ignored_bounds = ignored_bounds

    def get_kind(self, offset: i64) -> SpanKind | None:
        """Return the kind of the span at `offset`, or None in markup and in ignored text."""
        index = _find_range(self.bounds, offset)
        return None if index < 0 or _find_range(self._ignored_bounds, offset) >= 0 else self.kinds[index]

    def get_ranges(self, kind: SpanKind) -> list[tuple[int, int]]:
        """Return the start and end of each span of this `kind`."""
        bounds, kinds = self.bounds, self.kinds
        return [
            (bounds[2 * index], bounds[2 * index + 1]) for index in range(len(kinds)) if kinds[index] is kind
        ]

    def has_program(self) -> bool:
        """Return whether any span is source code, as opposed to code that a document quotes."""
        return any(kind is _PROGRAM for kind in self.kinds)

    def mask_ranges(self, ranges: list[tuple[int, int]]) -> MaskedText:
        """Return a copy with zeros in `ranges`, which are sorted and disjoint."""
        text = _mask_ranges(self.text, ranges)
        return MaskedText(text, self.bounds, self.kinds, self.visible_bounds, self._ignored_bounds)


def is_code(kind: SpanKind) -> bool:
    return kind is _CODE or kind is _PROGRAM


def mask_text(text: str, spans: Iterable[Span], ignored_ranges: list[tuple[int, int]]) -> MaskedText:
    """Mask the code in `spans`, the markup between them, and `ignored_ranges`."""
    bounds, visible_bounds = vec[i64](), vec[i64]([0])
    kinds: list[SpanKind] = []
    writer = StringWriter()
    written_end: i64 = 0  # adjacent prose spans are copied together, and a text of only prose is not copied
    previous_end: i64 = 0
    for span in spans:
        start: i64 = span.start
        end: i64 = span.end
        kind = span.kind
        bounds = append(append(bounds, start), end)
        kinds.append(kind)
        if start > previous_end or is_code(kind):
            writer.write(text[written_end:previous_end])
            _write_mask(writer, text, previous_end, start, " ")
            written_end = start
            if is_code(kind):
                _write_code_mask(writer, text, start, end)
                written_end = end
                if end - start >= _MIN_SKIPPED_CODE_LENGTH and not ignored_ranges:
                    visible_bounds = append(append(visible_bounds, start + 1), end - 1)
        previous_end = end
    masked = text
    if written_end > 0 or previous_end < len(text):
        writer.write(text[written_end:previous_end])
        _write_mask(writer, text, previous_end, len(text), " ")
        masked = writer.getvalue()
    merged_ranges = _merge_ranges(ignored_ranges)
    ignored_bounds = vec[i64]([bound for pair in merged_ranges for bound in pair])
    visible_bounds = append(visible_bounds, len(text))
    return MaskedText(_mask_ranges(masked, merged_ranges), bounds, kinds, visible_bounds, ignored_bounds)


def wrap_prose(text: str) -> MaskedText:
    """Return `text` as one span of prose."""
    return mask_text(text, [Span(0, len(text), SpanKind.PROSE)], [])


def _write_code_mask(writer: StringWriter, text: str, start: i64, end: i64) -> None:
    if end > start:
        writer.write(_OPAQUE_MASK)
    if end > start + 1:
        _write_mask(writer, text, start + 1, end - 1, " ")
        writer.write(_OPAQUE_MASK)


def _write_mask(writer: StringWriter, text: str, start: i64, end: i64, mask: str) -> None:
    """Write a `mask` for each character of `text[start:end]`, and end with a line break if it has any."""
    if end > start:
        has_line_break = text.find("\n", start, end) >= 0 or text.find("\r", start, end) >= 0
        if end > start + 1:
            writer.write(mask * (end - start - 1))
        writer.write("\n" if has_line_break else mask)


def _mask_ranges(text: str, ranges: list[tuple[int, int]]) -> str:
    if not ranges:
        return text
    writer, written_end = StringWriter(), 0
    for start, end in ranges:
        writer.write(text[written_end:start])
        _write_mask(writer, text, start, end, _OPAQUE_MASK)
        written_end = end
    writer.write(text[written_end:])
    return writer.getvalue()


def _merge_ranges(ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            start, previous_end = merged.pop()
            end = max(end, previous_end)
        merged.append((start, end))
    return merged


def _find_range(bounds: vec[i64], offset: i64) -> i64:
    """Return the index of the range in `bounds` that contains `offset`, or -1."""
    count = count_at_most(bounds, offset)
    return count >> 1 if count & 1 else i64(-1)


def count_at_most(values: vec[i64], limit: i64) -> i64:
    """Return how many of the sorted `values` are at most `limit`, by binary search."""
    low: i64 = 0
    high = len(values)
    while low < high:
        middle = (low + high) >> 1
        if values[middle] <= limit:
            low = middle + 1
        else:
            high = middle
    return low
