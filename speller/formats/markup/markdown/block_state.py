"""The state of the Markdown block parser between two lines."""

import re
from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import NEWLINE, get_char, is_one_of, trim_end
from speller.formats.markup.front_matter import mark_front_matter
from speller.formats.markup.markdown.containers import ContainerStack, is_blank
from speller.formats.markup.markdown.line_syntax import (
    has_explicit_anchor,
)
from speller.formats.markup.markdown.raw_block import RawBlock
from speller.formats.markup.span_builder import SpanBuilder, TextRange
from speller.formats.patterns import LazyPattern, MemoizedSearch
from speller.formats.span import SpanKind

_FRONT_MATTER_ENTRY: Final = LazyPattern(r"[\w\"'][^:=\n]*+[:=]|[#\[]")


@final
class BlockState:
    """The open blocks of a complete document if `is_whole`, and otherwise of a stream.

    If `has_indented_code` is false, as in MDX, indentation has no meaning.
    """

    def __init__(self, is_whole: bool, has_indented_code: bool) -> None:
        self.is_whole = is_whole
        self.has_indented_code = has_indented_code
        self.builder = SpanBuilder("")
        self.search = MemoizedSearch("")
        self.inline_ranges: list[TextRange] = []
        self.stack = ContainerStack()
        self.raw_block: RawBlock | None = None
        self._front_matter: RawBlock | None = None
        self.prose_fences: list[str] = []  # the delimiters of the open directives that contain prose
        self.is_in_paragraph = False
        self.expects_options = False  # after the first line of a directive
        self.expects_front_matter_entry = False

    def add_paragraph_text(self, start: i64, end: i64) -> None:
        text = self.builder.text
        if self.is_in_paragraph:
            self.inline_ranges[-1].end = end
        else:
            self.inline_ranges.append(TextRange(start, end))
            # A stream cannot see whether an underline follows and makes this line a heading.
            may_be_heading = not (self.is_whole or self.stack.containers) and ord(text[end - 1]) == NEWLINE
            if may_be_heading and not is_one_of(get_char(text, trim_end(text, start, end) - 1), ".,"):
                self.builder.restrict(start, end, SpanKind.REFERENCED)
        self.is_in_paragraph, self.expects_options = True, False

    def end_paragraph(self) -> None:
        self.is_in_paragraph = self.expects_options = False

    def continue_raw_block(self, content: str, continues_containers: bool, start: i64, end: i64) -> bool:
        """Return whether the line from `start` to `end` belongs to the open raw block, and if so mark it."""
        block = self.raw_block
        if self.expects_front_matter_entry and not is_blank(content):
            self.expects_front_matter_entry = False
            if _FRONT_MATTER_ENTRY.match(content) is None:  # the `---` was a thematic break
                block = None
        if block is None or not continues_containers:
            self.raw_block = None
            return False
        if block is self._front_matter:
            mark_front_matter(self.builder, start, end)
        else:
            self.builder.mark(start, end, block.kind)
        if block.is_closed_by(content):
            self.raw_block = None
        return True

    def restrict_heading(self, heading: TextRange) -> None:
        """Make `heading` report-only if its anchor derives from its text, since any file may link to it."""
        if not has_explicit_anchor(self.builder.text[heading.start : heading.end]):
            self.builder.restrict(heading.start, heading.end, SpanKind.REFERENCED)

    def open_front_matter(self, delimiter: str, body_start: i64) -> None:
        closer = rf"(?m)^(?:{re.escape(delimiter)}|\.\.\.)[ \t]*+$"
        is_line_by_line = not self.is_whole or bool(self.stack.containers)
        if is_line_by_line or self.search.find(closer, body_start, len(self.builder.text)) is not None:
            self.raw_block = self._front_matter = RawBlock(closer, "", None)
            self.expects_front_matter_entry = True
        self.expects_options = False

    def open_raw_block(self, block: RawBlock, body_start: i64) -> i64:
        if self.stack.containers or not self.is_whole:
            self.raw_block = block
            return body_start
        end = block.find_end(self.builder.text, body_start)
        self.builder.mark(body_start, end, block.kind)
        return end
