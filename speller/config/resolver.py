"""Merges the caller's overrides, the project's settings and the personal list into one configuration."""

import re
from typing import NamedTuple

from speller.config.personal_words import get_personal_list_path
from speller.config.project_config import ProjectConfig
from speller.languages.language import DictionaryKind
from speller.languages.registry import detect_language, get_language
from speller.wordlists.bundled import DEFAULT_DICTIONARY
from speller.wordlists.loader import DictionarySpec
lazy from speller.index.corpus import Corpus

type WordCounts = frozendict[str, float | None]  # None is the default count


class ConfigOverrides(NamedTuple):
    """Command-line options or library arguments, which take precedence over the stored settings."""

    dictionaries: tuple[DictionarySpec, ...] | None = None  # replace the project's dictionaries
    added_dictionaries: tuple[DictionarySpec, ...] = ()
    words: WordCounts = frozendict()  # added to the project's words
    language: str | None = None
    use_personal_list: bool = True
    use_project_words: bool = True
    corpus: Corpus | None = None  # replaces the project's dictionaries, and joins any others


class ResolvedConfig(NamedTuple):
    """The vocabulary and ignore patterns of a checker. Files with equal configurations share a checker."""

    dictionaries: tuple[DictionarySpec, ...]
    words: WordCounts = frozendict()
    language: str | None = None  # None infers it from `dictionaries`
    ignore_patterns: tuple[re.Pattern[str], ...] = ()
    corpus: Corpus | None = None


def resolve_config(overrides: ConfigOverrides, project: ProjectConfig, *, is_prose: bool) -> ResolvedConfig:
    """Apply `overrides` to `project`.

    `is_prose` is true when text is checked, and false when single entries are looked up. Custom words are
    left out of a lookup in a list that is not a general dictionary, such as a list of cities.
    """
    dictionaries, language_name = overrides.dictionaries, overrides.language
    if overrides.corpus is not None:
        dictionaries = dictionaries or ()
    elif dictionaries is None:
        dictionaries = tuple(map(DictionarySpec, project.dictionaries or [DEFAULT_DICTIONARY]))
        language_name = language_name or project.language  # it describes only the project's dictionaries
    names = (spec.dictionary for spec in dictionaries)
    language = get_language(language_name) if language_name else detect_language(names)
    allows_custom_words = (
        is_prose or language.kind is not DictionaryKind.PLAIN or overrides.corpus is not None
    )

    words: tuple[str, ...] = ()
    word_lists = []
    if overrides.use_project_words and (overrides.dictionaries is None or allows_custom_words):
        words, word_lists = project.words, list(project.word_lists)
    if overrides.use_personal_list and allows_custom_words and get_personal_list_path().exists():
        word_lists.append(get_personal_list_path())
    custom_dictionaries = (DictionarySpec(path, may_be_empty=True) for path in word_lists)
    return ResolvedConfig(
        corpus=overrides.corpus,
        dictionaries=(*(dictionaries or ()), *overrides.added_dictionaries, *custom_dictionaries),
        words=frozendict(dict.fromkeys(words) | dict(overrides.words)),
        language=language_name,
        ignore_patterns=project.ignore_patterns,
    )
