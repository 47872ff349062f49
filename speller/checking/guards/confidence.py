"""Guards on the strength of the best candidate."""

from typing import Final

from speller.checking.occurrence import Occurrence

_MIN_EDIT_LIMIT: Final = 2
_LETTERS_PER_EDIT: Final = 3
_MIN_SUPPORTING_PMI: Final = 0.5
_MAX_SHORT_TEXT_TOKENS: Final = 100
_MAX_SHORT_WORD_LENGTH: Final = 7  # a longer real word is seldom near an entry by chance
_MAX_UNSUPPORTED_PROBABILITY: Final = 0.02  # of "correct as written"


def is_uncertain(occurrence: Occurrence) -> bool:
    return not occurrence.is_confident


def is_unsupported(occurrence: Occurrence) -> bool:
    """A short text has no statistics that could defend a real word, so the adjacent words must agree."""
    word, segment = occurrence.word, occurrence.segment
    difference = word.candidates.features.difference
    keeps_letters = difference.is_anagram or difference.differs_in_doubling or difference.best_is_two_words
    is_short = segment.is_whole and segment.unknown.token_count <= _MAX_SHORT_TEXT_TOKENS
    return (
        is_short
        and not word.is_known
        and word.project.size_level == 0
        and word.lexical.length <= _MAX_SHORT_WORD_LENGTH
        and occurrence.vote.correct >= _MAX_UNSUPPORTED_PROBABILITY
        and occurrence.bigrams.get_best_pmi() < 0.0
        and not (occurrence.is_reranked or keeps_letters)
    )


def is_too_far(occurrence: Occurrence) -> bool:
    """Return whether the best candidate needs too many edits. Evidence from the context allows one more."""
    best = occurrence.get_best_candidate()
    if best is None:
        return not occurrence.word.is_known
    is_supported = occurrence.is_reranked or (
        occurrence.error_rate.is_error_prone and occurrence.bigrams.get_best_pmi() >= _MIN_SUPPORTING_PMI
    )
    limit = max(_MIN_EDIT_LIMIT, len(occurrence.text) // _LETTERS_PER_EDIT) + int(is_supported)
    return best.edit_count > limit
