"""The block structure of reStructuredText."""

import re
from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import find_next_line, has_prefix, is_one_of, skip_blanks, trim_end
from speller.formats.markup.front_matter import find_front_matter_end, mark_front_matter
from speller.formats.markup.line_parser import LineParser, restart_ranges
from speller.formats.markup.rst.explicit_markup import NO_INDENT, ExplicitMarkup
from speller.formats.markup.rst.inline import InlineParser
from speller.formats.markup.rst.line_syntax import (
    is_punctuation,
    is_repeated_punctuation,
    is_table_border,
    is_typed_parameter,
    match_code_marker,
    match_marker,
    measure_indent,
    skip_indented_lines,
    skip_text_lines,
)
from speller.formats.markup.span_builder import SpanBuilder, TextRange
from speller.formats.span import Span, SpanExtractor, SpanKind

_HANGING_INDENT: Final = 4
_MIN_ADORNMENT_LENGTH: Final = 4
_MAX_SHORT_TITLE_LENGTH: Final = 19
_MAX_MARKERS_LENGTH: Final = 200  # bounds the work on a line that consists of markers


@final
class BlockParser(LineParser):
    """Parses a complete document if `is_whole`, and otherwise one line at a time."""

    def __init__(self, is_whole: bool) -> None:
        super().__init__()
        self._is_whole = is_whole
        self._inline_parser = InlineParser(is_whole)
        self._builder = SpanBuilder("")
        self._inline_ranges: list[TextRange] = []
        self._markup = ExplicitMarkup()
        self._table_corner = ""  # the first character of the open table's border: `+` or `=`
        self._follows_border = False
        self._follows_overline = False
        self._is_in_doctest = False
        self._expects_literal_block = False
        self._line_count: i64 = 0  # in the open paragraph, at its current indent
        # These describe the last line of text.
        self._text_start: i64 = 0
        self._text_length: i64 = 0
        self._indent: i64 = 0
        self._has_hanging_indent = False  # after a field or directive, the next line sets the indent

    def parse(self, builder: SpanBuilder) -> None:
        text, offset, is_continuation = builder.text, builder.start, self._line_count > 0
        length: i64 = len(text)
        self._builder, self._text_start = builder, offset
        restart_ranges(self._inline_ranges, offset, is_continuation)
        if self._is_whole:
            offset = find_front_matter_end(builder)
            mark_front_matter(builder, builder.start, offset)
        while offset < length:
            start = skip_blanks(text, offset, length)
            end = find_next_line(text, start, length)
            content_end = trim_end(text, start, end)
            if start < content_end:
                offset = self._parse_line(
                    text[start:content_end], measure_indent(text, offset, start), start, end
                )
            else:
                self._parse_blank_line()
                offset = end
        self._inline_parser.parse(builder, self._inline_ranges, is_continuation)

    def _parse_blank_line(self) -> None:
        markup = self._markup
        markup.close_header()
        if self._follows_border or self._table_corner == "+":
            self._table_corner = ""
        if self._has_hanging_indent and markup.raw_indent == self._indent and markup.raw_kind is None:
            markup.raw_indent = NO_INDENT  # an empty comment has no body
        self._line_count, self._is_in_doctest = 0, False

    def _parse_line(self, line: str, indent: i64, start: i64, end: i64) -> i64:
        """Parse the stripped `line`, and return the offset to continue from, possibly many lines later."""
        builder, markup = self._builder, self._markup
        if self._expects_literal_block:
            self._open_literal_block(line, indent)
        if NO_INDENT < markup.raw_indent < indent:
            if not markup.is_in_header():
                end = skip_indented_lines(builder.text, end, markup.raw_indent)
            builder.mark(start, end, markup.raw_kind)
            self._line_count, self._has_hanging_indent = 0, False
            return end
        markup.raw_indent = NO_INDENT
        if self._is_in_doctest and indent >= self._indent:
            builder.mark(start, end, SpanKind.CODE)
            return end
        self._is_in_doctest = False
        if self._table_corner:
            self._follows_border = is_table_border(line, 0)
            self._add_table_row(start, end)
            return end
        markup.restrict_line(builder, indent, start, end)
        if is_repeated_punctuation(line) and line != "|" and self._parse_adornment(len(line), start):
            self._follows_overline, self._line_count = self._line_count == 0, 0
            return end
        return self._parse_markers(line, indent, start, end)

    def _open_literal_block(self, line: str, indent: i64) -> None:
        """Open a literal block if `line`, the first after a `::`, starts one."""
        self._expects_literal_block = False
        if indent > self._indent and not (self._line_count and self._has_hanging_indent):
            parent_indent = self._indent + _HANGING_INDENT if self._has_hanging_indent else self._indent
            self._markup.open_raw_block(min(indent - 1, parent_indent), SpanKind.CODE)
        elif (
            indent == self._indent
            and not self._line_count
            and is_punctuation(ord(line[0]))
            and not line.startswith(".. ")
        ):
            self._is_in_doctest = True  # a quoted literal block also ends at a blank line

    def _parse_adornment(self, length: i64, start: i64) -> bool:
        """Return whether `length` repeated characters at `start` are an adornment, and restrict its title."""
        if self._line_count != 1:
            return self._line_count == 0 and length >= _MIN_ADORNMENT_LENGTH
        # A short underline does not make a longer line a title, but it would if a fix shortened the line.
        if length >= _MIN_ADORNMENT_LENGTH or start - self._text_start <= _MAX_SHORT_TITLE_LENGTH:
            self._builder.restrict(self._text_start, start, SpanKind.LAYOUT)
        return length >= min(_MIN_ADORNMENT_LENGTH, self._text_length)

    def _add_table_row(self, start: i64, end: i64) -> None:
        self._builder.restrict(start, end, SpanKind.LAYOUT)
        self._inline_ranges.append(TextRange(start, end))
        self._line_count = 0

    def _parse_markers(self, line: str, indent: i64, start: i64, end: i64) -> i64:
        """Parse the bullets, directives and fields that start `line`, and then the text after them."""
        continues_paragraph = (
            self._line_count > 0
            and indent == self._indent
            and not self._has_hanging_indent
            and not self._markup.is_in_header()
        )
        offset: i64 = 0
        column, is_hanging = indent, False
        while offset <= _MAX_MARKERS_LENGTH:
            marker = match_code_marker(line, offset) if continues_paragraph else match_marker(line, offset)
            if marker is None:
                break
            column, self._line_count, is_hanging = indent + offset, 0, marker.lastgroup != "item"
            offset = marker.end()
            if is_hanging:
                self._builder.mark(start, start + offset)
                if not self._open_construct(marker, column, start + offset, end):
                    self._indent = column
                    self._has_hanging_indent = marker.lastgroup == "comment" and offset == len(line)
                    return end
            if offset == len(line):
                return end
        if offset == 0 and self._markup.is_in_code_header():
            self._builder.mark(start, end, SpanKind.CODE)
        elif not continues_paragraph and is_table_border(line, offset):
            self._table_corner, self._follows_border = line[offset], False
            self._add_table_row(start, end)
        else:
            self._add_paragraph_line(
                start + offset,
                end,
                continues_paragraph or (self._has_hanging_indent and indent > self._indent),
            )
            self._indent, self._has_hanging_indent = column if is_hanging else indent + offset, is_hanging
            self._restrict_first_line(line, offset > 0, start, end)
            self._text_start, self._text_length, self._follows_overline = start, len(line), False
            if self._line_count > 1 and indent == 0:
                self._inline_ranges[-1].end = end = skip_text_lines(self._builder.text, end)
            text_end = trim_end(self._builder.text, start, end)
            self._expects_literal_block = has_prefix(
                self._builder.text, "::", max(start, text_end - 2), text_end
            )
        return end

    def _add_paragraph_line(self, start: i64, end: i64, is_aligned: bool) -> None:
        """Extend the open paragraph or open one. `is_aligned` says whether the line has its indent."""
        if self._line_count:
            self._inline_ranges[-1].end = end
        else:
            self._inline_ranges.append(TextRange(start, end))
        self._line_count = self._line_count + 1 if is_aligned else i64(1)

    def _restrict_first_line(self, line: str, has_marker: bool, start: i64, end: i64) -> None:
        """Make the first line of a paragraph report-only if it may be a title or a parameter."""
        if self._line_count != 1:
            return
        # A stream cannot see whether an underline follows.
        may_be_title = not (self._is_whole or self._has_hanging_indent) and self._builder.text.endswith("\n")
        if may_be_title and (self._follows_overline or not (has_marker and is_one_of(ord(line[0]), "-*+|"))):
            self._builder.restrict(start, end, SpanKind.LAYOUT)
        if is_typed_parameter(line):
            self._builder.restrict(start, end, SpanKind.MAYBE_CODE)

    def _open_construct(self, marker: re.Match[str], indent: i64, start: i64, end: i64) -> bool:
        """Return whether the text after `marker`, from `start` to `end`, is prose. If not, mark it."""
        marker_type = marker.lastgroup
        if marker_type == "field":
            value = marker.string[marker.end() :]
            return self._markup.open_field(self._builder, marker["field"], value, indent, start, end)
        if marker_type == "comment":
            self._markup.open_raw_block(indent, None)
        elif marker_type == "doctest":
            self._is_in_doctest = True
        elif marker_type != "directive" or self._markup.open_directive(marker["directive"], indent):
            return True
        self._builder.mark(start, end, None if marker_type == "comment" else SpanKind.CODE)
        return False


def extract_spans(text: str) -> list[Span]:
    return BlockParser(is_whole=True).extract_spans(text)


def create_stream_extractor() -> SpanExtractor:
    return BlockParser(is_whole=False).extract_block_spans
