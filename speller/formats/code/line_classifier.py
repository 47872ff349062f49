"""Classifies the lines of one comment or docstring as prose, examples, fields, directives or credits."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from speller.formats.characters import SPACE, get_char, is_one_of, is_word_char, trim_end
from speller.formats.code.line_markers import match_marker
from speller.formats.code.statements import has_long_sentence, has_sentence, is_statement
from speller.formats.code.strings import has_adjacent_words
from speller.formats.patterns import PatternTable
from speller.formats.span import SpanKind

_MIN_EXAMPLE_INDENT: Final = 2
_MAX_ENTRY_SPACE_COUNT: Final = 3
_MAX_CONTINUATION_SPACE_COUNT: Final = 2
_MAX_LIST_LABEL_LENGTH: Final = 2
_MAX_LABEL_LENGTH: Final = 20
_REGION_LABELS: Final = frozenset(("BEGIN", "START", "END"))

# Blocks of code or mathematics that can open in the middle of a line.
_VERBATIM_OPENER: Final = PatternTable(
    {
        "<": r"<(?:pre|code|programlisting)[ >]",
        "\\": r"\\(?:code(?!\{\w)|verbatim|dot)\b | \\f\[",
        "@code": r"@code$",
        "```": r"```\w*+$",
    }
)
_VERBATIM_CLOSER: Final = PatternTable(
    {
        "</": r"</(?:pre|code|programlisting)>",
        "\\": r"\\end(?:code|verbatim|dot) | \\f\]",
        "@end": r"@end(?:code|verbatim|dot)",
        "```": r"```$",
    }
)
# The numpydoc sections whose entries start with a name or a type.
_ENTRY_SECTIONS: Final = frozenset(
    "parameters,other parameters,attributes,methods,returns,yields,receives,raises,warns,see also".split(",")
)
_SECTION_TITLES: Final = _ENTRY_SECTIONS | frozenset(
    "args,arguments,keyword args,keyword arguments,note,notes,todo".split(",")
)
_MAX_SECTION_TITLE_LENGTH: Final = len("keyword arguments")


class _BlockEnd(Enum):
    """What ends the open code block."""

    FENCE = auto()
    VERBATIM_CLOSER = auto()
    BLANK_LINE = auto()
    TAG = auto()
    DEDENT = auto()


@final
@mypyc_attr(acyclic=True)
class LineClassifier:
    """A state machine that receives the lines of one comment in order."""

    def __init__(self) -> None:
        self._block_end: _BlockEnd | None = None
        self._block_indent: i64 = 0
        self._example_indent: i64 = -1  # the minimum indent of the open indented example, or -1
        self._section_title = ""
        self._section_indent: i64 = 0
        self._previous_line = ""  # the last line of prose
        self._previous_indent: i64 = 0
        self._allows_hanging_indent = False  # whether a deeper line continues `_previous_line`
        self._follows_blank_line = False
        self._follows_code = False

    def is_in_fence(self) -> bool:
        """Return whether a block that needs a closing delimiter is open."""
        return self._block_end is _BlockEnd.FENCE or self._block_end is _BlockEnd.VERBATIM_CLOSER

    def classify(self, line: str, indent: i64) -> tuple[i64, SpanKind]:
        """Return the length of the tag or name that starts the stripped `line`, and the kind of the rest."""
        if self._block_end is not None and self._continue_block(line, indent):
            return 0, SpanKind.CODE
        if not line:
            self._follows_blank_line = True
            return 0, SpanKind.COMMENT
        tag_length, kind = self._classify_by_marker(line, indent)
        self._follows_blank_line = False
        self._follows_code = kind is SpanKind.CODE
        return tag_length, kind

    def _continue_block(self, line: str, indent: i64) -> bool:
        """Return whether `line` is part of the open code block, and close the block if `line` ends it."""
        block_end, is_fence = self._block_end, self.is_in_fence()
        if block_end is _BlockEnd.FENCE:
            ends_block = line.startswith(("```", "~~~", "#+END")) or line.endswith("```")
        elif block_end is _BlockEnd.VERBATIM_CLOSER:
            ends_block = _VERBATIM_CLOSER.search(line, 0, len(line)) is not None
        elif block_end is _BlockEnd.BLANK_LINE:
            ends_block = not line
        elif block_end is _BlockEnd.TAG:
            ends_block = line.startswith(("@", "```"))
        else:
            ends_block = bool(line) and indent <= self._block_indent
        if ends_block:
            self._block_end = None
        return is_fence or not ends_block

    def _classify_by_marker(self, line: str, indent: i64) -> tuple[i64, SpanKind]:
        marker = match_marker(line)
        marker_type = "" if marker is None else marker.lastgroup
        if marker_type == "fence":
            self._block_end = _BlockEnd.FENCE
        elif _opens_verbatim_block(line):
            self._block_end = _BlockEnd.VERBATIM_CLOSER
        elif marker is None:
            return 0, self._classify_text(line, indent, 0)
        elif marker_type == "field":
            kind = self._classify_text(line, indent, marker.end())
            return marker.end() if self._example_indent < 0 else 0, kind
        elif marker_type == "doctest":
            self._block_end = _BlockEnd.BLANK_LINE
        elif marker_type == "example":
            self._block_end = _BlockEnd.TAG
        elif marker_type in ("directive", "credit"):
            self._block_end, self._block_indent = _BlockEnd.DEDENT, indent
        elif marker_type == "underline":
            self._section_title, self._section_indent = self._previous_line.lower(), indent
            self._previous_indent, self._allows_hanging_indent = indent, False
        else:
            self._previous_indent, self._allows_hanging_indent = indent, True
            if marker_type == "typed" and has_sentence(line):
                return line.index(":"), SpanKind.COMMENT
        return 0, SpanKind.CODE

    def _classify_text(self, line: str, indent: i64, tag_length: i64) -> SpanKind:
        """Return the kind of `line` after its first `tag_length` characters."""
        bullet_length = _get_bullet_length(line)
        has_label = bullet_length > 0 or tag_length > 0
        if self._continue_example(indent, has_label):
            return SpanKind.MAYBE_CODE if has_sentence(line) else SpanKind.CODE
        is_entry = indent <= self._section_indent and self._section_title in _ENTRY_SECTIONS
        is_isolated = self._follows_code or not self._previous_line
        self._previous_line, self._previous_indent = line, indent
        self._allows_hanging_indent = has_label or is_entry or _is_section_title(line)
        last = get_char(line, len(line) - 1)
        if last == ord(":") and line.endswith("::") and not line.startswith(".."):
            self._block_end, self._block_indent = _BlockEnd.DEDENT, indent + bullet_length
        if is_entry and line.count(" ") <= _MAX_ENTRY_SPACE_COUNT:
            return SpanKind.CODE
        if tag_length:
            is_prose = has_adjacent_words(line, tag_length, len(line))
            return SpanKind.COMMENT if is_prose else SpanKind.MAYBE_CODE
        continues_code = (
            self._follows_code and is_one_of(last, ",([") and line.count(" ") <= _MAX_CONTINUATION_SPACE_COUNT
        )
        if (last == ord(";") or continues_code or is_statement(line)) and not has_long_sentence(line):
            return SpanKind.MAYBE_CODE if has_sentence(line) else SpanKind.CODE
        if self._section_title == "references" or (is_isolated and " " not in line and not line[0].isupper()):
            return SpanKind.MAYBE_CODE
        return SpanKind.MAYBE_CODE if _is_labeled_value(line) else SpanKind.COMMENT

    def _continue_example(self, indent: i64, has_label: bool) -> bool:
        """Return whether a line at `indent` continues or opens an indented example."""
        if 0 <= self._example_indent <= indent:
            return True
        min_indent = self._previous_indent + _MIN_EXAMPLE_INDENT
        opens_example = (
            indent >= min_indent
            and not (has_label or self._allows_hanging_indent or not self._previous_line)
            and (self._follows_blank_line or self._previous_line.endswith(":"))
        )
        self._example_indent = min_indent if opens_example else i64(-1)
        return opens_example


def _opens_verbatim_block(line: str) -> bool:
    opener = _VERBATIM_OPENER.search(line, 0, len(line))
    if opener is None:
        return False
    return (
        _VERBATIM_CLOSER.search(line, opener.end(), len(line)) is None and "```" not in line[: opener.start()]
    )


def _is_labeled_value(line: str) -> bool:
    """Return whether `line` is a label and one word, as in `Provides: mail` or `BEGIN setup`."""
    offset: i64 = len(line)
    while is_word_char(get_char(line, offset - 1)) or get_char(line, offset - 1) == ord("-"):
        offset -= 1
    label_end = trim_end(line, 0, offset)
    if not 0 < label_end <= _MAX_LABEL_LENGTH or offset == len(line):
        return False
    if ord(line[label_end - 1]) == ord(":"):
        return line.count(" ", 0, label_end) <= 1
    return line[:label_end] in _REGION_LABELS


def _is_section_title(line: str) -> bool:
    may_be_title = len(line) <= _MAX_SECTION_TITLE_LENGTH or get_char(line, len(line) - 1) == ord(":")
    return may_be_title and line.lower().rstrip(":") in _SECTION_TITLES


def _get_bullet_length(line: str) -> i64:
    """Return the length of the list marker that starts `line`, such as `- ` or `(a) `, or 0."""
    offset: i64 = 0
    if not is_one_of(get_char(line, 0), "-*+•"):
        label_start: i64 = 1 if get_char(line, 0) == ord("(") else 0
        offset = label_start
        while offset < label_start + _MAX_LIST_LABEL_LENGTH and is_word_char(get_char(line, offset)):
            offset += 1
        if offset == label_start or not is_one_of(get_char(line, offset), ".)"):
            return 0
    return offset + 2 if get_char(line, offset + 1) == SPACE else i64(0)
