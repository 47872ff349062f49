"""The inline markup of reStructuredText: literals, roles, references and substitutions."""

import re
from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import (
    get_char,
    has_prefix,
    is_alphanumeric,
    is_one_of,
    is_space,
    is_word_char,
)
from speller.formats.markup.span_builder import MAX_LOOKAROUND_CHARS, SpanBuilder, TextRange
from speller.formats.patterns import LazyPattern, MemoizedSearch, PrefixIndex
from speller.formats.span import SpanKind

_OPENERS: Final = PrefixIndex(["`", "|", "_", "\\", "://"])
_AT_MARKUP_END: Final = r"(?![\w`(\[{<*$%&+=@^~|#])"  # docutils requires whitespace or closing punctuation
_CLOSERS: Final = {
    "``": rf"``(?<!\s``){_AT_MARKUP_END}",
    "`": rf"`(?<![\s\\]`)(?:__?|:[\w.:+-]{{1,60}}:)?{_AT_MARKUP_END}",
    "|": rf"\|(?<![\s\\]\|)_{{0,2}}{_AT_MARKUP_END}",
}
_URL_REMAINDER: Final = LazyPattern(r"://[^\s<>`|]*+")
_MALFORMED_LITERAL: Final = LazyPattern(r"[^`\s][^`\n]*+`++")
_REVERSED_REFERENCE_NAME: Final = LazyPattern(r"\][^\s\[\]]++\[|(?:[^\W_]++[-_.:+]?)++")
# A delimiter between an opening quote and the corresponding closing quote is an ordinary character.
_OPENING_QUOTES: Final = "'\"([{<"
_CLOSING_QUOTES: Final = "'\")]}>"
_TITLED_ROLES: Final = frozenset((":ref:", ":doc:", ":term:", ":download:", ":numref:", ":any:"))
_PROSE_ROLES: Final = frozenset((":emphasis:", ":strong:", ":dfn:"))


