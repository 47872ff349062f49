"""Helpers that extract spans and interpret them as the checker does."""

import re

from speller.formats.registry import get_format
from speller.formats.span import SpanKind

MARKUP_SYNTAXES = ("asciidoc", "html", "latex", "markdown", "mdx", "quarto", "rst")
STREAMING_SYNTAXES = ("text", "markdown", "rst")
FIXABLE_KINDS = (SpanKind.PROSE, SpanKind.COMMENT)


def extract_spans(syntax, text, *, whole=True):
    return get_format(syntax).create_extractor(whole=whole)(text)


def find_match_kinds(pattern, text, spans):
    """Yield each match of `pattern` and its kind: None in markup, and `CODE` if it is adjacent to code."""
    kinds = [None] * (len(text) + 1)
    for span in spans:
        kinds[span.start : span.end] = [span.kind] * (span.end - span.start)
    for match in re.finditer(pattern, text):
        start, end = match.span()
        is_adjacent_to_code = SpanKind.CODE in (kinds[start - 1], kinds[end]) and kinds[start]
        yield match, SpanKind.CODE if is_adjacent_to_code else kinds[start]


def replace_fixable_words(syntax, text, replacement="it's a-b'"):
    """Replace every fixable word. The default `replacement` is the most disruptive that a fix can be."""
    pieces, offset = [], 0
    for span in extract_spans(syntax, text):
        if span.kind in FIXABLE_KINDS:
            pieces += [
                text[offset : span.start],
                re.sub(r"\b[A-Za-z]{2,}\b", replacement, text[span.start : span.end]),
            ]
            offset = span.end
    return "".join(pieces) + text[offset:]
