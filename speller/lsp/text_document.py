"""The text of an open document, and conversion between string offsets and protocol positions.

pygls has a similar class, but it also ends lines at form feeds and U+2028, which editors do not.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from lsprotocol import types

from speller.formats.lines import split_lines
from speller.lsp.uris import convert_uri_to_path

# The codec and the size of a code unit in bytes, by position encoding.
_CODECS = frozendict({"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)})


class TextDocument:
    def __init__(self, item: types.TextDocumentItem, position_encoding: str) -> None:
        self.uri = item.uri
        self.path = convert_uri_to_path(item.uri)
        self.language_id = item.language_id
        self._codec, self._code_unit_bytes = _CODECS[position_encoding]
        self.apply_changes([types.TextDocumentContentChangeWholeDocument(item.text)], item.version)

    def apply_changes(self, changes: Sequence[types.TextDocumentContentChangeEvent], version: int) -> None:
        """Apply `changes` in order, which produces `version` of the document."""
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                self._replace_range(change.range, change.text)
            else:
                self._lines = split_lines(change.text)
            if not self._lines or self._lines[-1].endswith(("\r", "\n")):
                self._lines.append("")
            self._code_unit_offsets: dict[int, Sequence[int]] = {}
        self.text, self.version = "".join(self._lines), version
        self._line_starts = [0, *accumulate(map(len, self._lines[:-1]))]

    def get_offset(self, position: types.Position) -> int:
        """Return the index in `text` of `position`."""
        line, column = self._resolve_position(position)
        return self._line_starts[line] + column

    def get_range(self, start: int, end: int) -> types.Range:
        """Return the protocol range of `text[start:end]`."""
        return types.Range(self._get_position(start), self._get_position(end))

    def _replace_range(self, replaced: types.Range, text: str) -> None:
        bounds = sorted([self._resolve_position(replaced.start), self._resolve_position(replaced.end)])
        (start_line, start_column), (end_line, end_column) = bounds
        first_line = max(start_line - 1, 0)  # a CR that ends the previous line may join an inserted LF
        prefix = "".join(self._lines[first_line:start_line]) + self._lines[start_line][:start_column]
        suffix = self._lines[end_line][end_column:]
        self._lines[first_line : end_line + 1] = split_lines(prefix + text + suffix)

    def _resolve_position(self, position: types.Position) -> tuple[int, int]:
        """Return the line and the column in characters of `position`, clamped to its line and to the text."""
        if position.line >= len(self._lines):
            return len(self._lines) - 1, len(self._lines[-1])
        return position.line, bisect_right(self._get_code_unit_offsets(position.line), position.character) - 1

    def _get_position(self, offset: int) -> types.Position:
        line = bisect_right(self._line_starts, offset) - 1
        unit_offsets = self._get_code_unit_offsets(line)
        return types.Position(
            line, unit_offsets[min(offset - self._line_starts[line], len(unit_offsets) - 1)]
        )

    def _get_code_unit_offsets(self, line: int) -> Sequence[int]:
        """Return the number of code units before each character of `line`, and before its end."""
        if line not in self._code_unit_offsets:
            text = self._lines[line].rstrip("\r\n")
            sizes = (len(char.encode(self._codec, "surrogatepass")) // self._code_unit_bytes for char in text)
            self._code_unit_offsets[line] = (
                range(len(text) + 1) if text.isascii() else [0, *accumulate(sizes)]
            )
        return self._code_unit_offsets[line]
