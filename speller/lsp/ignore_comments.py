"""Placing a `speller:ignore` directive in a comment, without changing the meaning of the document.

To test a position, a probe word is inserted there, and the format's own parser reports the kind of its span.
"""

import re
from typing import NamedTuple

from speller.formats.file_format import FileFormat
from speller.formats.lines import get_line_bounds
from speller.formats.registry import get_format
from speller.formats.span import SpanKind

_PROBE_WORD = "probe"
_PROSE_KINDS = (SpanKind.PROSE, SpanKind.REFERENCED)

_FIRST_LINE_ONLY = re.compile(r"#!|#.*coding[:=]|#\s*(?:syntax|escape)=|%\s*!|%&")
_NEXT_LINE_PRAGMA = re.compile(r"next.?line|@ts-|-ignore\b|ignore next|disable-next", re.IGNORECASE)
_CODING_ON_NEXT_LINE = re.compile(r".*\n#.*coding[:=]")  # Python reads it only on the first two lines
_MAKE_DEFINE = re.compile(r"^(?:(?:export|override) +)*(define|endef)\b", re.MULTILINE)
_YAML_ENTRY = re.compile(r"#|- |\S+:(?:\s|\Z)")
_ATX_HEADING = re.compile(r"#{1,6}[ \t]")
_SETEXT_UNDERLINE = re.compile(r"[ \t]*(?:\r\n?|\n) {0,3}[=-]+[ \t]*(?:[\r\n]|\Z)")
_FRONT_MATTER = re.compile(r"\ufeff?(---|\+\+\+)[ \t]*[\r\n].*?[\r\n](?:\1|\.\.\.)", re.DOTALL)
_NONBLANK_LINES = re.compile(r"(?m)^(?:[ \t]*+\S.*+\n?)++")
# Not indented, not a list or title, and not followed by indented text, which would join the closing comment.
_PLAIN_PARAGRAPH = re.compile(r"(?!\w+[.)]\s)(?:[\"(`*]{0,2}\w.*+(?:\n|\Z))++(?:\s*\Z|(?:[ \t\r]*+\n)++\S)")
_LINE_ENDING = re.compile(r"\r\n?|\n")


class Insertion(NamedTuple):
    offset: int
    text: str


def create_ignore_comments(text: str, syntax: str, offset: int) -> list[Insertion]:
    """Return the insertions that disable checking on the line of `text` at `offset`, or none if unsafe."""
    file_format = get_format(syntax)
    if not (delimiters := file_format.comment_delimiters):
        return []
    line = _TargetLine(text, file_format, delimiters, offset)
    match file_format.directive_placement:
        case "paragraph":
            return line.wrap_paragraph()
        case "code" | "code-above":
            insertion = line.insert_in_code()
        case "line-above":
            insertion = line.insert_above_prose()
        case "inline":
            insertion = line.insert_inline(line.end, gap="")
        case "markdown":
            insertion = line.insert_in_markdown()
    return [insertion] if insertion else []


