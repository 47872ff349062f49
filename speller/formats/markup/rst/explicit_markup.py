"""The state of the directives, fields and comments that enclose a line of reStructuredText."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.markup.directives import PROSE_OPTIONS, ContentType, get_content_type
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.span import SpanKind

NO_INDENT: Final = -1

_DATA_FIELDS: Final = frozenset(
    "type rtype vartype ytype meta author authors contact version tags template".split()
)


@final
class ExplicitMarkup:
    """Tracks the open constructs. Each ends at a line that is indented no further than its marker."""

    def __init__(self) -> None:
        self.raw_indent: i64 = NO_INDENT  # lines indented further than this are of `raw_kind`
        self.raw_kind: SpanKind | None = None
        self._header_indent: i64 = NO_INDENT  # of the directive whose argument and options are open
        self._content_type = ContentType.UNKNOWN  # of that directive
        self._unknown_indent: i64 = NO_INDENT  # of the outermost unknown directive
        self._glossary_indent: i64 = NO_INDENT
        self._term_indent: i64 = NO_INDENT  # of the terms in that glossary

    def is_in_header(self) -> bool:
        return self._header_indent != NO_INDENT

    def is_in_code_header(self) -> bool:
        return self.is_in_header() and self._content_type is not ContentType.PROSE

    def open_raw_block(self, indent: i64, kind: SpanKind | None) -> None:
        self.raw_indent = indent
        self.raw_kind = kind

    def close_header(self) -> None:
        """End the argument and options of the current directive, at a blank line."""
        if self.is_in_header():
            is_code = self._content_type is ContentType.CODE
            self.open_raw_block(self._header_indent if is_code else NO_INDENT, SpanKind.CODE)
            self._header_indent = NO_INDENT

    def restrict_line(self, builder: SpanBuilder, indent: i64, start: i64, end: i64) -> None:
        """Close the constructs that a line at `indent` ends, and apply the others to it."""
        if indent <= self._header_indent:
            self._header_indent = NO_INDENT
        if NO_INDENT < self._unknown_indent < indent:
            builder.restrict(start, end, SpanKind.MAYBE_CODE)
        else:
            self._unknown_indent = NO_INDENT
        if indent <= self._glossary_indent:
            self._glossary_indent = NO_INDENT
        elif self._glossary_indent != NO_INDENT and not self.is_in_header():
            self._term_indent = indent if self._term_indent == NO_INDENT else min(self._term_indent, indent)
            if indent == self._term_indent:
                builder.restrict(start, end, SpanKind.REFERENCED)

    def open_directive(self, name: str, indent: i64) -> bool:
        """Open the directive `name`, and return whether its argument is prose."""
        self._header_indent = indent
        self._content_type = get_content_type(name)
        if self._content_type is ContentType.UNKNOWN and self._unknown_indent == NO_INDENT:
            self._unknown_indent = indent
        if name.lower() == "glossary":
            self._glossary_indent, self._term_indent = indent, NO_INDENT
        return self._content_type is ContentType.PROSE

    def open_field(
        self, builder: SpanBuilder, name: str, value: str, indent: i64, start: i64, end: i64
    ) -> bool:
        """Mark the `value` of the field `name`, from `start` to `end`, and return whether it is prose."""
        if name in PROSE_OPTIONS:
            return True
        is_option = self.is_in_header() and " " not in name and not name.startswith("return")
        if is_option or name.partition(" ")[0].lower() in _DATA_FIELDS:
            self.open_raw_block(indent, None if is_option else SpanKind.CODE)
            builder.mark(start, end, self.raw_kind)
            return False
        if " " not in value:  # a single word may be a literal value
            builder.restrict(start, end, SpanKind.MAYBE_CODE)
        return True
