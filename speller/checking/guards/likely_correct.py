"""Guards for the words that the vote accepts. They differ only in the reason, its most likely cause."""

from speller.checking.occurrence import Occurrence


def is_correct_identifier(occurrence: Occurrence) -> bool:
    return occurrence.is_likely_correct and (occurrence.is_in_code or occurrence.word.is_identifier())


def is_correct_acronym(occurrence: Occurrence) -> bool:
    return occurrence.is_likely_correct and occurrence.word.lexical.is_uppercase


def is_correct_name(occurrence: Occurrence) -> bool:
    return occurrence.is_likely_correct and occurrence.word.lexical.is_capitalized


def is_correct_listed_word(occurrence: Occurrence) -> bool:
    lexical = occurrence.word.lexical
    return occurrence.is_likely_correct and (
        lexical.is_rare
        or lexical.is_jargon
        or lexical.is_term
        or lexical.is_name
        or lexical.is_singular_listed
    )


def is_correct_frequent_word(occurrence: Occurrence) -> bool:
    word = occurrence.word
    return occurrence.is_likely_correct and (
        word.document.occurrence_count > 1 or word.project.document_level > 1
    )


def is_likely_correct(occurrence: Occurrence) -> bool:
    return occurrence.is_likely_correct
