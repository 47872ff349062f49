"""The base class of the parsers that can process a document one line at a time."""

from mypy_extensions import i64

from speller.formats.characters import find_next_line
from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.span_builder import SpanBuilder, TextRange, normalize_line_breaks
from speller.formats.span import Span


class LineParser:
    """A parser that keeps its state between calls of `parse`."""

    def __init__(self) -> None:
        self._embedded_code = EmbeddedCodeScanner(is_whole=False)

    def parse(self, builder: SpanBuilder) -> None:
        """Mark the text of `builder`, which is a complete document or its next line."""
        raise NotImplementedError

    def extract_spans(self, text: str) -> list[Span]:
        """Return the spans of the complete document `text`."""
        builder = SpanBuilder(text)
        self.parse(builder)
        EmbeddedCodeScanner(is_whole=True).restrict(builder)
        return builder.build_spans()

    def extract_block_spans(self, block: str) -> list[Span]:
        """Return the spans of the next `block` of a stream.

        Each line is parsed without lookahead, so the result does not depend on the block boundaries.
        """
        spans: list[Span] = []
        builder = SpanBuilder("")
        length: i64 = len(block)
        start: i64 = 0
        normalized = normalize_line_breaks(block)
        while start < length:
            end = find_next_line(normalized, start, length)
            builder.reset_text(normalized[start:end])
            self.parse(builder)
            self._embedded_code.restrict(builder)
            builder.append_spans(spans, start)
            start = end
        return spans


def restart_ranges(ranges: list[TextRange], offset: i64, is_continuation: bool) -> None:
    """Empty `ranges` for the next line. If `is_continuation`, keep an empty range at `offset`."""
    if is_continuation and len(ranges) == 1:  # the usual case, which needs no allocation
        ranges[0].start = ranges[0].end = offset
    elif ranges or is_continuation:
        ranges.clear()
        if is_continuation:
            ranges.append(TextRange(offset, offset))