class _TargetLine:
    """The line to ignore. `start` is the offset of its indentation, and `end` excludes trailing spaces."""

    def __init__(self, text: str, file_format: FileFormat, delimiters: tuple[str, str], offset: int) -> None:
        self._text = text
        self._format = file_format
        self._opener, self._closer = delimiters
        start, end = get_line_bounds(text, offset, len(text))
        self.start = max(start, 1 if text.startswith("\ufeff") else 0)
        line = text[self.start : end].rstrip(" \t")
        self.end = self.start + len(line)
        self._content = line.lstrip(" \t")
        self._indent = line.removesuffix(self._content) if file_format.allows_indented_comments else ""
        previous_end = len(text[:start].removesuffix("\n").removesuffix("\r"))
        self._previous_line = text[get_line_bounds(text, previous_end, len(text))[0] : previous_end]
        self._newline = match[0] if (match := _LINE_ENDING.search(text, previous_end)) else "\n"

    def insert_in_code(self) -> Insertion | None:
        if self._format.name == "make" and _MAKE_DEFINE.findall(self._text, 0, self.start)[-1:] == ["define"]:
            return None
        if self._can_move_down() and self._probe_line_above() is SpanKind.PROGRAM:
            return self._insert_above()
        if self._content.endswith("\\") or self._content.startswith("#!"):
            return None
        kind = self._probe_span_kind(self.end, " ", "")
        if kind is SpanKind.PROGRAM and self._format.directive_placement == "code":
            return Insertion(self.end, "  " + self._format_comment("ignore"))
        if kind is SpanKind.COMMENT and not self._ends_in_docstring():
            return Insertion(self.end, " speller:ignore")
        return None

    def insert_above_prose(self) -> Insertion | None:
        is_safe = not _FIRST_LINE_ONLY.match(self._content) and self._probe_line_above() in _PROSE_KINDS
        return self._insert_above() if is_safe else None

    def insert_in_markdown(self) -> Insertion | None:
        if (front_matter := _FRONT_MATTER.match(self._text)) and self.start < front_matter.end():
            return None
        if _ATX_HEADING.match(self._content):  # a comment on the same line would change the heading's anchor
            return self.insert_above_prose()
        offset = self.end
        if self._content.endswith(("|", "\\")) and not self._content.endswith(("\\|", "\\\\")):
            offset -= len(self._content) - len(self._content[:-1].rstrip())  # before a cell or line break
        return self.insert_inline(offset, gap="" if _SETEXT_UNDERLINE.match(self._text, offset) else " ")

    def insert_inline(self, offset: int, gap: str) -> Insertion | None:
        """Insert `gap` and a comment at `offset`, unless the delimiters would be text, as in an attribute."""
        is_safe = (
            self._probe_span_kind(offset, " ", " ") in _PROSE_KINDS
            and self._probe_span_kind(offset, f"{self._opener} ", f" {self._closer}") not in _PROSE_KINDS
        )
        return Insertion(offset, gap + self._format_comment("ignore")) if is_safe else None

    def wrap_paragraph(self) -> list[Insertion]:
        """Surround the paragraph with `off` and `on`, for formats whose comments need a blank line after."""
        gap = 2 * self._newline
        for block in _NONBLANK_LINES.finditer(self._text):
            start, end = block.span()
            if start <= self.start < end and _PLAIN_PARAGRAPH.match(self._text, start):
                return [
                    Insertion(start, self._format_comment("off") + gap),
                    Insertion(start + len(block[0].rstrip()), gap + self._format_comment("on")),
                ]
        return []

    def _can_move_down(self) -> bool:
        """Return whether the line keeps its meaning if another line is inserted above it."""
        if self._previous_line.rstrip().endswith("\\") or _NEXT_LINE_PRAGMA.search(self._previous_line):
            return False
        if self._format.name == "yaml" and not _YAML_ENTRY.match(self._content):  # it may continue a scalar
            return False
        return not (
            _FIRST_LINE_ONLY.match(self._content) or _CODING_ON_NEXT_LINE.match(self._text, self.start)
        )

    def _ends_in_docstring(self) -> bool:
        """Return whether the line's comment span is a docstring, which the program can read."""
        is_python = self._format.name == "python"
        return is_python and self._probe_span_kind(self.end, self._newline, "") is not SpanKind.PROGRAM

    def _insert_above(self) -> Insertion:
        return Insertion(self.start, self._indent + self._format_comment("ignore-next-line") + self._newline)

    def _format_comment(self, directive: str) -> str:
        return f"{self._opener} speller:{directive} {self._closer}".rstrip()

    def _probe_line_above(self) -> SpanKind | None:
        return self._probe_span_kind(self.start, self._indent, self._newline)

    def _probe_span_kind(self, offset: int, prefix: str, suffix: str) -> SpanKind | None:
        """Return the span kind of a word that is inserted at `offset`, between `prefix` and `suffix`."""
        text = f"{self._text[:offset]}{prefix}{_PROBE_WORD}{suffix}{self._text[offset:]}"
        probe_offset = offset + len(prefix)
        spans = self._format.create_extractor(whole=True)(text)
        return next((span.kind for span in spans if span.start <= probe_offset < span.end), None)
