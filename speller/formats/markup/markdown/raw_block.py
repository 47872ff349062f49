"""A Markdown block whose lines are not parsed: fenced code, raw HTML, display math or front matter."""

import re
from typing import final

from mypy_extensions import i64

from speller.formats.characters import find_next_line
from speller.formats.span import SpanKind


@final
class RawBlock:
    """A block of `kind` that ends with the first line that matches the regular expression `closer`.

    Every such line contains `literal`, which is tested first because it is much faster.
    """

    def __init__(self, closer: str, literal: str, kind: SpanKind | None) -> None:
        self._closer = closer
        self._literal = literal
        self.kind = kind

    def is_closed_by(self, line: str) -> bool:
        return self._literal in line and re.search(self._closer, line) is not None

    def find_end(self, text: str, start: i64) -> i64:
        """Return the offset after the first closing line from the line at `start`, or the end of `text`."""
        length: i64 = len(text)
        while (offset := text.find(self._literal, start)) >= 0:
            line_start = max(start, text.rfind("\n", start, offset) + 1)
            start = find_next_line(text, offset, length)
            if self.is_closed_by(text[line_start:start]):
                return start
        return length
