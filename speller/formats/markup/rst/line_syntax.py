"""Stateless tests on the lines of a reStructuredText document."""

import re
from typing import Final

from mypy_extensions import i64

from speller.formats.characters import (
    MAX_ASCII,
    NEWLINE,
    SPACE,
    find_line_end,
    get_char,
    is_alphanumeric,
    is_letter,
    is_one_of,
    skip_blanks,
)
from speller.formats.markup.directives import ContentType, get_content_type
from speller.formats.patterns import LazyPattern

_TAB_WIDTH: Final = 8
_MAX_ENUMERATOR_LENGTH: Final = 9

_MARKER: Final = LazyPattern(
    r"""(?x)(?: (?P<item>[-*+•‣⁃|]|\(?(?:\d{1,9}|\#|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})[.)])
    | \.\.[ ]++(?: (?P<directive>\w(?:[\w.+-]|:(?!:))*+)[ ]?:: | (?P<footnote>\[[^\s\]]++\]) )
    | (?P<comment>\.\.|__) | (?P<doctest>>>>)
    | :(?P<field>(?![: ])(?:[^:`\\\n]|\\.|:(?=\w))++):
    | (?P<option>--?\w[\w-]*+(?:[ =][\w<>-]++)?(?:,[ ]--?\w[\w-]*+(?:[ =][\w<>-]++)?)*+(?=[ ][ ]))
    )(?:[ \t]++|$)"""
)
_TABLE_BORDER: Final = LazyPattern(r"(?:\+-[-+]++|=++(?: ++=++)++)\Z")
_TYPED_PARAMETER: Final = LazyPattern(r"[\w*]++(?:, [\w*]++)*+ : ")


def match_marker(line: str, start: i64) -> re.Match[str] | None:
    """Return the list bullet, directive, comment, doctest prompt, field or option at `start`."""
    offset = start
    while offset < start + _MAX_ENUMERATOR_LENGTH and is_alphanumeric(get_char(line, offset)):
        offset += 1
    may_match = is_one_of(get_char(line, offset), ".)" if offset > start else ".:-*+>|(#_•‣⁃")
    return _MARKER.match(line, start) if may_match else None


def match_code_marker(line: str, start: i64) -> re.Match[str] | None:
    """Return the marker at `start` if it is intended to start code, even though no blank line precedes it."""
    marker = _MARKER.match(line, start) if is_one_of(get_char(line, start), ".>") else None
    if marker is None or marker.lastgroup == "doctest":
        return marker
    is_code = marker.lastgroup == "directive" and get_content_type(marker["directive"]) is ContentType.CODE
    return marker if is_code and not line.endswith("::") else None


def is_punctuation(char: i64) -> bool:
    return SPACE < char < MAX_ASCII and not is_alphanumeric(char)


def is_repeated_punctuation(line: str) -> bool:
    """Return whether the non-empty `line` has the form of a title adornment or a transition."""
    return is_punctuation(ord(line[0])) and line.count(line[0]) == len(line)


def is_table_border(line: str, start: i64) -> bool:
    return is_one_of(get_char(line, start), "+=") and _TABLE_BORDER.match(line, start) is not None


def is_typed_parameter(line: str) -> bool:
    """Return whether `line` starts like the `name : type` of numpydoc."""
    return ":" in line and " : " in line and _TYPED_PARAMETER.match(line) is not None


def measure_indent(text: str, start: i64, end: i64) -> i64:
    """Return the width of the spaces and tabs in `text[start:end]`."""
    width: i64 = 0
    for offset in range(start, end):
        width += i64(1) if ord(text[offset]) == SPACE else _TAB_WIDTH - width % _TAB_WIDTH
    return width


def skip_indented_lines(text: str, start: i64, indent: i64) -> i64:
    """Return the end of the complete lines from `start` that are blank or have more than `indent` spaces."""
    length: i64 = len(text)
    while (line_end := find_line_end(text, start, length)) < length:
        offset = start
        while offset <= start + indent and ord(text[offset]) == SPACE:
            offset += 1
        if offset <= start + indent and ord(text[skip_blanks(text, offset, line_end)]) != NEWLINE:
            break
        start = line_end + 1
    return start


def skip_text_lines(text: str, start: i64) -> i64:
    """Return the end of the complete lines from `start` that begin with a letter."""
    length: i64 = len(text)
    while is_letter(get_char(text, start)) and (line_end := find_line_end(text, start, length)) < length:
        start = line_end + 1
    return start
