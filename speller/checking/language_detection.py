"""Recognizes lines and documents in another language, from their function words and unknown words."""

from typing import Final, final

from mypy_extensions import i64

from speller.checking.features.line_features import LineFeatures
from speller.checking.features.word_features import is_non_english
from speller.checking.masking import count_at_most
from speller.checking.occurrence import UnknownWord
from speller.checking.word_analyzer import SegmentAnalysis
from speller.formats.lines import get_line_bounds
from speller.index.vocabulary import Vocabulary
from speller.kernels.scanner import Scanner
from speller.languages.english.auxiliary_lists import get_english_count

_LINE_WINDOW_CHARS: Final = 200  # on each side of a word in a long line
_FUNCTION_WORD_COUNT: Final = 100
_MIN_FUNCTION_WORD_LENGTH: Final = 3  # languages share their shorter words
_NON_ENGLISH_FUNCTION_WORD_COUNT: Final = 2000
_MAX_ENGLISH_COUNT: Final = 10_000  # per billion, for a function word of another language
# A foreign document has at least this many foreign words: in all, per typo, and per function word.
_MIN_FOREIGN_COUNT: Final = 12
_MIN_FOREIGN_PER_TYPO: Final = 3
_MIN_FOREIGN_PER_FUNCTION_WORD: Final = 4
_MAX_TOKENS_PER_FOREIGN_WORD: Final = 6


@final
class LanguageDetector:
    def __init__(self, vocabulary: Vocabulary) -> None:
        # A plain list may hold only names, so the words that it lacks say nothing about the language.
        self._is_enabled = vocabulary.covers_language
        self._function_words = Scanner[None]()
        self._function_words.skip_tokens(" ".join(_list_function_words(vocabulary)))

    def is_foreign_document(self, analysis: SegmentAnalysis) -> bool:
        """Return whether a whole document is in another language. A mixed one is checked line by line."""
        segment, counts = analysis.segment, analysis.segment_error_counts
        if (
            not (self._is_enabled and segment.is_whole)
            or counts.foreign_count < max(_MIN_FOREIGN_COUNT, _MIN_FOREIGN_PER_TYPO * counts.typo_count)
            or counts.foreign_count * _MAX_TOKENS_PER_FOREIGN_WORD < float(segment.unknown.token_count)
            or segment.masked.has_program()  # its strings may be data
        ):
            return False
        text = segment.masked.text
        function_word_count = self._function_words.count_tokens(text, 0, len(text))[1]
        return float(_MIN_FOREIGN_PER_FUNCTION_WORD * function_word_count) < counts.foreign_count

    def describe_line(self, analysis: SegmentAnalysis, offset: i64, word: UnknownWord) -> LineFeatures:
        """Count the tokens in the line of `word`, which is at `offset`."""
        text, unknown = analysis.segment.masked.text, analysis.segment.unknown
        start, end = get_line_bounds(text, offset, 2 * _LINE_WINDOW_CHARS)
        if end - start >= 2 * _LINE_WINDOW_CHARS:
            start, end = get_line_bounds(text, offset, _LINE_WINDOW_CHARS)
        token_count, function_word_count = self._function_words.count_tokens(text, start, end)
        unknown_count: i64 = -1
        foreign_count: i64 = -1 if word.is_foreign else 0
        typo_count: i64 = -1 if word.is_typo else 0
        for index in range(count_at_most(unknown.offsets, start - 1), count_at_most(unknown.offsets, end)):
            other = analysis.words[unknown.words[index]]
            if unknown.is_first_in_token[index] and unknown.offsets[index] + len(other.text) <= end:
                unknown_count += 1
                foreign_count += i64(other.is_foreign)
                typo_count += i64(other.is_typo)
        line = LineFeatures(token_count, function_word_count, unknown_count, foreign_count, typo_count)
        line.is_foreign = line.is_foreign and self._is_enabled
        return line


def _list_function_words(vocabulary: Vocabulary) -> list[str]:
    """Return the most frequent words, except those that other languages share."""
    if not is_non_english(vocabulary):
        words = _list_first_entries(vocabulary, _FUNCTION_WORD_COUNT)
        return [word for word in words if len(word) >= _MIN_FUNCTION_WORD_LENGTH]
    words = _list_first_entries(vocabulary, _NON_ENGLISH_FUNCTION_WORD_COUNT)
    words = [word for word in words if get_english_count(word) < _MAX_ENGLISH_COUNT]
    return words + [word.capitalize() for word in words]


def _list_first_entries(vocabulary: Vocabulary, count: i64) -> list[str]:
    return [spelling for spelling in vocabulary.list_frequent_spellings(count) if " " not in spelling]
