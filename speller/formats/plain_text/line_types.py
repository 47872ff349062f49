"""Classifies one line of plain text."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64

from speller.formats.characters import (
    SPACE,
    get_char,
    has_prefix,
    is_letter,
    is_one_of,
    skip_blanks,
    skip_chars,
)
from speller.formats.patterns import PrefixIndex
from speller.formats.plain_text.commands import has_command_name, is_command, is_program_line
from speller.formats.plain_text.token_counts import (
    SUFFICIENT_WORD_COUNT,
    TokenCounts,
    starts_with_plain_words,
)

_MIN_CLAUSE_WORD_COUNT: Final = 4
_MIN_BULLET_WORD_COUNT: Final = 3
_MIN_SORTED_WORD_COUNT: Final = 7
_MAX_LIST_NUMBER_LENGTH: Final = 3
_MAX_LAST_FIELD_LENGTH: Final = 12
_COMMENT_MARKERS: Final = PrefixIndex(["#", "//", ";", "/*"])
_BULLETS: Final = "-*+•–—>"
_SENTENCE_TERMINATORS: Final = ".?!:…؟।"
_IDEOGRAPHIC_TERMINATORS: Final = "。？！"
_CLOSING_PUNCTUATION: Final = "\"')*_”’»」"


class LineType(Enum):
    BLANK = auto()  # has no letter or digit
    COMMENT = auto()  # in data; in prose, the same line is a heading
    SENTENCE = auto()  # has several words and final punctuation
    CLAUSE = auto()  # has a function word, or too many words for a label
    PHRASE = auto()  # has several words
    WORD = auto()
    ROW = auto()  # of a table, a log or a mapping
    STATEMENT = auto()  # of a program


@final
class LineClassifier:
    """Classifies the lines of a document. If it `is_single_line`, a delimiter does not make it a table."""

    def __init__(self, is_single_line: bool) -> None:
        self._is_single_line = is_single_line
        self._may_have_delimiters = True
        self._counts = TokenCounts()  # reused, so that a line allocates nothing

    def start_block(self, text: str) -> None:
        """Prepare to classify the lines of `text`."""
        self._may_have_delimiters = "\t" in text or "|" in text

    def classify(self, text: str, start: i64, end: i64, follows_prose: bool) -> LineType:
        """Return the type of the line `text[start:end]`, which has no leading or trailing whitespace."""
        if start == end:
            return LineType.BLANK
        if (
            follows_prose
            and starts_with_plain_words(text, start, end)
            and not has_command_name(text, start, end)
        ):
            is_terminated = is_one_of(_get_terminator(text, start, end), _SENTENCE_TERMINATORS)
            if self._has_delimiter(text, start, end, is_terminated):
                return LineType.ROW
            return LineType.SENTENCE if is_terminated else LineType.CLAUSE
        return self._classify_tokens(text, start, end)

    def _classify_tokens(self, text: str, start: i64, end: i64) -> LineType:
        if _COMMENT_MARKERS.match(text, start, end) >= 0:
            return LineType.STATEMENT if has_prefix(text, "#!", start, end) else LineType.COMMENT
        content_start = _skip_list_markers(text, start, end)
        counts = self._counts
        counts.count(text, content_start, end)
        if counts.word_count + counts.symbol_count == 0:
            return LineType.BLANK
        terminator = _get_terminator(text, content_start, end)
        if is_one_of(terminator, _IDEOGRAPHIC_TERMINATORS):
            return LineType.SENTENCE
        is_terminated = is_one_of(terminator, _SENTENCE_TERMINATORS)
        has_many_words = counts.word_count >= SUFFICIENT_WORD_COUNT
        may_be_sentence = not counts.has_code_punctuation and (has_many_words or is_terminated)
        if is_command(text, content_start, end, may_be_sentence) or (
            (counts.has_code_punctuation or is_one_of(terminator, ",;{"))
            and is_program_line(text[content_start:end])
        ):
            return LineType.STATEMENT
        if self._is_row(text, content_start, end, is_terminated):
            return LineType.ROW
        if counts.word_count + counts.symbol_count == 1:
            is_salutation = terminator == ord(",") and text[content_start].isupper()
            return LineType.PHRASE if is_salutation else LineType.WORD
        if is_terminated and counts.has_lowercase_word:
            return LineType.SENTENCE
        is_clause = self._is_clause(text, terminator, has_bullet=content_start > start)
        return LineType.CLAUSE if is_clause else LineType.PHRASE

    def _is_clause(self, text: str, terminator: i64, has_bullet: bool) -> bool:
        counts = self._counts
        is_record = counts.starts_with_symbol or counts.starts_with_key  # an ID and its text
        has_value = counts.ends_with_symbol and counts.word_count < SUFFICIENT_WORD_COUNT
        if is_record or (has_value and not has_bullet) or counts.has_many_commas():
            return False
        min_word_count: i64 = _MIN_BULLET_WORD_COUNT if has_bullet else _MIN_CLAUSE_WORD_COUNT
        if terminator == ord(",") or (counts.word_count >= min_word_count and counts.has_lowercase_word):
            return True
        return counts.has_function_word(text)

    def _has_delimiter(self, text: str, start: i64, end: i64, is_terminated: bool) -> bool:
        if self._is_single_line:
            return False
        if self._may_have_delimiters and (
            text.find("\t", start, end) >= 0 or text.find("|", start, end) >= 0
        ):
            return True
        return not is_terminated and _ends_with_field(text, start, end)

    def _is_row(self, text: str, start: i64, end: i64, is_terminated: bool) -> bool:
        counts = self._counts
        if counts.has_separator or self._has_delimiter(text, start, end, is_terminated):
            return True
        if is_terminated and counts.word_count > 1:
            return counts.starts_with_key and counts.starts_with_symbol
        return (
            counts.symbol_count > counts.word_count
            or counts.comma_count >= max(2, counts.word_count - 1)
            or (counts.is_sorted and counts.word_count >= _MIN_SORTED_WORD_COUNT)
            or (counts.starts_with_key and counts.word_count + counts.symbol_count == 2)
        )


def _skip_list_markers(text: str, start: i64, end: i64) -> i64:
    """Return the offset after the bullets, quote markers and list numbers that start a line."""
    while not is_letter(ord(text[start])):
        offset = skip_chars(text, "0123456789", start, min(end, start + _MAX_LIST_NUMBER_LENGTH))
        if not is_one_of(get_char(text, offset), ".)" if offset > start else _BULLETS):
            break
        content_start = skip_blanks(text, offset + 1, end)
        if content_start == offset + 1 or content_start >= end:
            break
        start = content_start
    return start


def _get_terminator(text: str, start: i64, end: i64) -> i64:
    """Return the last character of a line before any closing quotes and brackets."""
    while (
        end > start + 1
        and not is_letter(ord(text[end - 1]))
        and is_one_of(ord(text[end - 1]), _CLOSING_PUNCTUATION)
    ):
        end -= 1
    return ord(text[end - 1])


def _ends_with_field(text: str, start: i64, end: i64) -> bool:
    """Return whether a line ends with a short field after a delimiter, as in `some text,1`."""
    for offset in range(end - 2, max(start, end - _MAX_LAST_FIELD_LENGTH), -1):
        char: i64 = ord(text[offset])
        if char == SPACE:
            break
        if char == ord(",") or char == ord(";"):
            return not is_one_of(ord(text[offset - 1]), "0123456789") and not is_one_of(
                ord(text[offset + 1]), _CLOSING_PUNCTUATION
            )
    return False
