"""Guards for a word in a line, a passage or a table column of another language."""

from typing import Final

from speller.checking.occurrence import Occurrence
from speller.checking.surroundings import passages
from speller.checking.surroundings.placeholder_text import PLACEHOLDER_WORDS, is_placeholder

_MIN_FOREIGN_COUNT: Final = 2
_MIN_ENGLISH_COUNT: Final = 3
_FIRST_UNSPACED_CHARACTER: Final = "\u0e00"  # Thai; the scripts of Chinese, Japanese and Korean follow it


def is_in_foreign_line(occurrence: Occurrence) -> bool:
    """The English cell or clause of a bilingual line is still checked."""
    if not (occurrence.line.is_foreign and _is_english_prose(occurrence)):
        return occurrence.line.is_foreign
    if occurrence.line.function_word_count == 0:
        return True
    words, vocabulary = _list_passage_words(occurrence), occurrence.word.candidates.listed
    return (
        passages.count_foreign_words(words, vocabulary) > 0
        or passages.count_english_words(words, vocabulary) < _MIN_ENGLISH_COUNT
    )


def is_in_placeholder_text(occurrence: Occurrence) -> bool:
    return occurrence.word.lexical.key in PLACEHOLDER_WORDS and is_placeholder(
        _list_passage_words(occurrence)
    )


def is_in_foreign_passage(occurrence: Occurrence) -> bool:
    """Return whether most words of the clause, quotation or table cell are foreign, in an English text."""
    if occurrence.line.foreign_count < _MIN_FOREIGN_COUNT or not _is_english_prose(occurrence):
        return False
    words, vocabulary = _list_passage_words(occurrence), occurrence.word.candidates.listed
    count = passages.count_foreign_words(words, vocabulary)
    return count >= _MIN_FOREIGN_COUNT and count > 2 * passages.count_english_words(words, vocabulary)


def is_possibly_foreign(occurrence: Occurrence) -> bool:
    """Return whether there is evidence of another language, and at most as much of English."""
    if not _is_english_prose(occurrence):
        return False
    segment, lexical = occurrence.segment, occurrence.word.lexical
    before, after = occurrence.split_line(segment.text)
    if _is_unspaced_letter(before[-1:]) or _is_unspaced_letter(after[:1]):
        return True
    line = before + after
    is_row = "|" in line or "\t" in line.strip() or "</td>" in line
    if not (is_row or lexical.is_foreign or occurrence.line.foreign_count > 0):
        return False
    words, vocabulary = _list_passage_words(occurrence), occurrence.word.candidates.listed
    foreign_count = passages.count_foreign_words(words, vocabulary)
    foreign_count += int(lexical.is_foreign and not lexical.may_lack_apostrophe)
    if not (foreign_count or is_row):
        return False
    english_count = passages.count_english_words(words, vocabulary)
    return foreign_count > english_count or (is_row and _is_translation(occurrence, line, english_count))


def _is_translation(occurrence: Occurrence, row: str, english_count: int) -> bool:
    """A row may hold the English cognate, which is the best candidate. Otherwise, the column must tell."""
    segment, best = occurrence.segment, occurrence.get_best_candidate()
    if english_count == 0 and best is not None and best.word.lower() in row.lower():
        return True
    vocabulary = occurrence.word.candidates.listed
    return segment.is_whole and passages.is_in_foreign_column(segment.text, occurrence.offset, vocabulary)


def _is_unspaced_letter(character: str) -> bool:
    return character >= _FIRST_UNSPACED_CHARACTER and character.isalpha()


def _is_english_prose(occurrence: Occurrence) -> bool:
    return occurrence.word.candidates.listed.language.is_english and not occurrence.is_in_code


def _list_passage_words(occurrence: Occurrence) -> list[str]:
    return passages.list_passage_words(*occurrence.split_line(occurrence.segment.masked.text))
