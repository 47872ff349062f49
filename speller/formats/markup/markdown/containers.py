"""The container blocks of Markdown: block quotes, list items, footnotes, definitions and admonitions."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import (
    SPACE,
    get_char,
    is_alphanumeric,
    is_letter,
    is_one_of,
    is_space,
    skip_chars,
    trim_end,
)
from speller.formats.patterns import LazyPattern

MAX_MARKER_INDENT: Final = 3

_BLOCK_QUOTE: Final = 0  # any other container is represented by the indent of its content
_DEFAULT_CONTENT_INDENT: Final = 4
_MAX_DEPTH: Final = 100
_MARKER: Final = LazyPattern(
    r"""(?x)[ ]{0,3}+(?: (?P<quote>>[ ]?)
    | (?!([-*])(?:[ ]*+\2){2,}+[ ]*+$)
      (?P<item>[-+*:]|(?P<number>\d{1,9})[.)]) (?:[ ]{1,4}(?![ ]|$)|[ ]|$)
    | (?P<footnote>\[\^[^\]\s]++\]:[ ]*+)
    | (?P<admonition>(?:!!!|\?\?\?\+?)[ ]*+[\w-]++(?:[ \w-]*+(?="))?|===[!+]{0,2}[ ]++(?=")) )"""
)


def is_blank(line: str) -> bool:
    return trim_end(line, 0, len(line)) == 0


@final
class ContainerStack:
    """The open containers, outermost first."""

    def __init__(self) -> None:
        self.containers: list[int] = []
        self.has_title = False  # whether the rest of the line that opened the last container is a title
        self._is_in_empty_item = False  # a list item can start with one blank line, but not two

    def set_containers(self, containers: list[int]) -> None:
        self.containers = containers
        self._is_in_empty_item = False

    def replace_containers(self, depth: i64, opened: list[int]) -> None:
        """Close the containers deeper than `depth`, and push `opened`."""
        self.containers = self.containers[:depth] + opened[: _MAX_DEPTH - depth] if depth else opened

    def close_to_depth(self, depth: i64) -> None:
        while len(self.containers) > depth:
            self.containers.pop()
        self._is_in_empty_item = False

    def close_at_blank_line(self) -> None:
        if self.containers:
            self.close_to_depth(self.strip_continued("")[1])

    def strip_continued(self, line: str) -> tuple[str, i64]:
        """Return `line` without the prefixes of the containers that it continues, and their count."""
        count: i64 = len(self.containers)
        for depth in range(count):
            content_indent: i64 = self.containers[depth]
            if self._is_in_empty_item and depth == count - 1 and is_blank(line):
                return line, depth
            if content_indent == _BLOCK_QUOTE:
                offset = skip_chars(line, " ", 0, min(MAX_MARKER_INDENT, len(line)))
                if get_char(line, offset) != ord(">"):
                    return line, depth
                line = line[offset + (2 if get_char(line, offset + 1) == SPACE else 1) :]
            elif trim_end(line, 0, min(content_indent, len(line))) == 0:
                line = line[content_indent:]
            else:
                return line, depth
        return line, count

    def strip_opened(self, line: str, is_in_paragraph: bool) -> tuple[str, list[int]]:
        """Return `line` without the markers of the containers that it opens, and those containers."""
        opened: list[int] = []
        self._is_in_empty_item = self.has_title = False
        while len(opened) < _MAX_DEPTH and not self.has_title and _may_start_with_marker(line):
            marker = _MARKER.match(line)
            if marker is None:
                break
            marker_type = marker.lastgroup
            end: i64 = marker.end()
            content = line[end:]
            if marker_type == "item":
                # Inside a paragraph, neither `1986. A good year` nor a lone `-` starts a list.
                if (
                    is_in_paragraph
                    and not opened
                    and (marker["number"] not in (None, "1") or is_blank(content))
                ):
                    break
                opened.append(end if ord(line[end - 1]) == SPACE else end + 1)
            else:
                opened.append(_BLOCK_QUOTE if marker_type == "quote" else _DEFAULT_CONTENT_INDENT)
            self._is_in_empty_item = marker_type == "item" and is_blank(content)
            self.has_title = marker_type == "admonition"
            line = content
        return line, opened


def _may_start_with_marker(line: str) -> bool:
    offset = skip_chars(line, " ", 0, min(MAX_MARKER_INDENT, len(line)))
    initial, follower = get_char(line, offset), get_char(line, offset + 1)
    if is_one_of(initial, "-+*:"):
        return is_space(follower)
    return is_one_of(initial, ">[!?=") or (is_alphanumeric(initial) and not is_letter(initial))
