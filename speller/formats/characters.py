"""Character tests and short scans on code points, which compile to loops that allocate nothing."""

from typing import Final

from librt.strings import isalnum, isspace
from mypy_extensions import i32, i64

NEWLINE: Final = 10
SPACE: Final = 32
MAX_ASCII: Final = 127


def get_char(text: str, offset: i64) -> i64:
    """Return the code point at `offset`, or `NEWLINE` if `offset` is outside `text`."""
    return ord(text[offset]) if 0 <= offset < len(text) else NEWLINE


def is_one_of(char: i64, choices: str) -> bool:
    """Return whether the code point `char` occurs in `choices`."""
    for index in range(i64(len(choices))):  # noqa: SIM110 (a generator would allocate)
        if ord(choices[index]) == char:
            return True
    return False


def is_space(char: i64) -> bool:
    r"""Return whether `char` matches `\s`."""
    return char == SPACE or (not SPACE < char <= MAX_ASCII and isspace(i32(char)))


def is_ascii_letter(char: i64) -> bool:
    return ord("a") <= char | 32 <= ord("z")


def is_alphanumeric(char: i64) -> bool:
    r"""Return whether `char` matches `[^\W_]`."""
    if char > MAX_ASCII:
        return isalnum(i32(char))
    return is_ascii_letter(char) or ord("0") <= char <= ord("9")


def is_word_char(char: i64) -> bool:
    r"""Return whether `char` matches `\w`."""
    return is_alphanumeric(char) or char == ord("_")


def is_letter(char: i64) -> bool:
    r"""Return whether `char` matches `[^\W\d_]`."""
    if char > MAX_ASCII:
        return isalnum(i32(char)) and not chr(char).isdecimal()
    return is_ascii_letter(char)


def has_prefix(text: str, prefix: str, start: i64, end: i64) -> bool:
    """Return whether `text[start:end]` starts with `prefix`."""
    length: i64 = len(prefix)
    if start + length > end:
        return False
    for index in range(length):  # noqa: SIM110 (a generator would allocate)
        if ord(text[start + index]) != ord(prefix[index]):
            return False
    return True


def skip_chars(text: str, chars: str, start: i64, end: i64) -> i64:
    """Return the first offset from `start` whose character is not in `chars`, or `end`."""
    while start < end and is_one_of(ord(text[start]), chars):
        start += 1
    return start


def skip_blanks(text: str, start: i64, end: i64) -> i64:
    """Return the first offset from `start` that is neither a space nor a tab, or `end`."""
    while start < end and (ord(text[start]) == SPACE or ord(text[start]) == ord("\t")):
        start += 1
    return start


def trim_end(text: str, start: i64, end: i64) -> i64:
    """Return the end of `text[start:end]` without its trailing whitespace."""
    while end > start and is_space(ord(text[end - 1])):
        end -= 1
    return end


def find_line_end(text: str, start: i64, end: i64) -> i64:
    """Return the offset of the first LF in `text[start:end]`, or `end`."""
    offset: i64 = text.find("\n", start, end)
    return end if offset < 0 else offset


def find_next_line(text: str, start: i64, end: i64) -> i64:
    """Return the offset after the first LF in `text[start:end]`, or `end`."""
    offset: i64 = text.find("\n", start, end)
    return end if offset < 0 else offset + 1
