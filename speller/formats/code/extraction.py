"""Converts the tokens of a source file to spans."""

from bisect import bisect_left
from functools import partial

from mypy_extensions import i64

from speller.formats.code.comments import append_comment_spans, mark_report_only
from speller.formats.code.strings import append_string_spans, is_identifier_like
from speller.formats.code.tokens import Token, Tokenizer, TokenKind
from speller.formats.span import Span, SpanExtractor, SpanKind


def create_extractor(tokenize: Tokenizer) -> SpanExtractor:
    """Return the span extractor for the language that `tokenize` lexes."""
    return adapt_line_breaks(lambda text: convert_tokens(text, tokenize(text)))


def adapt_line_breaks(extract_spans: SpanExtractor) -> SpanExtractor:
    """Return `extract_spans`, which handles only LF, extended to any line break and a byte order mark."""
    return partial(_extract_normalized_spans, extract_spans)


def _extract_normalized_spans(extract_spans: SpanExtractor, text: str) -> list[Span]:
    if text.startswith("\ufeff"):
        text = "\n" + text[1:]
    if "\r" not in text:
        return extract_spans(text)
    # Grammars handle only LF, so lex a normalized copy and map its offsets back.
    spans = extract_spans(text.replace("\r\n", "\n").replace("\r", "\n"))
    crlf_offsets: list[int] = []  # in the normalized copy
    offset = -1
    while (offset := text.find("\r\n", offset + 1)) >= 0:
        crlf_offsets.append(offset - len(crlf_offsets))
    for span in spans:
        span.start += bisect_left(crlf_offsets, span.start)
        span.end += bisect_left(crlf_offsets, span.end)
    return spans


def convert_tokens(text: str, tokens: list[Token]) -> list[Span]:
    """Return the spans of the program `text`, given its sorted `tokens`."""
    spans: list[Span] = []
    offset: i64 = 0
    fixable_span_count: i64 = -1  # the number of spans before the lexer became unsure, or -1
    for token in tokens:
        is_string = token.kind is TokenKind.STRING or token.kind is TokenKind.RAW_STRING
        if is_string and token.start < token.body_start and is_identifier_like(text, token):
            continue
        if offset < token.start:
            spans.append(Span(offset, token.start, SpanKind.PROGRAM))
        offset = token.end
        if is_string:
            append_string_spans(spans, text, token)
        elif token.kind is TokenKind.ERROR:
            fixable_span_count = 0  # an unclosed delimiter may pair with one that was misread much earlier
        elif token.kind is TokenKind.AMBIGUOUS:
            fixable_span_count = i64(len(spans)) if fixable_span_count < 0 else fixable_span_count
        elif token.kind is not TokenKind.DATA:
            append_comment_spans(spans, text, token)
    if offset < len(text):
        spans.append(Span(offset, len(text), SpanKind.PROGRAM))
    if fixable_span_count >= 0:
        mark_report_only(spans, fixable_span_count)
    return spans
