"""Finds the lists of a document. The neighbors of a short line show whether it is an item or prose."""

from typing import Final, final

from mypy_extensions import i64

from speller.formats.markup.span_builder import SpanBuilder
from speller.formats.plain_text.line_types import LineType
from speller.formats.span import SpanKind

_MAX_ITEMS_PER_PROSE_LINE: Final = 2  # with more, only sentences are fixed
_MAX_ITEMS_PER_SENTENCE: Final = 10  # with more, the sentences are part of the data too
# Consecutive short lines are a list if their weights reach `_LIST_WEIGHT`: two words, or three phrases.
_PHRASE_WEIGHT: Final = 2
_ITEM_WEIGHT: Final = 3
_LIST_WEIGHT: Final = 6
_MAX_LABEL_LENGTH: Final = 48


@final
class Line:
    """A non-blank line without its surrounding whitespace."""

    def __init__(self, start: i64, end: i64, line_type: LineType, starts_block: bool) -> None:
        self.start = start
        self.end = end
        self.type = line_type
        self.starts_block = starts_block  # whether it is the first line, or follows a blank line
        self.is_prose = line_type is LineType.SENTENCE or line_type is LineType.CLAUSE
        self.is_item = not self.is_prose and line_type is not LineType.COMMENT


@final
class StreamListDetector:
    """Finds the list items of a stream, from the lines before each one alone.

    Any short line may start a list, so it is prose only if it continues a sentence or is the first line,
    which may be the whole input.
    """

    def __init__(self) -> None:
        self._expects_prose = True
        self._is_in_list = False
        self._has_text = False

    def is_item(self, text: str, start: i64, end: i64, line_type: LineType) -> bool:
        """Return whether the next line, `text[start:end]` without its whitespace, may be a list item."""
        if line_type is LineType.BLANK:
            self._expects_prose, self._is_in_list = not self._has_text, False
            return False
        is_short = line_type is LineType.WORD or line_type is LineType.PHRASE
        is_clause, last_char = line_type is LineType.CLAUSE, ord(text[end - 1])
        if is_short:
            is_salutation = line_type is LineType.PHRASE and last_char == ord(",") and not self._is_in_list
            is_item = not (self._expects_prose or is_salutation)
        else:
            is_item = is_clause and self._is_in_list and end - start <= _MAX_LABEL_LENGTH
        self._is_in_list = is_item or (is_short and not self._has_text and last_char != ord(","))
        is_unfinished = (is_clause and last_char != ord(":")) or (is_short and last_char == ord(","))
        self._expects_prose, self._has_text = is_unfinished and not is_item, True
        return is_item


def restrict_lists(builder: SpanBuilder, lines: list[Line]) -> None:
    """Make each of the document's `lines` report-only that may be an item of a list."""
    line_count: i64 = len(lines)
    if line_count <= 1:
        return
    is_data = _has_mostly_items(lines, 0, line_count, _MAX_ITEMS_PER_PROSE_LINE)
    if is_data and _has_mostly_items(lines, 0, line_count, _MAX_ITEMS_PER_SENTENCE):
        builder.restrict(0, len(builder.text), SpanKind.MAYBE_CODE)
        return
    is_list_block = is_list_run = False
    for index in range(line_count):
        line = lines[index]
        if line.starts_block:
            is_list_block = _has_mostly_items(
                lines, index, _find_block_end(lines, index), _MAX_ITEMS_PER_PROSE_LINE
            )
        if line.is_item and (line.starts_block or not lines[index - 1].is_item):
            is_list_run = _starts_list(lines, index)
        if line.is_item:
            is_in_list = is_data or is_list_run or _is_isolated_word(builder.text, lines, index)
        else:
            is_clause = line.type is LineType.CLAUSE
            is_in_list = (is_data and line.type is not LineType.SENTENCE) or (is_list_block and is_clause)
        if is_in_list:
            builder.restrict(line.start, line.end, SpanKind.MAYBE_CODE)


def _find_block_end(lines: list[Line], index: i64) -> i64:
    index += 1
    while index < len(lines) and not lines[index].starts_block:
        index += 1
    return index


def _has_mostly_items(lines: list[Line], start_index: i64, end_index: i64, ratio: i64) -> bool:
    """Return whether `lines[start_index:end_index]` has more than `ratio` items for each line of prose."""
    balance: i64 = 0
    for index in range(start_index, end_index):
        line = lines[index]
        if line.is_item:
            balance += 1
        elif line.is_prose:
            balance -= ratio
    return balance > 0


def _starts_list(lines: list[Line], index: i64) -> bool:
    """Return whether the consecutive short lines from `index` are enough for a list."""
    weight: i64 = 0
    while weight < _LIST_WEIGHT:
        weight += _PHRASE_WEIGHT if lines[index].type is LineType.PHRASE else _ITEM_WEIGHT
        index += 1
        if index == len(lines) or lines[index].starts_block or not lines[index].is_item:
            break
    return weight >= _LIST_WEIGHT


def _is_isolated_word(text: str, lines: list[Line], index: i64) -> bool:
    """Return whether the line at `index` is one word that is neither a heading nor the end of a sentence."""
    line = lines[index]
    if line.type is not LineType.WORD or text[line.start].isupper():
        return False
    return (
        line.starts_block or ord(text[lines[index - 1].end - 1]) == ord(":") or not lines[index - 1].is_prose
    )
