"""The code that can occur in any prose format: template tags, placeholders and interactive sessions."""

import re
from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import NEWLINE, find_line_end, get_char, is_one_of, skip_blanks
from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.patterns import MemoizedSearch, PatternTable, PrefixIndex
from speller.formats.span import SpanKind

_MAX_PROMPT_COLUMN: Final = 100

# A `tag` continues to its closer, and a `prompt` to the end of its paragraph. Any other match is complete.
_SOURCES: Final = {
    **{opener: f"(?P<tag>{re.escape(opener)})" for opener in ("{{", "{%", "<%", "<?", "[%", "${")},
    "{#": r"(?P<tag>\{\#)(?![\w-]++[\ }])",  # but not the anchor of a heading
    "{": r"\{[$/]?[\w.]++(?:[\[!:|,(=][^{}\n]{0,100}+)?\}"
    r"| \{(?:if|elseif|foreach)\ [^{}$\n]{0,200}+\$[^{}\n]*+\}",
    "#{": r"\#\{[^{}\n]{0,200}+\}",
    "%{": r"%\{[^{}\n]{0,200}+\}",
    "%(": r"%\(\w++\)",
    "$(": r"\$\([^()\n]{0,200}+\)",
    "*|": r"\*\|[\w:]++\|\*",
    "[[": r"\[\[\ ?[\w.]++\ ?\]\]",
    "<<": r"<<\ ?[\w.]++\ ?>>",
    ">>>": r"(?P<prompt>>>>\ )",
    "$ ": r"(?P<prompt>\$\ [a-z./])",
    "In [": r"(?P<prompt>In\ \[\d*+\]:)",
    "@@ -": r"(?P<prompt>@@\ -\d)",
    "Traceback (": r"(?P<prompt>Traceback\ \(most)",
}
_OPENERS: Final = PrefixIndex(list(_SOURCES))
_PATTERNS: Final = PatternTable(_SOURCES)
_CLOSERS: Final = {"{{": "}}", "{%": "%}", "{#": "#}", "<%": "%>", "<?": "?>", "[%": "%]", "${": "}"}
_BLANK_LINE: Final = "\n"  # the closer of a session


@final
class EmbeddedCodeScanner:
    """Scans a complete document if `is_whole`, and otherwise the consecutive blocks of a stream.

    A tag that its paragraph never closes is plain text. A stream cannot know that in advance.
    """

    def __init__(self, is_whole: bool) -> None:
        self._is_whole = is_whole
        self._pending_closer = ""
        self._search = MemoizedSearch("")

    def restrict(self, builder: SpanBuilder) -> None:
        """Make the embedded code in the text of `builder` report-only."""
        text, offset = builder.text, builder.start
        length: i64 = len(text)
        self._search.text = text
        if self._pending_closer:
            offset = self._restrict_to_closer(builder, offset, offset, self._pending_closer)
        while (start := _OPENERS.find(text, offset, length)) >= 0:
            offset = builder.skip_code(start)
            if offset == start:
                offset = self._restrict_match(builder, start)

    def _restrict_match(self, builder: SpanBuilder, start: i64) -> i64:
        """Restrict the code at `start`, if there is any, and return the offset to continue from."""
        text = builder.text
        match = _PATTERNS.match(text, start, len(text))
        if match is None:
            return start + 1
        end: i64 = match.end()
        if match.lastgroup is None:
            builder.restrict(start, end, SpanKind.MAYBE_CODE)
        elif match.lastgroup == "prompt":
            if _starts_line(text, start):
                return self._restrict_to_closer(builder, start, start, _BLANK_LINE)
        elif not self._is_whole or self._is_closed(end, _CLOSERS[match[0]]):
            return self._restrict_to_closer(builder, start, end, _CLOSERS[match[0]])
        return end

    def _is_closed(self, offset: i64, closer: str) -> bool:
        match = self._search.find(rf"{re.escape(closer)}|\n[ \t]*+\n", offset, len(self._search.text))
        return match is not None and match[0] == closer

    def _restrict_to_closer(self, builder: SpanBuilder, start: i64, offset: i64, closer: str) -> i64:
        """Restrict from `start` to the first `closer` or blank line after `offset`, and return that end."""
        text = builder.text
        length: i64 = len(text)
        self._pending_closer = closer
        while self._pending_closer and offset < length:
            match = self._search.find(rf"{re.escape(closer)}|\n", offset, length)
            if match is not None and match[0] != _BLANK_LINE:
                offset, self._pending_closer = match.end(), ""
                break
            line_end = find_line_end(text, offset, length)
            starts_line = get_char(text, offset - 1) == NEWLINE
            if starts_line and skip_blanks(text, offset, line_end) == line_end:
                self._pending_closer = ""
            offset = min(line_end + 1, length)
        builder.restrict(start, offset, SpanKind.MAYBE_CODE)
        return offset


def _starts_line(text: str, end: i64) -> bool:
    """Return whether only an indent, bullets, or quote and comment markers precede `end` on its line."""
    offset = end
    while end - offset < _MAX_PROMPT_COLUMN and is_one_of(get_char(text, offset - 1), " \t-*>%"):
        offset -= 1
    return get_char(text, offset - 1) == NEWLINE
