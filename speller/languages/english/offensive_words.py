"""English words that are known when typed, but never suggested."""

import re

from speller.languages.english.morphology import add_suffix
from speller.wordlists.bundled import ENGLISH_DIRECTORY
from speller.wordlists.loader import get_bundled_source, read_wordlist

OFFENSIVE_WORDS_PATH = ENGLISH_DIRECTORY / "offensive.txt"
_MIN_VARIED_LENGTH = 5  # a shorter word that loses a letter is usually a harmless word


def list_offensive_words() -> set[str]:
    """Return the listed words, their variant spellings, and the inflections of both."""
    words = read_wordlist([get_bundled_source(OFFENSIVE_WORDS_PATH)]).entries
    return {*_list_inflections(spelling) for word in words for spelling in _list_spellings(word)}


def _list_spellings(word: str) -> set[str]:
    if len(word) < _MIN_VARIED_LENGTH:
        return {word}
    forms = word, re.sub(r"([^aeiou])\1", r"\1", word)
    return {
        re.sub(r"(?<=[^aeiou])(?:y|ie|ey)$", ending, form) for form in forms for ending in ("y", "ie", "ey")
    }


def _list_inflections(word: str) -> list[str]:
    forms = [word, *(add_suffix(word, suffix) for suffix in ("s", "ed", "ing", "ish"))]
    if word.endswith("y"):  # an adjective or a noun
        forms += [word + "s", *(add_suffix(word, suffix) for suffix in ("er", "est", "ness"))]
    return forms
