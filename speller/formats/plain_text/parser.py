"""Decides which lines of plain text are fixable, from each line and the lines before it."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import find_line_end, is_space, trim_end
from speller.formats.embedded_code import EmbeddedCodeScanner
from speller.formats.markup.front_matter import find_front_matter_end
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.patterns import LazyPattern
from speller.formats.plain_text.line_types import LineClassifier, LineType
from speller.formats.plain_text.lists import Line, StreamListDetector, restrict_lists
from speller.formats.plain_text.verbatim import VerbatimBlocks
from speller.formats.span import Span, SpanExtractor, SpanKind

# Older manuals close a backtick with an apostrophe.
_QUOTED_CODE: Final = LazyPattern(r"`++(?:[^`'\n]|'(?=\w))*+(?P<closer>`++|')?")
_STATEMENT_WEIGHT: Final = 3  # relative to a lowercase line of prose


@final
class _Parser:
    """Parses a complete document if `is_whole`, and otherwise the consecutive blocks of a stream."""

    def __init__(self, is_whole: bool, is_single_line: bool = False) -> None:
        self._is_whole = is_whole
        self._classifier = LineClassifier(is_single_line)
        self._verbatim_blocks = VerbatimBlocks()
        self._embedded_code = EmbeddedCodeScanner(is_whole)
        self._stream_lists = StreamListDetector()
        self._previous_type = LineType.BLANK
        self._follows_prose = False  # whether the last non-blank line is a sentence or a clause
        # Positive while the text is a script. Once it is negative, the text is prose and it stays negative.
        self._script_evidence: i64 = 0

    def extract_spans(self, text: str) -> list[Span]:
        # Concatenated files have byte order marks on any line, not only at the start of a block.
        builder = SpanBuilder(text if self._is_whole else text.replace("\ufeff", " "))
        text, offset = builder.text, builder.start
        length: i64 = len(text)
        if self._is_whole:
            offset = find_front_matter_end(builder)
            builder.restrict(0, offset, SpanKind.REFERENCED)
        self._classifier.start_block(text)
        lines: list[Line] = []
        while offset < length:
            line_end = find_line_end(text, offset, length)
            start = offset
            while start < line_end and is_space(ord(text[start])):
                start += 1
            end = trim_end(text, start, line_end)
            line_type = self._parse_line(builder, start, end, start - offset)
            if not self._is_whole:
                if self._stream_lists.is_item(text, start, end, line_type):
                    builder.restrict(start, end, SpanKind.MAYBE_CODE)
            elif line_type is not LineType.BLANK:
                lines.append(Line(start, end, line_type, self._previous_type is LineType.BLANK))
            self._previous_type = line_type
            offset = line_end + 1
        restrict_lists(builder, lines)
        _restrict_quoted_code(builder)
        self._embedded_code.restrict(builder)
        return builder.build_spans()

    def _parse_line(self, builder: SpanBuilder, start: i64, end: i64, indent: i64) -> LineType:
        """Restrict the stripped line from `start` to `end` unless it may be prose, and return its type."""
        text, blocks = builder.text, self._verbatim_blocks
        if blocks.continue_block(text, start, end, indent):
            builder.restrict(start, end, SpanKind.MAYBE_CODE)
            return LineType.BLANK
        line_type = self._classifier.classify(text, start, end, self._follows_prose)
        if line_type is not LineType.BLANK:
            self._follows_prose = line_type is LineType.SENTENCE or line_type is LineType.CLAUSE
        if line_type is LineType.STATEMENT:
            self._count_statement()
            blocks.open_after_statement(text[start:end], self._script_evidence > 0)
        elif start < end:
            blocks.open_after_text(text, start, end, indent)
        if self._script_evidence >= 0 and (line_type is LineType.SENTENCE or line_type is LineType.CLAUSE):
            self._count_prose_line(text[start].isupper())
        if self._script_evidence > 0 and line_type is not LineType.BLANK:
            line_type = LineType.STATEMENT
        if line_type is LineType.STATEMENT or line_type is LineType.ROW:
            builder.restrict(start, end, SpanKind.MAYBE_CODE)
        return line_type

    def _count_statement(self) -> None:
        if self._script_evidence >= 0:
            self._script_evidence += _STATEMENT_WEIGHT

    def _count_prose_line(self, is_capitalized: bool) -> None:
        """Count evidence against a script. A lowercase line is weak evidence, since it may be a command."""
        self._script_evidence = i64(-1) if is_capitalized else self._script_evidence - 1


def _restrict_quoted_code(builder: SpanBuilder) -> None:
    offset: i64 = 0
    while (start := builder.text.find("`", offset)) >= 0:
        code = _QUOTED_CODE.match(builder.text, start)
        assert code is not None  # the closer is optional
        offset = code.end()
        if code["closer"]:
            builder.restrict(start, offset, SpanKind.MAYBE_CODE)


def extract_spans(text: str) -> list[Span]:
    end = trim_end(text, 0, len(text))
    is_single_line = text.find("\n", 0, end) < 0 and text.find("\r", 0, end) < 0
    return _Parser(True, is_single_line).extract_spans(text)


def create_stream_extractor() -> SpanExtractor:
    return _Parser(is_whole=False).extract_spans
