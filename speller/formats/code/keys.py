"""Recognizes the string literals that a program looks up or compares, as opposed to displaying."""

from typing import Final

from mypy_extensions import i64

from speller.formats.characters import (
    NEWLINE,
    get_char,
    is_ascii_letter,
    is_one_of,
    is_word_char,
    skip_blanks,
)
from speller.formats.code.tokens import Token
from speller.formats.patterns import PrefixIndex

_MAX_STRING_PREFIX_LENGTH: Final = 2
_FOLLOWING_OPERATORS: Final = PrefixIndex(["=", "!=", "->", "in ", "not in ", "to ", ".equals"])
_PRECEDING_KEYWORDS: Final = frozenset(("case", "when", "eq", "ne"))
_LOOKUP_FUNCTIONS: Final = frozenset(
    """get pop setdefault fetch dig has put delete remove contains containskey contains_key includes include
    key has_key haskey hasownproperty getitem setitem equals startswith endswith starts_with ends_with
    start_with end_with hasprefix hassuffix index indexof find split replace strcmp
    _ n_ t tr gettext ngettext gettext_lazy nslocalizedstring""".split()
)


def is_key(text: str, token: Token) -> bool:
    """Return whether the string `token` is a key, a subscript, a case label or an operand of a comparison."""
    start, end = token.start, token.end
    if start == token.body_start:  # a part of an interpolated string, or an unquoted value
        if not (is_one_of(get_char(text, start - 1), "\"'`") or is_one_of(get_char(text, end), "\"'`")):
            return False
        start -= 1 if is_one_of(get_char(text, start - 1), "\"'`") else 0
        end += 1 if is_one_of(get_char(text, end), "\"'`") else 0
    length: i64 = len(text)
    next_start = skip_blanks(text, end, length)
    previous_end = _skip_backward(text, start)
    previous, follower = get_char(text, previous_end - 1), get_char(text, next_start)
    if follower == ord(":"):  # but not the first branch of `a ? "b" : "c"`
        return previous != ord("?")
    if next_start < length and _FOLLOWING_OPERATORS.match(text, next_start, length) >= 0:
        return True
    if follower == ord("]"):
        return _is_subscript_opener(text, previous_end - 1)
    if previous == ord("="):
        return is_one_of(get_char(text, previous_end - 2), "=!")
    if previous == ord("("):
        name_end = previous_end - (2 if get_char(text, previous_end - 2) == ord("?") else 1)
        return _get_final_word(text, name_end).lower() in _LOOKUP_FUNCTIONS
    if previous == ord("?"):  # an explicit key of YAML
        return get_char(text, _skip_backward(text, previous_end - 1) - 1) == NEWLINE
    return is_word_char(previous) and _get_final_word(text, previous_end) in _PRECEDING_KEYWORDS


def _skip_backward(text: str, end: i64) -> i64:
    """Return the offset before the blanks and the string prefix, such as `rb`, that end at `end`."""
    start = end
    while end - start < _MAX_STRING_PREFIX_LENGTH and is_ascii_letter(get_char(text, start - 1)):
        start -= 1
    if is_word_char(get_char(text, start - 1)):
        return end
    while is_one_of(get_char(text, start - 1), " \t"):
        start -= 1
    return start


def _is_subscript_opener(text: str, offset: i64) -> bool:
    """Return whether `offset` has the `[` of a subscript or the end of a TOML table's prefix, not a list."""
    char, previous = get_char(text, offset), get_char(text, offset - 1)
    if char != ord("["):
        return char == ord(".")
    if is_word_char(previous) or is_one_of(previous, ")][."):
        return True
    return is_one_of(get_char(text, _skip_backward(text, offset) - 1), "{,\n")


def _get_final_word(text: str, end: i64) -> str:
    start = end
    while is_word_char(get_char(text, start - 1)):
        start -= 1
    return text[start:end]
