"""Perl, with its embedded POD."""

from operator import attrgetter

from speller.formats.code.extraction import adapt_line_breaks, convert_tokens
from speller.formats.code.grammars.perl.lexer import PerlLexer
from speller.formats.markup import pod
from speller.formats.span import Span, SpanKind


def _extract_spans(text: str) -> list[Span]:
    lexer = PerlLexer(text)
    spans = convert_tokens(text, lexer.tokenize())
    if lexer.pod_ranges:
        kind = SpanKind.COMMENT if lexer.is_pod_fixable else SpanKind.MAYBE_CODE
        spans += pod.extract_embedded_spans(text, lexer.pod_ranges, kind)
        spans.sort(key=attrgetter("start"))
    return spans


extract_spans = adapt_line_breaks(_extract_spans)
