"""Finds the language that a name or a dictionary stands for."""

from collections.abc import Iterable

from speller.errors import SpellerError
from speller.languages.english.rules import English
from speller.languages.language import Language
from speller.wordlists.bundled import BUNDLED_LISTS
from speller.wordlists.loader import DictionaryName, find_hunspell_file, suggest_closest_name
lazy from speller.languages.hunspell.language import load_hunspell_language

LANGUAGES = frozendict({language.name: language for language in (English(), Language())})
PLAIN = LANGUAGES["plain"]


def get_language(name: str) -> Language:
    if name not in LANGUAGES:
        raise SpellerError(f"unknown language {name!r}; {suggest_closest_name(name, LANGUAGES)}")
    return LANGUAGES[name]


def detect_language(dictionaries: Iterable[DictionaryName]) -> Language:
    """Return the language of the first of `dictionaries` that has one. The other lists share it."""
    for dictionary in dictionaries:
        if dictionary in BUNDLED_LISTS and BUNDLED_LISTS[dictionary].language != PLAIN.name:
            return LANGUAGES[BUNDLED_LISTS[dictionary].language]
        if path := find_hunspell_file(dictionary):
            return load_hunspell_language(path)
    return PLAIN
