"""Finds the prose in a comment or docstring, by removing its margins, code examples and inline markup."""

from typing import Final

from mypy_extensions import i64

from speller.formats.characters import (
    NEWLINE,
    find_line_end,
    get_char,
    has_prefix,
    is_one_of,
    is_space,
    is_word_char,
    skip_blanks,
    skip_chars,
    trim_end,
)
from speller.formats.code.line_classifier import LineClassifier
from speller.formats.code.strings import TEMPLATE_TAGS
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import LazyPattern, PatternTable, PrefixIndex
from speller.formats.span import Span, SpanKind

_MIN_LICENSE_LENGTH: Final = 41
_MAX_OPENER_COLUMN: Final = 100
_MAX_WORD_LENGTH: Final = 60
_TAB_WIDTH: Final = 4

_LICENSE_PHRASES: Final = PrefixIndex(
    (
        "Licensed under,Licensed to,Licenced under,Licenced to,Permission is hereby,Permission to use,"
        "Redistribution and use,is free software,SOFTWARE IS PROVIDED,WITHOUT ANY WARRANTY,"
        "subject to the terms of,All rights reserved,All rights Reserved,All Rights reserved,"
        "All Rights Reserved,all rights reserved,all rights Reserved,all Rights reserved,all Rights Reserved"
    ).split(",")
)
# A match that ends with the group `ambiguous` may be prose. Any other match is code.
_INLINE_MARKUP: Final = PatternTable(
    {
        "`": r"""``[^`]{1,400}+`` | ``(?:[^`]|`(?!`)){1,400}+``
            | `[^`'\n]{1,40}+'(?![^`\n]{0,80}`) | `[^`]{1,400}+`_{0,2}""",
        **dict.fromkeys((r":\w", "::", ":.", ":+", ":-"), r":[\w:.+-]{1,40}:`[^`]{1,400}+`"),
        **TEMPLATE_TAGS,
        "{": r"\{@(?:[^{}]|\{[^{}]*+\}){1,400}+\} | \{[^{}\s]*+\}",
        "%(": r"%\(\w++\)\w",
        "$": r"\$[^$\s][^$\n]{0,200}+\$ | \$\w++",
        "<": r"<(code|tt|c|pre|var|kbd|samp)>[^\n]{0,400}?</\1> | </?\w[^<>\n]*+>",
        r"&\w": r"&\w++;",
        "\\": r"""\\(?:[cpa]|ref|sa|link)\ \S++ | \\f\$.{0,200}?\\f\$ | \\code\ .{0,200}?\\endcode
            | \\\w++(?:\{[^{}]*+\})?""",
        "@": r"@(?:[cpa]|ref)\ \S++ | @\w++",
        "+": r"\+(?<!\w\+)[\w:.?!]++\+",
        r"|\w": r"\|\w++\|",
        r"--\w": r"--(?<![\w-]--)\w[\w-]*+",
        "](": r"\]\([^()\s]*+\)",
        "[": r"\[[^\[\]\s]++\](?!\() | \[(?P<ambiguous>[^\[\]\n]++)\](?!\()",
        "#": r"\#\ ?(?:noqa|type:|pylint:|pragma|nosec|fmt:|doctest:).*",
        r"'\w": r"'(?<!\w')(?P<ambiguous>[a-z_]\w*+)'",
        r'"\w': r'"(?P<ambiguous>[a-z_]\w*+)"',
    }
)
_COMMENT_IN_EXAMPLE: Final = LazyPattern(r"(?<!\S)(?:#|//)(?= [A-Za-z][a-z]*+(?: [a-z]++){2})")
_FINAL_WORD: Final = LazyPattern(r"[\w']++\Z")


def append_comment_spans(spans: list[Span], text: str, token: Token) -> None:
    """Append the spans of the comment or docstring `token` to `spans`."""
    start = token.start if token.kind is TokenKind.LINE_COMMENT else token.body_start
    end = token.body_end
    is_license = end - start >= _MIN_LICENSE_LENGTH and _LICENSE_PHRASES.find(text, start, end) >= 0
    if is_license and token.is_comment():
        return
    first_index: i64 = len(spans)
    classifier = LineClassifier()
    _split_inline_markup(spans, text, _classify_lines(text, start, end, token.kind, classifier), start, end)
    # An unclosed fence may be the end of one that opened in an earlier comment.
    if is_license or token.kind is TokenKind.UNSAFE_DOCSTRING or classifier.is_in_fence():
        mark_report_only(spans, first_index)
    elif len(spans) > first_index and ord(text[token.start]) == ord("'"):
        _protect_final_word(spans, text, end)


def mark_report_only(spans: list[Span], first_index: i64) -> None:
    """Make the comment and string spans from `first_index` onward unfixable under any option."""
    for index in range(first_index, len(spans)):
        if spans[index].kind is SpanKind.COMMENT or spans[index].kind is SpanKind.STRING:
            spans[index].kind = SpanKind.MAYBE_CODE


