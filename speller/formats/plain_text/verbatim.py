"""Tracks the blocks of plain text whose lines are code, whatever they look like."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import has_prefix
from speller.formats.patterns import LazyPattern

_NO_INDENT: Final = -1
_HEREDOC: Final = LazyPattern(r"""<<[-~]? ?["'\\]?([A-Za-z_]\w*+)(?!\w)["']?(?: *+(?:$|[|>)&;,.]))""")
_CODE_DIRECTIVE: Final = LazyPattern(
    r"\.\. (?:code|sourcecode|doctest|test|math|raw|parsed-literal)[\w-]*+::"
)


@final
class VerbatimBlocks:
    """Fenced code, a literal block after `::`, and a statement's heredoc or multiline string."""

    def __init__(self) -> None:
        self._closer = ""  # a literal that the last line of the open block contains
        self._ends_at_blank_line = False
        self._parent_indent: i64 = _NO_INDENT  # of the line that introduced the open literal block

    def continue_block(self, text: str, start: i64, end: i64, indent: i64) -> bool:
        """Return whether the stripped line `text[start:end]` is in the open block, which it may close."""
        if self._closer:
            if self._ends_at_blank_line if start == end else text.find(self._closer, start, end) >= 0:
                self._closer = ""
            return True
        if start < end and indent <= self._parent_indent:
            self._parent_indent = _NO_INDENT
        return self._parent_indent != _NO_INDENT

    def open_after_text(self, text: str, start: i64, end: i64, indent: i64) -> None:
        """Open the block that the stripped, non-empty line `text[start:end]` introduces, if there is one."""
        if has_prefix(text, "```", start, end) and text.find("`", start + len("```"), end) < 0:
            self._closer, self._ends_at_blank_line = "```", False
        elif has_prefix(text, ".. ", start, end):
            if _CODE_DIRECTIVE.match(text, start, end) is not None:
                self._parent_indent = indent
        elif has_prefix(text, "::", max(start, end - 2), end):
            self._parent_indent = indent

    def open_after_statement(self, line: str, is_script: bool) -> None:
        """Open the heredoc or string that `line` starts. Unless `is_script`, a blank line ends a string."""
        self._ends_at_blank_line = not is_script
        if "<<" in line and (heredoc := _HEREDOC.search(line)) is not None:
            self._closer, self._ends_at_blank_line = heredoc[1], False
        elif line.count('"') % 2:
            self._closer = '"'
        elif line.count("'") % 2 and (" '" in line or "='" in line or "('" in line) and '"' not in line:
            self._closer = "'"
