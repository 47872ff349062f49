"""The error detector for a dictionary or a metric that has no trained model."""

from typing import Final, final

from speller.checking.error_detector import ErrorDetector
from speller.checking.occurrence import Occurrence, UnknownWord

_TYPO_LOG_ODDS: Final = -5.0
_UNCERTAIN_LOG_ODDS: Final = -0.5
_CORRECT_LOG_ODDS: Final = 4.5
_MIN_TWO_EDIT_LENGTH: Final = 8


@final
class RuleBasedDetector(ErrorDetector):
    """Only an unambiguous typo counts as an error. `covers_language` is false for a list of names."""

    def __init__(self, covers_language: bool) -> None:
        super().__init__()
        self._covers_language = covers_language

    def score_lexical(self, word: UnknownWord) -> float:
        return _UNCERTAIN_LOG_ODDS

    def score_candidate(self, word: UnknownWord) -> float:
        return _UNCERTAIN_LOG_ODDS

    def score_context(self, occurrence: Occurrence) -> float:
        word = occurrence.word
        lexical, features = word.lexical, word.candidates.features
        max_edit_count = 2 if lexical.length >= _MIN_TWO_EDIT_LENGTH else 1
        is_near = features.edit_count <= max_edit_count and lexical.length > 2
        is_acronym = lexical.is_uppercase and not (is_near and lexical.length > 4)
        is_term = _is_term(word)
        if self._is_name(occurrence, is_near) or is_acronym or (is_term and self._covers_language):
            return _CORRECT_LOG_ODDS
        if is_near and not (is_term or _is_ordinary_word(word) or self._is_other_form(word)):
            return _TYPO_LOG_ODDS
        return _UNCERTAIN_LOG_ODDS

    def _is_name(self, occurrence: Occurrence, is_near: bool) -> bool:
        """A capital within a sentence marks another name, unless the word is near an entry of a name list."""
        word, context = occurrence.word, occurrence.context
        if not word.lexical.is_capitalized or context.starts_line or context.starts_sentence:
            return False
        return self._covers_language or not (is_near and word.candidates.features.difference.best_is_name)

    def _is_other_form(self, word: UnknownWord) -> bool:
        """A short list may lack the inflections and compounds of its own words."""
        difference, morphology = word.candidates.features.difference, word.candidates.features.morphology
        if morphology.is_inflected or morphology.is_compound or difference.ends_with_best:
            return True
        return difference.differs_in_ending and not (
            self._covers_language
            or difference.best_is_name
            or difference.is_anagram
            or difference.differs_in_doubling
        )


def _is_term(word: UnknownWord) -> bool:
    lexical, features = word.lexical, word.candidates.features
    is_listed = lexical.is_rare or lexical.is_jargon or lexical.is_term or lexical.is_singular_listed
    return (is_listed or features.morphology.is_derived) and not features.difference.differs_in_apostrophes


def _is_ordinary_word(word: UnknownWord) -> bool:
    lexical = word.lexical
    return (
        lexical.has_apostrophe
        or lexical.is_english_word
        or lexical.is_in_any_list()
        or word.candidates.features.difference.best_adds_capitals
    )