def _protect_final_word(spans: list[Span], text: str, end: i64) -> None:
    """Make a word that ends at `end` report-only, since a final apostrophe would join the closing quotes."""
    word = _FINAL_WORD.search(text, max(spans[-1].start, end - _MAX_WORD_LENGTH), end)
    if word is not None:
        last = spans.pop()
        if last.start < word.start():
            spans.append(Span(last.start, word.start(), last.kind))
        spans.append(Span(word.start(), end, last.kind))
        mark_report_only(spans, len(spans) - 1)


def _classify_lines(
    text: str, start: i64, end: i64, token_kind: TokenKind, classifier: LineClassifier
) -> list[Span]:
    """Return the spans of the lines in `text[start:end]`, without their margins.

    A code span excludes its line break, so that it is not adjacent to the first word of the next line.
    """
    spans: list[Span] = []
    indent: i64 = 0 if token_kind is TokenKind.LINE_COMMENT else _get_opener_indent(text, start)
    while start < end:
        margin_end = _skip_margin(text, start, end, token_kind)
        offset = skip_blanks(text, margin_end, end)
        for blank_offset in range(margin_end, offset):
            indent += _TAB_WIDTH if ord(text[blank_offset]) == ord("\t") else 1
        line_end = find_line_end(text, offset, end)
        line = text[offset : trim_end(text, offset, line_end)]
        code_length, kind = classifier.classify(line, indent)
        start = line_end + 1 if line_end < end else end
        indent = 0
        if kind is SpanKind.CODE:
            code_length = len(line)
            if ("# " in line or "// " in line) and (comment := _COMMENT_IN_EXAMPLE.search(line)) is not None:
                code_length, kind = comment.end(), SpanKind.MAYBE_CODE
        if code_length:
            spans.append(Span(offset, offset + code_length, SpanKind.CODE))
            offset += code_length
        if kind is SpanKind.CODE or offset == start:
            continue
        if spans and spans[-1].kind is kind and spans[-1].end == margin_end:
            spans[-1].end = start
        else:
            spans.append(Span(offset, start, kind))
    return spans


def _get_opener_indent(text: str, body_start: i64) -> i64:
    """Return the indent of the line with the opening delimiter, which applies to the body's first line."""
    if is_one_of(get_char(text, body_start), "*!"):
        return 0
    line_start = body_start
    while body_start - line_start < _MAX_OPENER_COLUMN and get_char(text, line_start - 1) != NEWLINE:
        line_start -= 1
    offset = line_start
    while offset < body_start and is_space(ord(text[offset])):
        offset += 1
    return offset - line_start


def _skip_margin(text: str, start: i64, end: i64, token_kind: TokenKind) -> i64:
    """Return the offset after the comment markers of the line at `start`, such as `///`, `#'` or ` *`."""
    if token_kind is TokenKind.LINE_COMMENT:
        offset = skip_blanks(text, start, end)
        marker = get_char(text, offset)
        while offset < end and ord(text[offset]) == marker:
            offset += 1
        if marker == ord("/") and get_char(text, offset) == ord("!"):
            offset += 1
        suffixes = "<" if marker == ord("/") else "':*" if marker == ord("#") else ""
        if is_one_of(get_char(text, offset), suffixes) and not is_word_char(get_char(text, offset + 1)):
            offset += 1
        return offset
    if token_kind is TokenKind.BLOCK_COMMENT:
        stars_start = skip_blanks(text, start, end)
        offset = skip_chars(text, "*", stars_start, end)
        if offset > stars_start and (offset == end or not is_word_char(ord(text[offset]))):
            return offset
        if is_one_of(ord(text[start]), "*!") and has_prefix(text, "/*", start - 2, start):
            return start + 2 if has_prefix(text, "<", start + 1, end) else start + 1
    return start


def _split_inline_markup(spans: list[Span], text: str, lines: list[Span], start: i64, end: i64) -> None:
    """Append `lines` to `spans`, split at inline markup. Markup may span lines, but not start in code."""
    markup = _find_inline_markup(text, start, end)
    for line in lines:
        if line.kind is SpanKind.CODE:
            if markup is not None and markup.start < line.end:
                markup = _find_inline_markup(text, line.end, end)
            spans.append(line)
            continue
        while markup is not None and markup.start < line.end:
            overlap_start = markup.start if markup.start > line.start else line.start
            overlap_end = markup.end if markup.end < line.end else line.end
            if overlap_start < overlap_end:
                if line.start < overlap_start:
                    spans.append(Span(line.start, overlap_start, line.kind))
                spans.append(Span(overlap_start, overlap_end, markup.kind))
                line.start = overlap_end
            if markup.end > line.end:
                break
            markup = _find_inline_markup(text, markup.end, end)
        if line.start < line.end:
            spans.append(line)


def _find_inline_markup(text: str, start: i64, end: i64) -> Span | None:
    match = _INLINE_MARKUP.search(text, start, end)
    if match is None:
        return None
    return Span(match.start(), match.end(), SpanKind.CODE if match.lastgroup is None else SpanKind.MAYBE_CODE)