@final
class InlineParser:
    """Parses the inline markup of a complete document if `is_whole`, and otherwise of one line at a time."""

    def __init__(self, is_whole: bool) -> None:
        self._is_whole = is_whole
        self._builder = SpanBuilder("")
        self._search = MemoizedSearch("")
        self._open_delimiter = ""  # left open by the previous line of a stream
        self._is_uncertain = False  # whether the rest of the paragraph is already report-only

    def parse(self, builder: SpanBuilder, ranges: list[TextRange], is_continuation: bool) -> None:
        """Parse `ranges`, each of which lies within one paragraph.

        If `is_continuation` is true, the first range continues the last paragraph of the previous call.
        """
        self._builder = builder
        self._search.text = builder.text
        for text_range in ranges:
            offset, end, delimiter = text_range.start, text_range.end, self._open_delimiter
            self._open_delimiter, self._is_uncertain = "", False
            if delimiter and is_continuation:
                offset = self._parse_delimited(delimiter, offset, offset, end)
            while (start := _OPENERS.find(builder.text, offset, end)) >= 0:
                offset = self._parse_markup(start, end)
            is_continuation = False

    def _parse_markup(self, start: i64, end: i64) -> i64:
        """Parse the markup at `start`, and return the offset to continue from."""
        builder, text = self._builder, self._builder.text
        char: i64 = ord(text[start])
        if char == ord("_"):
            return self._parse_reference_suffix(start, end)
        if char == ord("\\"):
            if start + 1 < end and is_space(ord(text[start + 1])):  # escaped whitespace joins its neighbors
                builder.mark_zero_width(start, start + 2)
            return start + 2
        if char == ord(":") and (url := _URL_REMAINDER.match(text, start, end)) is not None:
            builder.hide_word(start, url.end())
            return url.end()
        delimiter = "|" if char == ord("|") else "``" if has_prefix(text, "``", start, end) else "`"
        body_start = start + len(delimiter)
        if is_space(get_char(text, body_start)):
            return body_start
        if _can_open_markup(get_char(text, start - 1), ord(text[body_start])):
            return self._parse_delimited(delimiter, start, body_start, end)
        if delimiter != "|" and (literal := _MALFORMED_LITERAL.match(text, body_start, end)) is not None:
            builder.restrict(start, literal.end(), SpanKind.MAYBE_CODE)  # intended as code, but invalid
        return body_start

    def _parse_reference_suffix(self, start: i64, end: i64) -> i64:
        """Mark the name before the underscore at `start` if it ends a reference, as in `name_`."""
        text = self._builder.text
        previous = get_char(text, start - 1)
        suffix_end = start + 2 if has_prefix(text, "__", start, end) else start + 1
        if (
            is_space(previous)
            or previous == ord("_")
            or (suffix_end < end and is_word_char(ord(text[suffix_end])))
        ):
            return start + 1
        self._builder.mark(self._builder.match_backward(_REVERSED_REFERENCE_NAME, start), suffix_end)
        return suffix_end

    def _parse_delimited(self, delimiter: str, start: i64, body_start: i64, end: i64) -> i64:
        """Mark the text that `delimiter` encloses, and return the offset to continue from."""
        closer = self._search.find(
            _CLOSERS[delimiter], body_start + 1 if body_start > start else body_start, end
        )
        if closer is None:
            if not self._is_uncertain and (
                not self._is_whole or self._search.find(re.escape(delimiter), body_start, end)
            ):
                self._builder.restrict(start, end, SpanKind.MAYBE_CODE)
                self._is_uncertain = True
            self._open_delimiter = "" if self._is_whole else delimiter
            return body_start if self._is_whole else end
        closer_end: i64 = closer.end()
        if delimiter == "`":
            self._mark_interpreted_text(start, body_start, closer.start(), closer_end)
        else:
            self._builder.mark(start, closer_end, SpanKind.CODE if delimiter == "``" else None)
        return closer_end

    def _mark_interpreted_text(self, start: i64, body_start: i64, body_end: i64, end: i64) -> None:
        """Mark text in single backticks according to the role before it or the suffix after it."""
        builder, text = self._builder, self._builder.text
        role_start = _find_role_start(text, start)
        role, suffix = text[role_start:start], text[body_end + 1 : end]
        target_start: i64 = (
            text.rfind("<", body_start, body_end) if get_char(text, body_end - 1) == ord(">") else -1
        )
        has_title = target_start >= 0 and (suffix == "__" or role in _TITLED_ROLES)
        if not has_title and role not in _PROSE_ROLES:
            if suffix not in ("_", "__") and role not in ("_", ":term:"):
                builder.mark(role_start, start)
                builder.mark(start, end, None if role in _TITLED_ROLES or role == ":math:" else SpanKind.CODE)
                return
            builder.restrict(body_start, body_end, SpanKind.REFERENCED)  # the text also names a target
        builder.mark(role_start, body_start)
        builder.mark(target_start if target_start >= 0 else body_end, end)


def _can_open_markup(previous: i64, following: i64) -> bool:
    """Return whether a delimiter between the characters `previous` and `following` starts markup."""
    for index in range(i64(len(_OPENING_QUOTES))):
        if previous == ord(_OPENING_QUOTES[index]):
            return following != ord(_CLOSING_QUOTES[index])
    return not is_alphanumeric(previous)


def _find_role_start(text: str, end: i64) -> i64:
    """Return the start of the `:role:` or the `_` that ends at `end`, or `end` if there is neither."""
    if get_char(text, end - 1) != ord(":"):
        return end - 1 if get_char(text, end - 1) == ord("_") else end
    start = end
    for offset in range(end - 2, max(end - MAX_LOOKAROUND_CHARS, 0) - 1, -1):
        char: i64 = ord(text[offset])
        if char == ord(":") and offset < end - 2:
            start = offset
        elif not is_word_char(char) and not is_one_of(char, ".:+-"):
            break
    return start
