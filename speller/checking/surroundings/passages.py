"""Finds the words of the clause, quotation or table column around a word, and tells their language."""

import re
from typing import Final

from mypy_extensions import i64

from speller.formats.characters import SPACE, get_char, is_ascii_letter, is_letter, is_one_of
from speller.formats.lines import split_lines
from speller.index.vocabulary import Vocabulary
from speller.kernels.auxiliary_lists import FOREIGN
from speller.languages.english.auxiliary_lists import load_auxiliary_lists

_PASSAGE_DELIMITERS: Final = '|\t.!?:;"“”«»„()[]*_—–/'
_COLUMN_WINDOW_CHARS: Final = 600  # on each side of a row
_ELISION: Final = r"^(?:[cdjlmnst]|qu|dell|all)['’](?=\w\w\w)"
# Entries of the English lists that are function words in other languages. Single letters are too.
_SHARED_WORDS: Final = frozenset(
    "al am an as bin con das den des die do el em en est et hat il in la las le les ma me mi no non nos on "
    "os ou par pas per plus pour se si son sur ta tout um van war".split()
)
_LANGUAGE_NAMES: Final = frozenset(
    "catalan català czech čeština danish dansk deutsch dutch español finnish français french german "
    "italian italiano latin nederlands norsk norwegian polish polski portuguese português romanian "
    "spanish suomi svenska swedish turkish türkçe da de es fr it nl pl pt sv".split()
)


def list_passage_words(before: str, after: str) -> list[str]:
    """Return the other words of the passage, in lowercase. `before` and `after` are the rest of the line."""
    start: i64 = len(before)
    while start > 0 and not _ends_passage(before, start - 1, -1):
        start -= 1
    end: i64 = 0
    while end < len(after) and not _ends_passage(after, end, 1):
        end += 1
    return _list_words((before[start:] + " " + after[:end]).lower())


def count_english_words(words: list[str], vocabulary: Vocabulary) -> int:
    """Return how many of the lowercase `words` are English, and in no other common language."""
    return sum(
        len(word) > 1 and word not in _SHARED_WORDS and vocabulary.contains_word(word) for word in words
    )


def count_foreign_words(words: list[str], vocabulary: Vocabulary) -> int:
    """Return how many of the lowercase `words` are foreign. A typo is not."""
    lists, count = load_auxiliary_lists(), 0
    for word in words:
        is_elided = not word.isalpha() and re.match(_ELISION, word) is not None
        has_accents = not (word.isascii() or word.replace("’", "").isascii())
        if is_elided or has_accents or lists.get_flags(word) & FOREIGN:
            count += not vocabulary.contains_word(word)
    return count


def is_in_foreign_column(text: str, offset: int, vocabulary: Vocabulary) -> bool:
    """Return whether `offset` is in a table column that has a language as its heading, or foreign words."""
    window_start = max(offset - _COLUMN_WINDOW_CHARS, 0)
    *rows_above, row_start = split_lines(text[window_start:offset] + " ")
    row_end, *rows_below = split_lines(text[offset : offset + _COLUMN_WINDOW_CHARS])
    separator = "|" if "|" in row_start + row_end else "\t"
    column, separator_count = row_start.count(separator), (row_start + row_end).count(separator)
    cells = [
        row.split(separator)[column].strip(" *_\r\n").lower()
        for row in rows_above + rows_below
        if row.count(separator) == separator_count
    ]
    words = _list_words(" ".join(cells))
    is_foreign = count_foreign_words(words, vocabulary) > max(count_english_words(words, vocabulary), 1)
    return is_foreign or (bool(cells) and cells[0] in _LANGUAGE_NAMES)


def _ends_passage(text: str, offset: i64, step: i64) -> bool:
    """Return whether `offset` has a delimiter, or two spaces when read by `step`, which is masked markup."""
    char = get_char(text, offset)
    if char == SPACE:
        return get_char(text, offset + step) == SPACE
    return not is_ascii_letter(char) and is_one_of(char, _PASSAGE_DELIMITERS)


def _list_words(text: str) -> list[str]:
    """Return the runs of letters in `text`, each with at most one inner apostrophe."""
    words: list[str] = []
    start: i64 = 0
    while start < len(text):
        end = _skip_letters(text, start)
        if end > start:
            if is_one_of(get_char(text, end), "'’") and is_letter(get_char(text, end + 1)):
                end = _skip_letters(text, end + 1)
            words.append(text[start:end])
        start = end + 1
    return words


def _skip_letters(text: str, offset: i64) -> i64:
    while is_letter(get_char(text, offset)):
        offset += 1
    return offset
