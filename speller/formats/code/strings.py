"""Finds the string literals that contain prose, and the escapes and placeholders in them."""

from typing import Final

from mypy_extensions import i64

from speller.formats.characters import SPACE, is_letter, is_one_of, is_space, is_word_char, trim_end
from speller.formats.code.keys import is_key
from speller.formats.code.tokens import Token, TokenKind
from speller.formats.patterns import PatternTable
from speller.formats.span import Span, SpanKind

_MAX_IDENTIFIER_LENGTH: Final = 40
_MIN_ENCODED_DATA_LENGTH: Final = 48
_MIN_FRAGMENT_LETTER_COUNT: Final = 3

_REGEX_OR_BINARY_SYNTAX: Final = PatternTable(
    {
        "(?": r"\(\?[:P<=!imsx]",
        "[": r"\[\^ | \[[a-zA-Z0]-[a-zA-Z9]",
        "\\": r"\\[dwsSWD][*+?{] | \\x\w\w\\x",
        ".*": r"\.\*[?)]",
        ".+": r"\.\+[?)]",
    }
)
# A template engine evaluates its tags even in the comments and strings of the file that it generates.
TEMPLATE_TAGS: Final = {
    "{{": r"\{\{[^{}\n]{1,200}+\}\}",
    "{%": r"\{%[^{}\n]{1,200}?%\}",
    "<%": r"<%[^\n]{1,200}?%>",
    "${": r"\$\{[^{}\n]{1,200}+\}",
}
_PLACEHOLDERS: Final = {
    **TEMPLATE_TAGS,
    "{": r"\{[^{}\s]*+\}",
    "%": r"%(?:\(\w*+\))?[-+\#0-9.*]{0,9}(?:ll?|z|h)?[a-zA-Z]",
    "$": r"\$\{?\w++\}?",
    "`": r"`[^`\n]*+`",
    "<": r"</?\w[^<>\n]*+>",
    "&": r"&\w++;",
    "[": r"\[(?<=\w\[)[^\[\]\s]*+\]",
    r"--\w": r"--\w[\w-]*+",
}
# A match that ends with a named group separates words. Any other match is code.
_ESCAPE: Final = (
    r"\\(?:(?P<space>[nrt\n])|(?:033|x1[bB]|e|u001[bB])\[[\d;]*+(?P<color>m)|N\{[^{}]*+\}|\\?\w++|.)"
)
_STRING_MARKUP: Final = PatternTable({"\\": _ESCAPE, **_PLACEHOLDERS})
_RAW_STRING_MARKUP: Final = PatternTable({"\\": r"\\\w++", **_PLACEHOLDERS})


def is_identifier_like(text: str, token: Token) -> bool:
    """Return whether the string `token` is a key, name or path, which is checked as program text."""
    if token.body_end - token.body_start > _MAX_IDENTIFIER_LENGTH:
        return False
    for offset in range(token.body_start, token.body_end):
        char: i64 = ord(text[offset])
        if not is_word_char(char) and not is_one_of(char, ".:/-"):
            return False
    return True


def append_string_spans(spans: list[Span], text: str, token: Token) -> None:
    """Append the spans of the string `token` to `spans`, if it contains prose."""
    offset, end = token.body_start, token.body_end
    if not (has_adjacent_words(text, offset, end) or _is_sentence_fragment(text, offset, end)):
        return
    if _has_encoded_data(text, offset, end) or _REGEX_OR_BINARY_SYNTAX.search(text, offset, end) is not None:
        return
    markup = _STRING_MARKUP if token.kind is TokenKind.STRING else _RAW_STRING_MARKUP
    kind = SpanKind.REFERENCED if is_key(text, token) else SpanKind.STRING
    while (match := markup.search(text, offset, end)) is not None:
        match_start: i64 = match.start()
        if offset < match_start:
            spans.append(Span(offset, match_start, kind))
        offset = match.end()
        if match.lastgroup is None:
            spans.append(Span(match_start, offset, SpanKind.CODE))
    if offset < end:
        spans.append(Span(offset, end, kind))


def has_adjacent_words(text: str, start: i64, end: i64) -> bool:
    """Return whether spaces separate two letters, with at most one punctuation character on each side."""
    for offset in range(start + 1, end):
        if ord(text[offset]) != SPACE:
            continue
        left = offset - 1
        if left > start and is_one_of(ord(text[left]), ",.:;!?'\""):
            left -= 1
        if not is_letter(ord(text[left])):
            continue
        right = offset
        while right < end and ord(text[right]) == SPACE:
            right += 1
        if right < end and is_one_of(ord(text[right]), "'\"("):
            right += 1
        if right < end and is_letter(ord(text[right])):
            return True
    return False


def _is_sentence_fragment(text: str, start: i64, end: i64) -> bool:
    """Return whether the string starts with whitespace and a word, or ends with a word and whitespace."""
    word_start = start
    while word_start < end and is_space(ord(text[word_start])):
        word_start += 1
    if start < word_start <= end - _MIN_FRAGMENT_LETTER_COUNT and _starts_word(text, word_start):
        return True
    word_end = trim_end(text, start, end)
    if not start < word_end < end:
        return False
    if is_one_of(ord(text[word_end - 1]), ".:!?"):
        word_end -= 1
    word_start = word_end - _MIN_FRAGMENT_LETTER_COUNT
    return word_start >= start and _starts_word(text, word_start)


def _starts_word(text: str, start: i64) -> bool:
    offset = start
    while offset < start + _MIN_FRAGMENT_LETTER_COUNT and is_letter(ord(text[offset])):
        offset += 1
    return offset == start + _MIN_FRAGMENT_LETTER_COUNT


def _has_encoded_data(text: str, start: i64, end: i64) -> bool:
    """Return whether the string contains a long run of Base64 characters."""
    # Test each window from its end, so that one other character skips the whole window.
    while start + _MIN_ENCODED_DATA_LENGTH <= end:
        offset = start + _MIN_ENCODED_DATA_LENGTH - 1
        while is_word_char(ord(text[offset])) or is_one_of(ord(text[offset]), "+/="):
            if offset == start:
                return True
            offset -= 1
        start = offset + 1
    return False
