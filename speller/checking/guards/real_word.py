"""Guards for a word that may be real although the dictionary lacks it, or that a fix would malform."""

import re
from typing import Final

from speller.checking.features.difference_features import DifferenceFeatures
from speller.checking.occurrence import Occurrence
from speller.checking.surroundings import word_parts
from speller.kernels.auxiliary_lists import ENGLISH
from speller.languages.english.auxiliary_lists import load_auxiliary_lists

# A word is fixed only below these probabilities of "correct as written".
_MAX_LISTED_PROBABILITY: Final = 0.2  # in error-prone text
_MAX_RARE_PROBABILITY: Final = 0.05  # the same, for a word of the larger English dictionaries
_MAX_DERIVED_PROBABILITY: Final = 0.1
_MIN_DISTINCTIVE_LENGTH: Final = 8  # a longer word is seldom one edit from an entry by chance
_MIN_SPLIT_WORD_FREQUENCY: Final = 5e-5
_BRITISH_SUFFIX: Final = r"(?<=\w{4})is(?=(?:e|es|ed|ers?|ing|able|ations?)$)"


def is_used_as_identifier(occurrence: Occurrence) -> bool:
    return occurrence.word.is_identifier()


def is_listed_word(occurrence: Occurrence) -> bool:
    """Return whether an auxiliary list has the word, and the fix would change its letters."""
    lexical, difference = occurrence.word.lexical, occurrence.word.candidates.features.difference
    if _keeps_letters(difference):
        return False
    is_listed = (
        lexical.is_rare
        or lexical.is_jargon
        or lexical.is_term
        or (lexical.is_obscure and not difference.differs_in_accents)
        or (lexical.is_name and lexical.is_capitalized)
    )
    is_probable_typo = (
        occurrence.error_rate.is_error_prone
        and occurrence.vote.correct < (_MAX_RARE_PROBABILITY if lexical.is_rare else _MAX_LISTED_PROBABILITY)
        and occurrence.bigrams.get_best_pmi() >= 0.0
    )
    return is_listed and not is_probable_typo


def is_used_by_other_packages(occurrence: Occurrence) -> bool:
    """In technical text, a spelling that several packages share is too often jargon to be replaced."""
    word = occurrence.word
    is_shared = word.prefers_technical and word.lexical.package_count > 0
    return is_shared and not _keeps_letters(word.candidates.features.difference)


def _keeps_letters(difference: DifferenceFeatures) -> bool:
    return difference.differs_in_apostrophes or difference.differs_in_case


def is_coined_plural(occurrence: Occurrence) -> bool:
    """Programmers make a noun of any word, as in `separate the ands` and `two verbatims`."""
    word, best = occurrence.word, occurrence.get_best_candidate()
    if best is None or not word.prefers_technical:
        return False
    return word.lexical.key == best.key + "s" and not best.key.endswith("s")


def is_british_spelling(occurrence: Occurrence) -> bool:
    """Any verb in -ize may be spelled with -ise, although a list may have only `daemonize`."""
    key, best = occurrence.word.lexical.key, occurrence.get_best_candidate()
    if best is None or best.key == key or "iz" not in best.key:
        return False
    return re.sub(_BRITISH_SUFFIX, "iz", key) == best.key


def is_compound_split(occurrence: Occurrence) -> bool:
    """People omit the space only between frequent words, so `webresults` is more likely a term."""
    best, vocabulary = occurrence.get_best_candidate(), occurrence.word.candidates.listed
    if (
        best is None
        or not best.is_split()
        or best.entry_id == best.second_entry_id
        or occurrence.word.is_near_term
    ):
        return False
    count = min(vocabulary.get_count(best.entry_id), vocabulary.get_count(best.second_entry_id))
    return count < _MIN_SPLIT_WORD_FREQUENCY * vocabulary.total_count


def is_derived_form(occurrence: Occurrence) -> bool:
    """`runned` is a form of `run`, however near it is to `ruined`. The same holds for `reprojection`."""
    features = occurrence.word.candidates.features
    difference, morphology = features.difference, features.morphology
    keeps_stem = difference.differs_in_doubling or difference.differs_in_ending or difference.is_anagram
    is_form = morphology.is_inflected or morphology.is_derived
    is_coincidence = (  # a typo of `quality` may look like a form of `quail`
        occurrence.vote.correct < _MAX_DERIVED_PROBABILITY
        and features.edit_count == 1
        and occurrence.word.lexical.length >= _MIN_DISTINCTIVE_LENGTH
    )
    return is_form and not (keeps_stem or is_coincidence or occurrence.error_rate.is_error_prone)


def is_stem_lost(occurrence: Occurrence) -> bool:
    """`sparsification` is built on `sparse`, and several edits turn it into a word of another family."""
    best, candidates = occurrence.get_best_candidate(), occurrence.word.candidates
    if best is None or best.edit_count < 2 or not candidates.listed.language.is_english:
        return False
    return word_parts.is_stem_replaced(occurrence.word.lexical.key, best.key, candidates.listed)


def is_half_of_compound(occurrence: Occurrence) -> bool:
    """The halves of `topsy-turvy` and `de-duped` are no words by themselves."""
    if not occurrence.context.is_hyphenated:
        return False
    before, after = occurrence.split_line(occurrence.segment.masked.text)
    return word_parts.is_bound(before, occurrence.word.lexical.key, after, occurrence.word.candidates.listed)


def is_paired_with_rare_word(occurrence: Occurrence) -> bool:
    """In `moules and frites`, one is a rare but real word, so the other probably is too."""
    if occurrence.line.unknown_count == 0 or occurrence.word.candidates.features.difference.is_anagram:
        return False
    before, after = occurrence.split_line(occurrence.segment.masked.text)
    for partner in word_parts.list_coordinated_words(before, after):
        if partner in occurrence.segment.word_counts and load_auxiliary_lists().get_flags(partner) & ~ENGLISH:
            return True
    return False


def is_possessive_lost(occurrence: Occurrence) -> bool:
    """The apostrophe after a plural possessive needs a replacement that ends in `s`."""
    best = occurrence.get_best_candidate()
    return occurrence.context.is_plural_possessive and best is not None and not best.word.endswith("s")
