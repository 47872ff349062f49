"""The output of every format: ranges of text, each with a kind that says what the checker may do there."""

from collections.abc import Callable
from enum import StrEnum
from typing import final

from mypy_extensions import i64, mypyc_attr


class SpanKind(StrEnum):
    """What a span contains. For a report-only kind, the value is the reason shown in a finding."""

    # Checked and fixed.
    PROSE = "prose"
    COMMENT = "comment"  # a comment or a docstring
    # Checked, but only reported.
    LAYOUT = "layout"  # the markup depends on the width of the text
    REFERENCED = "referenced"  # a link or another file may refer to the text
    MAYBE_CODE = "maybe-code"  # the parser cannot tell prose from code
    STRING = "string"
    ENCODED = "encoded"  # the file does not store the text literally
    # Not prose. Its identifiers count as project vocabulary, and a word adjacent to the span is not checked.
    CODE = "code"  # quoted code, which is never reported
    PROGRAM = "program"  # source code, in which a near-certain typo in an identifier is reported


@final
@mypyc_attr(acyclic=True)
class Span:
    """The range of text from `start` to `end`.

    A document's spans are sorted and disjoint. The text between them is markup, which reads as a space.
    """

    def __init__(self, start: i64, end: i64, kind: SpanKind) -> None:
        self.start = start
        self.end = end
        self.kind = kind

    def __repr__(self) -> str:
        return f"Span({self.start}, {self.end}, {self.kind.name})"


# A start, an end, and the locale of the text between them, such as `de` or `pt_BR`.
type LanguageRange = tuple[int, int, str]

# Maps a document to its spans. A stream extractor is called with each block of complete lines in order.
type SpanExtractor = Callable[[str], list[Span]]
