"""The state that the inline parsers of Markdown share.

A delimiter that its paragraph never closes is plain text. A stream cannot know that in advance, so it makes
the text after an open delimiter report-only.
"""

import re
from typing import final

from mypy_extensions import i64

from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.patterns import MemoizedSearch
from speller.formats.span import SpanKind


@final
class Paragraph:
    """The paragraph being parsed. `is_whole` says whether the text is a complete document or one line."""

    def __init__(self, is_whole: bool) -> None:
        self.is_whole = is_whole
        self.builder = SpanBuilder("")
        self.text = ""
        self.start: i64 = 0
        self.end: i64 = 0
        self._search = MemoizedSearch("")
        self._uncertain_end: i64 = 0
        # The state that a stream carries from one line to the next.
        self.pending_closer = ""
        self._closer_crosses_paragraphs = False
        self._is_uncertain = False

    def set_text(self, builder: SpanBuilder, text: str) -> None:
        """Switch to the next document or line. `text` has the offsets of `builder.text`."""
        self.builder = builder
        self.text = text
        self._search.text = text
        self._uncertain_end = 0

    def reset_state(self) -> None:
        """Discard the state that ends with a paragraph."""
        self._is_uncertain = False
        if not self._closer_crosses_paragraphs:
            self.pending_closer = ""

    def restore_state(self, offset: i64) -> i64:
        """Apply the state of the previous line at `offset`, and return the offset to continue from."""
        if self._is_uncertain:
            self.mark_uncertain(offset)
        closer = self.pending_closer
        if not closer:
            return offset
        self.pending_closer = ""
        return self.mark_delimited(offset, offset, closer, SpanKind.CODE, self._closer_crosses_paragraphs)

    def find_pattern(self, pattern: str, start: i64, end: i64) -> re.Match[str] | None:
        return self._search.find(pattern, start, end)

    def mark_uncertain(self, start: i64) -> None:
        """Make the rest of the paragraph report-only."""
        if self._uncertain_end < self.end:
            self.builder.restrict(start, self.end, SpanKind.MAYBE_CODE)
        self._is_uncertain = not self.is_whole
        self._uncertain_end = self.end

    def mark_delimited(
        self,
        start: i64,
        body_start: i64,
        closer: str,
        kind: SpanKind | None,
        crosses_paragraphs: bool = False,
    ) -> i64:
        """Mark the text from `start` through the pattern `closer`, and return the offset to continue from."""
        match = self.find_pattern(closer, body_start, len(self.text) if crosses_paragraphs else self.end)
        if match is not None:
            end: i64 = match.end()
            self.builder.mark(start, end, kind)
            return end
        if self.is_whole:
            return body_start
        self.pending_closer = closer
        self._closer_crosses_paragraphs = crosses_paragraphs
        self.builder.restrict(start, self.end, SpanKind.MAYBE_CODE)
        return self.end
