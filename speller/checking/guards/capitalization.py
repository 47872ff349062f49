"""Guards for proper names, acronyms, and corrections that change the case."""

from typing import Final

from speller.checking.guards.confidence import is_too_far
from speller.checking.occurrence import Occurrence
from speller.formats.span import SpanKind
from speller.index.dictionary_index import HAS_CAPITALS

# In error-prone text, a word with capitals is fixed only below these probabilities of "correct as written".
_MAX_CAPITALIZED_PROBABILITY: Final = 0.25
_MAX_MID_SENTENCE_PROBABILITY: Final = 0.12
_MIN_NEAR_ODDS: Final = 0.1  # of the best candidate against "no match"


def is_name_in_other_dialect(occurrence: Occurrence) -> bool:
    """Pearl Harbor keeps its spelling in British English."""
    if not occurrence.is_dialect_variant:
        return False
    lexical, context = occurrence.word.lexical, occurrence.context
    is_initial = (context.starts_sentence or context.starts_line) and not context.capital_after
    return lexical.is_uppercase or (lexical.is_capitalized and not is_initial)


def is_short_acronym(occurrence: Occurrence) -> bool:
    """People write `ok` and `tv` on purpose."""
    word = occurrence.word
    return word.lexical.length <= 2 and word.candidates.features.difference.differs_in_case


def is_distant_name(occurrence: Occurrence) -> bool:
    """A capitalized word that is far from every entry is a name, except in error-prone text."""
    if not occurrence.word.lexical.is_capitalized or occurrence.error_rate.is_error_prone:
        return False
    return is_too_far(occurrence) or occurrence.vote.best < _MIN_NEAR_ODDS * occurrence.vote.no_match


def is_possible_name(occurrence: Occurrence) -> bool:
    """An ordinary word is seldom capitalized within a sentence, and surnames have every spelling."""
    word, context = occurrence.word, occurrence.context
    is_error_prone, correct_probability = occurrence.error_rate.is_error_prone, occurrence.vote.correct
    if is_error_prone and correct_probability >= _MAX_CAPITALIZED_PROBABILITY and not word.is_known:
        return word.lexical.is_capitalized or word.lexical.is_uppercase
    if not word.lexical.is_capitalized or _is_mistyped_nearby_word(occurrence):
        return False
    if is_error_prone:  # its writer capitalizes other words too
        is_initial = context.starts_sentence or context.starts_line
        is_uncertain = correct_probability >= _MAX_MID_SENTENCE_PROBABILITY
        return context.title_before or (not is_initial and (is_uncertain or _is_after_name(occurrence)))
    is_capital_expected = (
        context.starts_sentence
        or context.starts_line
        or context.code_before
        or word.candidates.features.difference.best_is_name
    )
    return not is_capital_expected or context.title_before or context.capital_before or context.capital_after


def _is_mistyped_nearby_word(occurrence: Occurrence) -> bool:
    """Return whether the correction of a certain typo is an ordinary word that the nearby text uses."""
    is_name = occurrence.word.candidates.features.difference.best_is_name
    return occurrence.is_certain_typo and occurrence.bigrams.best_recurrence > 0 and not is_name


def _is_after_name(occurrence: Occurrence) -> bool:
    if not occurrence.context.capital_before:
        return False
    previous = occurrence.split_line(occurrence.segment.masked.text)[0].split()
    return not (previous and occurrence.word.candidates.listed.contains_entry(previous[-1].lower()))


def is_case_change(occurrence: Occurrence) -> bool:
    """`linux` is a command as well as a name, so `london` is fixed only in error-prone, nontechnical text."""
    word = occurrence.word
    if not (word.candidates.features.difference.differs_in_case or _is_name_replacement(occurrence)):
        return False
    is_technical = (
        word.lexical.is_jargon
        or word.lexical.is_term
        or word.project.size_level > 0
        or occurrence.span_kind is SpanKind.COMMENT
    )
    return is_technical or not occurrence.error_rate.is_error_prone


def _is_name_replacement(occurrence: Occurrence) -> bool:
    """Return whether a lowercase word would become a name in the English word lists."""
    lexical, candidates, best = (
        occurrence.word.lexical,
        occurrence.word.candidates,
        occurrence.get_best_candidate(),
    )
    vocabulary = candidates.listed
    if best is None or best.is_split() or not 0 <= best.label < vocabulary.size:
        return False
    if (
        lexical.is_capitalized
        or lexical.is_uppercase
        or candidates.features.difference.differs_in_apostrophes
    ):
        return False
    return vocabulary.language.is_english and vocabulary.get_flags(best.label) & HAS_CAPITALS != 0
