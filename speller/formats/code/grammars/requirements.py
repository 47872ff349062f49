"""The requirements and constraints files of pip."""

from speller.formats.code.extraction import create_extractor
from speller.formats.code.grammars.common_rules import SPACED_HASH_COMMENT
from speller.formats.code.lexer import Grammar
from speller.formats.span import Span, SpanKind

_GRAMMAR = Grammar(SPACED_HASH_COMMENT)
_extract_program_spans = create_extractor(_GRAMMAR.tokenize)


def extract_spans(text: str) -> list[Span]:
    """Return the spans of `text`. A requirement is quoted code, because another project chose its name."""
    return [
        Span(span.start, span.end, SpanKind.CODE) if span.kind is SpanKind.PROGRAM else span
        for span in _extract_program_spans(text)
    ]
