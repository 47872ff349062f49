"""Counts the words, symbols and separators at the start of a line of plain text."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from speller.formats.characters import (
    MAX_ASCII,
    SPACE,
    get_char,
    is_alphanumeric,
    is_ascii_letter,
    is_letter,
    is_one_of,
)
from speller.formats.patterns import PrefixIndex

SUFFICIENT_WORD_COUNT: Final = 6  # so many words decide the type of a line, unless they may be a list
_MAX_TOKEN_COUNT: Final = 16
_MIN_COLUMN_GAP: Final = 3
_MAX_LOG_LEVEL_INDEX: Final = 3
_MAX_WORDS_PER_LABEL: Final = 3
_PLAIN_PREFIX_LENGTH: Final = 32
_MIN_PLAIN_SUFFIX_LENGTH: Final = 16
_MIN_PLAIN_SPACE_COUNT: Final = 4
# One sum counts the spaces, the commas and the other characters that are not parts of words.
_SPACE_WEIGHT: Final = 1
_COMMA_WEIGHT: Final = 1 << 8
_OTHER_WEIGHT: Final = 1 << 16
_NON_ASCII_INDEX: Final = MAX_ASCII + 1
_WEIGHTS: Final = {" ": _SPACE_WEIGHT, ",": _COMMA_WEIGHT, **dict.fromkeys(".'?!\x80", 0)}
_CHAR_WEIGHTS: Final = vec[i64](
    [
        0 if chr(char).isalpha() else _WEIGHTS.get(chr(char), _OTHER_WEIGHT)
        for char in range(_NON_ASCII_INDEX + 1)
    ]
)
_SYMBOLS: Final = "=_{}[]<>\\$/@^~%"
_ARROWS: Final = PrefixIndex(["->", "=>", "→"])
_LOG_LEVELS: Final = PrefixIndex(
    "ERROR WARN INFO DEBUG TRACE FATAL FAIL PASS [ERROR [WARN [INFO [DEBUG".split()
)
_FUNCTION_WORDS: Final = frozenset(
    """a an the this that these those my your his her its our their some no not i you he she it we they me him
    us them i'm it's don't is are was were be been am has have had do does did will would can could should
    must and or but if so as to of in on at by for from with what who how why when where here there very
    please thanks thank dear hi hello see""".split()
)


def starts_with_plain_words(text: str, start: i64, end: i64) -> bool:
    """Return whether the line `text[start:end]` is long, and starts with several words and nothing else.

    Most lines of prose do. The loop has no branch, so it is several times faster than `TokenCounts.count`.
    """
    if end - start < _PLAIN_PREFIX_LENGTH + _MIN_PLAIN_SUFFIX_LENGTH:
        return False
    weights = _CHAR_WEIGHTS
    total: i64 = 0
    previous: i64 = 0
    for offset in range(start, start + _PLAIN_PREFIX_LENGTH):
        weight = weights[min(i64(ord(text[offset])), _NON_ASCII_INDEX)]
        total += weight + (weight & previous & _SPACE_WEIGHT) * _OTHER_WEIGHT
        previous = weight
    return total < 2 * _COMMA_WEIGHT and total % _COMMA_WEIGHT >= _MIN_PLAIN_SPACE_COUNT


@final
class TokenCounts:
    """Describes the tokens of one line. A token is a word, a symbol such as `x_1`, or bare punctuation."""

    def __init__(self) -> None:
        self._start: i64 = 0
        self._end: i64 = 0
        self.word_count: i64 = 0
        self.symbol_count: i64 = 0
        self.comma_count: i64 = 0
        self.has_code_punctuation = False
        self.has_lowercase_word = False
        self.has_separator = False  # between two columns
        self.is_sorted = False  # whether the initials of the words are in alphabetical order
        self.starts_with_symbol = False
        self.ends_with_symbol = False
        self.starts_with_key = False  # a lowercase word and a colon

    def count(self, text: str, start: i64, end: i64) -> None:
        """Count the tokens of the stripped line `text[start:end]`, until there are enough to classify it."""
        self._start, self._end = start, end
        self.word_count = self.symbol_count = self.comma_count = 0
        self.has_code_punctuation = self.has_lowercase_word = self.has_separator = False
        self.starts_with_symbol = self.starts_with_key = False
        self.is_sorted = True
        previous_initial: i64 = 0
        for index in range(i64(_MAX_TOKEN_COUNT)):
            initial: i64 = ord(text[start])
            self.is_sorted = self.is_sorted and (initial | 32) >= previous_initial
            previous_initial = initial | 32
            if index <= _MAX_LOG_LEVEL_INDEX and initial < ord("a") and _is_log_level(text, start, end):
                self.has_separator = True
            token_end = start = self._count_token(text, start, end, index)
            while start < end and ord(text[start]) == SPACE:
                start += 1
            if start - token_end > 1 and _is_column_gap(ord(text[token_end - 1]), start - token_end, index):
                self.has_separator = True
            is_sufficient = self.word_count >= SUFFICIENT_WORD_COUNT and not self.is_sorted
            if start >= end or (is_sufficient and not self.has_many_commas()):
                break

    def _count_token(self, text: str, start: i64, end: i64, index: i64) -> i64:
        """Count the token at `start`, which is the line's token number `index`, and return its end."""
        offset, has_letter, has_digit, has_symbol = start, False, False, False
        while offset < end and (char := i64(ord(text[offset]))) != SPACE:
            if is_ascii_letter(char) or (char > MAX_ASCII and is_letter(char)):
                has_letter = True
            elif char == ord(",") or char == ord(";"):
                self.comma_count += 1
                is_delimiter = index == 0 and has_letter and is_letter(get_char(text, offset + 1))
                may_be_greeting = self.comma_count == 1 and text[start].isupper()  # as in `Hi,my name is`
                self.has_separator = self.has_separator or (is_delimiter and not may_be_greeting)
            elif char != ord(".") and char != ord("'"):
                has_digit = has_digit or ord("0") <= char <= ord("9")
                has_symbol = has_symbol or is_one_of(char, _SYMBOLS)
                self.has_code_punctuation = self.has_code_punctuation or is_one_of(char, '=({}"<')
                if index <= 1 and _ARROWS.match(text, offset, end) >= 0:
                    self.has_separator = True
            offset += 1
        is_lowercase = not ord("A") <= ord(text[start]) <= ord("Z")
        is_symbol = has_digit or (has_letter and has_symbol)
        if is_symbol:
            self.symbol_count += 1
        elif has_letter:
            self.word_count += 1
            self.has_lowercase_word = self.has_lowercase_word or is_lowercase
        self.ends_with_symbol = is_symbol
        if index == 0:
            self.starts_with_symbol = is_symbol
            self.starts_with_key = is_lowercase and ord(text[offset - 1]) == ord(":")
        return offset

    def has_many_commas(self) -> bool:
        return self.comma_count > 1 and self.comma_count * _MAX_WORDS_PER_LABEL >= self.word_count

    def has_function_word(self, text: str) -> bool:
        """Return whether an English function word precedes another word in the line, which is in `text`."""
        words = text[self._start : self._end].lower().split(" ", _MAX_TOKEN_COUNT)
        return not _FUNCTION_WORDS.isdisjoint(words[:-1])


def _is_column_gap(previous_char: i64, space_count: i64, token_index: i64) -> bool:
    """Return whether several spaces after a token separate columns. Typists also put two inside sentences."""
    if space_count >= _MIN_COLUMN_GAP:
        return not is_one_of(previous_char, ".?!")
    return token_index == 0 and is_alphanumeric(previous_char)


def _is_log_level(text: str, start: i64, end: i64) -> bool:
    """Return whether the token at `start` is a log level, and not just the start of a text in capitals."""
    if _LOG_LEVELS.match(text, start, end) < 0:
        return False
    return not text[start:end].isupper()
