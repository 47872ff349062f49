"""Splits a token, which is a run of non-space characters, into words, and an identifier into subtokens.

Only a token with the shape of prose has words: URLs, paths, numbers and identifiers have none.
"""

import re
import unicodedata
from typing import Final

from librt.strings import isalnum, isalpha
from mypy_extensions import i32, i64

from speller.kernels.token_classes import (
    CLAUSE_SEPARATORS,
    DOUBLED_MARK,
    LETTER,
    NON_ASCII,
    PATH_MARK,
    SEPARATOR,
    collect_classes,
    get_class,
)

_MAX_WORD_LENGTH: Final = 200  # no entry is longer
_CODE_PREFIXES: Final = "#$%&.:<+^`{‐-"  # as in $variable and .class
_CODE_SUFFIXES: Final = "([{<>`$%+‐-"  # as in call() and prefix-
_OPENING_MARKS: Final = "([\"'‘*"
_HYPHENS: Final = "‐‑-"
_APOSTROPHES: Final = "'’"
_JOINERS: Final = "\u00ad\u200c\u200d"
_SOFT_HYPHEN: Final = "\u00ad"
_PREFIX_BEFORE_CAPITAL: Final = r"^(?:I(?=J)|(?:l|qu|[a-z]+ll)['’])"  # IJsland, l'Europe


def tokenize_words(token: str) -> list[tuple[int, str]]:
    """Return the offset and text of each word in `token`. Each part of a hyphenated word is a word."""
    words: list[tuple[int, str]] = []
    classes = collect_classes(token)
    if not classes & LETTER or classes & PATH_MARK or (classes & DOUBLED_MARK and _is_qualified(token)):
        return words
    if classes & NON_ASCII and token.endswith(_SOFT_HYPHEN):  # half of a broken word
        return words
    shape = _replace_combining_marks(token) if classes & NON_ASCII else token
    length: i64 = len(shape)
    start: i64 = 0
    index = i64(0) if classes & (SEPARATOR | DOUBLED_MARK | NON_ASCII) else length
    while index < length:
        separator_length = _measure_separator(shape, index)
        if separator_length:
            _add_clause_words(words, token, shape, start, index)
            start = index + separator_length
        index += separator_length or 1
    _add_clause_words(words, token, shape, start, length)
    return words


def split_identifier(identifier: str) -> list[tuple[int, str]]:
    """Return the offset and text of each ASCII subtoken: `parse`, `HTTP` and `Body` in `parseHTTPBody`."""
    subtokens: list[tuple[int, str]] = []
    length: i64 = len(identifier)
    start: i64 = 0
    while start < length:
        end = start
        while end < length and ord("A") <= ord(identifier[end]) <= ord("Z"):
            end += 1
        if end > start + 1 and end < length and ord("a") <= ord(identifier[end]) <= ord("z"):
            end -= 1  # the last capital starts the next subtoken
        else:
            while end < length and ord("a") <= ord(identifier[end]) <= ord("z"):
                end += 1
        if end > start:
            subtokens.append((start, identifier[start:end]))
        start = end if end > start else start + 1
    return subtokens


def _is_qualified(token: str) -> bool:
    """Return whether `token` looks like a qualified or special name, or a command-line option."""
    previous: i32 = 0
    has_word_character = False
    for index in range(i64(len(token))):
        code: i32 = ord(token[index])
        if code == previous and (
            code == ord(":") or code == ord("_") or (code == ord("-") and not has_word_character)
        ):
            return True
        has_word_character = has_word_character or _is_word_character(code)
        previous = code
    return False


def _measure_separator(shape: str, index: i64) -> i64:
    """Return the length of the clause separator at `index`, or 0 if there is none."""
    code: i32 = ord(shape[index])
    if 0x3000 <= code <= 0x303F or 0xFF00 <= code <= 0xFF20:  # CJK and full-width punctuation
        return 1
    if code < 0x80 and not get_class(i64(code)) & (SEPARATOR | DOUBLED_MARK):
        return 0
    if code == ord("."):
        return 3 if shape[index : index + 3] == "..." else 0
    if code == ord("-"):
        return 2 if shape[index : index + 2] == "--" else 0
    return 1 if shape[index] in CLAUSE_SEPARATORS else 0


