"""Stateless tests on the lines of a Markdown document."""

import re
from typing import Final

from mypy_extensions import i64

from speller.formats.characters import (
    find_next_line,
    get_char,
    has_prefix,
    is_letter,
    is_one_of,
    is_word_char,
    skip_chars,
    trim_end,
)
from speller.formats.markup.markdown.containers import MAX_MARKER_INDENT
from speller.formats.markup.markdown.inline import starts_with_bullet
from speller.formats.patterns import LazyPattern, PatternTable

_THEMATIC_BREAK: Final = r"(?P<thematic_break>([-*_])(?:[ ]*+\2){2,}+[ ]*+$)"
_FENCE: Final = (
    r"(?P<fence>(?P<delimiter>`{3,}+(?!.*`)|~{3,}+|:{3,}+) [ ]*+ (?:\{(?P<directive>[\w:-]++)\})?)"
)
_LEAF_BLOCKS: Final = PatternTable(
    {
        "#": r"(?P<heading>\#{1,6}+(?![^ ]))",
        "```": _FENCE,
        "~~~": _FENCE,
        ":::": _FENCE,
        "$$": r"(?P<math>\$\$[ ]*+$)",
        "-": _THEMATIC_BREAK + r"| (?P<markup>-++8<-)",
        "*": _THEMATIC_BREAK,
        "_": _THEMATIC_BREAK,
        "<": r"<(?P<raw_html>(?i:pre|script|style|textarea)(?![^ >])|!--)",
        "(": r"(?P<markup>\([^\s()]++\)=[ ]*+$)",
        "///": r"(?P<markup>///(?![^ ]))",
    }
)
_SETEXT_UNDERLINE: Final = LazyPattern(r"(?:=++|-++) *+$")
_EXPLICIT_ANCHOR: Final = LazyPattern(r"\{:? ?#[^\s{}]++[^{}]*+\}[ #]*+$|<a (?:id|name)=")


def match_leaf_block(line: str) -> re.Match[str] | None:
    """Return the opener of the leaf block, other than a paragraph, that `line` starts."""
    start = _skip_marker_indent(line)
    return _LEAF_BLOCKS.match(line, start, len(line)) if start < len(line) else None


def is_setext_underline(line: str) -> bool:
    start = _skip_marker_indent(line)
    return is_one_of(get_char(line, start), "=-") and _SETEXT_UNDERLINE.match(line, start) is not None


def has_explicit_anchor(heading: str) -> bool:
    return ("{" in heading or "<" in heading) and _EXPLICIT_ANCHOR.search(heading.rstrip()) is not None


def skip_plain_lines(text: str, start: i64) -> i64:
    """Return the end of the lines from `start` that can only be paragraph text, or a flat list of it."""
    length: i64 = len(text)
    offset = start
    if not starts_with_bullet(text, start):
        while _is_plain_text(text, offset):
            offset = find_next_line(text, offset, length)
        return offset
    while starts_with_bullet(text, offset) or (offset > start and has_prefix(text, "  ", offset, length)):
        if not _is_plain_text(text, offset + 2):
            break
        offset = find_next_line(text, offset, length)
    return offset


def find_content_offset(text: str, start: i64, end: i64, content: str) -> i64:
    """Return the offset of `content`, a suffix of the line `text[start:end]` with its tabs expanded."""
    end, content = trim_end(text, start, end), content.strip()
    if not content or text.find("\t", start, end) < 0:
        return max(start, end - len(content))
    words = content.split()
    head = text[start:end].rsplit(maxsplit=len(words) - 1)[0]
    return start + max(0, len(head) - len(words[0]))


def _skip_marker_indent(line: str) -> i64:
    return skip_chars(line, " ", 0, min(MAX_MARKER_INDENT, len(line)))


def _is_plain_text(text: str, offset: i64) -> bool:
    """Return whether the characters at `offset` cannot open any block except a paragraph."""
    char = get_char(text, offset)
    if is_letter(char) or is_one_of(char, "\"'|"):
        return True
    if char == ord("["):
        return get_char(text, offset + 1) != ord("^")
    if char == ord("`"):
        return not has_prefix(text, "```", offset, len(text))
    if char == ord("*"):
        return is_word_char(get_char(text, offset + (2 if get_char(text, offset + 1) == char else 1)))
    return False
