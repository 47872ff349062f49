"""Front matter: the YAML or TOML settings at the start of a page."""

from typing import Final

from mypy_extensions import i64

from speller.formats.characters import find_line_end, is_one_of
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.patterns import LazyPattern
from speller.formats.span import SpanKind

_FRONT_MATTER: Final = LazyPattern(
    r"(?m)(---|\+\+\+)[ \t]*+\n(?=\s*+[\w\"'][^:=\n]*+[:=]|\s*+[#\[])(?:.*+\n)*?(?:\1|\.\.\.)[ \t]*+$"
)
_PROSE_ENTRY: Final = LazyPattern(r"(?:title|subtitle|description|summary|excerpt)[ \t]*+[:=]")


def find_front_matter_end(builder: SpanBuilder) -> i64:
    """Return the end of the front matter of the document in `builder`, or the start of the document."""
    match = (
        _FRONT_MATTER.match(builder.text, builder.start)
        if builder.text.startswith(("---", "+++"), builder.start)
        else None
    )
    return builder.start if match is None else match.end()


def mark_front_matter(builder: SpanBuilder, start: i64, end: i64) -> None:
    """Mark the lines from `start` to `end`. A title is only reported, since a URL may derive from it."""
    text = builder.text
    builder.mark(start, end)
    while start < end:
        line_end = find_line_end(text, start, end)
        if is_one_of(ord(text[start]), "tsde") and (entry := _PROSE_ENTRY.match(text, start)) is not None:
            builder.mark(entry.end(), line_end, SpanKind.REFERENCED)
        start = line_end + 1