def _add_clause_words(words: list[tuple[int, str]], token: str, shape: str, start: i64, end: i64) -> None:
    """Append the words of `token[start:end]`, if it is hyphen-joined words between prose punctuation."""
    word_count = len(words)
    start = _skip_opening_punctuation(shape, start, end)
    while True:
        word_end = _skip_word(shape, start, end)
        if word_end == start:
            break
        word = token[start:word_end]
        if _has_prose_casing(word) and not _has_elided_g(token, start, word_end):
            words.append((start, word))
        if word_end < end and shape[word_end] in _HYPHENS:
            start = word_end + 1
            if shape[word_end] != "‑" or _skip_word(shape, start, end) > start:
                continue
        if _is_closing_punctuation(shape, word_end, end):
            return
        break
    while len(words) > word_count:
        words.pop()


def _skip_opening_punctuation(shape: str, index: i64, end: i64) -> i64:
    while index < end and not _is_word_character(ord(shape[index])) and shape[index] not in _CODE_PREFIXES:
        index += 1
    if index < end and ord(shape[index]) == ord("_"):  # emphasis
        index += 1
        while index < end and shape[index] in _OPENING_MARKS:
            index += 1
    return index


def _skip_word(shape: str, start: i64, end: i64) -> i64:
    """Return the end of the letters and inner apostrophes from `start`."""
    index = start
    while index < end and (
        _is_letter(ord(shape[index]))
        or (start < index < end - 1 and shape[index] in _APOSTROPHES and _is_letter(ord(shape[index + 1])))
    ):
        index += 1
    return index


def _is_closing_punctuation(shape: str, index: i64, end: i64) -> bool:
    while index < end:
        code: i32 = ord(shape[index])
        if code == ord("["):  # only a citation, such as [12]
            closing_index: i64 = shape.find("]", index, end)
            if closing_index < 0 or not shape[index + 1 : closing_index].isdecimal():
                return False
            index = closing_index
        elif isalnum(code) or shape[index] in _CODE_SUFFIXES:
            return False
        index += 1
    return True


def _is_word_character(code: i32) -> bool:
    return ord("a") <= code <= ord("z") or code == ord("_") or isalnum(code)


def _is_letter(code: i32) -> bool:
    """Superscripts and Roman numerals count, so that `_has_prose_casing` rejects their whole word."""
    if code < 0x80:
        return ord("a") <= code <= ord("z") or ord("A") <= code <= ord("Z")
    return isalpha(code) or (isalnum(code) and not chr(code).isdecimal())


def _replace_combining_marks(token: str) -> str:
    """Return `token` with an `a` for each accent, vowel sign or joiner that follows a letter."""
    shape = list(token)
    for index in range(1, len(shape)):
        character = shape[index]
        if character.isascii() or character.isalpha() or not shape[index - 1].isalpha():
            continue
        if character in _JOINERS or unicodedata.category(character)[0] == "M":
            shape[index] = "a"
    return "".join(shape)


def _has_prose_casing(word: str) -> bool:
    """Inner capitals mark an identifier or a brand, unless the word is an acronym, as `PDFs` is."""
    if len(word) > _MAX_WORD_LENGTH or (not word.isascii() and any(letter.isnumeric() for letter in word)):
        return False
    if _is_ascii_lowercase(word, 1) or word[1:] == word[1:].lower():
        return True
    if word.removesuffix("s").isupper() or word.istitle():
        return True
    has_prefix = word.startswith("IJ") or "'" in word or "’" in word
    return has_prefix and re.sub(_PREFIX_BEFORE_CAPITAL, "", word).istitle()


def _is_ascii_lowercase(word: str, start: i64) -> bool:
    while start < len(word) and ord("a") <= ord(word[start]) <= ord("z"):
        start += 1
    return start >= len(word)


def _has_elided_g(token: str, start: i64, end: i64) -> bool:
    """Return whether `token[start:end]` is written like `runnin'`, and is not in single quotes."""
    if end < 2 or end == len(token) or token[end] not in _APOSTROPHES:
        return False
    return token[end - 2 : end] == "in" and (start == 0 or token[start - 1] not in "'‘")
