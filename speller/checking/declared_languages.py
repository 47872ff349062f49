"""Matches the languages that a document declares, as a translation catalog does, to the dictionaries."""

import re

from speller.formats.span import LanguageRange
from speller.index.vocabulary import Vocabulary
from speller.ranking.multilingual import MultilingualVocabulary

_LOCALE_SEPARATOR = "[-_@]"


def resolve_languages(
    ranges: list[LanguageRange], vocabulary: Vocabulary
) -> tuple[list[tuple[int, int, int]], list[tuple[int, int]]]:
    """Return those of `ranges` that `vocabulary` can check, each with its language's index, and the rest."""
    vocabularies = vocabulary.vocabularies if isinstance(vocabulary, MultilingualVocabulary) else [vocabulary]
    available = [_split_locale(_get_locale(item)) for item in vocabularies]
    locales = {locale for _, _, locale in ranges}
    indexes = {locale: _find_locale(_split_locale(locale), available) for locale in locales}
    return (
        [(start, end, index) for start, end, locale in ranges if (index := indexes[locale]) is not None],
        [(start, end) for start, end, locale in ranges if indexes[locale] is None],
    )


def _find_locale(declared: list[str], available: list[list[str]]) -> int | None:
    """Return the index of the best of `available` for `declared`. `pt_PT` never matches `pt_BR`."""
    matches = [locale for locale in available if all(map(str.__eq__, locale, declared))]
    preferred = (declared, declared * 2)  # `pt` usually stands for `pt_PT`
    best = max(matches, key=lambda locale: locale in preferred, default=None)
    return None if best is None else available.index(best)


def _get_locale(vocabulary: Vocabulary) -> str:
    """Return the locale of `vocabulary`. A plain word list counts as English."""
    if vocabulary.language.hunspell is not None:
        return vocabulary.language.name
    is_british, is_american = vocabulary.contains_word("colour"), vocabulary.contains_word("color")
    return "en" if is_british == is_american else "en_GB" if is_british else "en_US"


def _split_locale(locale: str) -> list[str]:
    return re.split(_LOCALE_SEPARATOR, locale.lower())
