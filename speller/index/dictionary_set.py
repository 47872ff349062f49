"""The dictionaries that a Speller was given, and the words that it has learned."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
lazy import copy

from speller.errors import SpellerError
from speller.index.dictionary_index import DictionaryIndex
from speller.index.learned_words import LearnedWords
from speller.index.loader import create_index, load_index
from speller.index.vocabulary import Vocabulary
from speller.languages.language import DictionaryKind, Language
from speller.languages.registry import detect_language
from speller.wordlists.bundled import BUNDLED_LISTS, ENGLISH_DIRECTORY
from speller.wordlists.loader import (
    DictionarySpec,
    WordListSource,
    find_hunspell_file,
    read_wordlist,
    resolve_sources,
)
lazy from speller.index.corpus import Corpus
lazy from speller.index.hunspell_index import load_hunspell_index

MIN_CACHED_BYTES = 64_000  # a smaller list is indexed in milliseconds


class DictionarySet:
    """Each Hunspell dictionary has a language of its own, and `language` is that of the other lists.

    A pickle holds the small lists whole. It holds only the name or path of a large list, and its digest.
    """

    def __init__(
        self,
        specs: Sequence[DictionarySpec],
        words: Iterable[str],
        language: Language,
        corpus: Corpus | None = None,
    ) -> None:
        self.learned = LearnedWords()
        self._corpus = corpus
        self._languages = _detect_languages(specs, language)
        self._digests: dict[DictionarySpec, bytes] = {}
        small_sources: list[WordListSource] = []
        large_sources: list[WordListSource] = []
        for spec in specs:
            if find_hunspell_file(spec.dictionary):
                continue
            sources = resolve_sources(*spec)
            if spec.dictionary not in BUNDLED_LISTS:
                spec = spec._replace(dictionary=Path(spec.dictionary).absolute())
            if _is_small(sources[0]):
                small_sources += sources
            elif spec not in self._digests:
                self._digests[spec] = _compute_digest(sources)
                large_sources += sources
        self._small_lists = read_wordlist(small_sources)
        for word in words:
            self._small_lists.add(word, words[word] if isinstance(words, Mapping) else None)
        self._indexes = [self._load_indexes(large_sources, language) for language in self._languages]
        if not self._indexes[0]:
            raise SpellerError("the list of words is empty")

    @property
    def is_multilingual(self) -> bool:
        return len(self._languages) > 1

    def create_vocabularies(self) -> list[Vocabulary]:
        """Return one vocabulary for each language. A list that has no language is in all of them."""
        learned, forgotten = self.learned.create_indexes(), dict(self.learned.forgotten)
        pairs = zip(self._indexes, self._languages, strict=True)
        return [
            Vocabulary(indexes + learned, language, self._corpus, forgotten) for indexes, language in pairs
        ]

    def fork(self) -> DictionarySet:
        """Return a set with the same indexes, and a copy of the learned words."""
        dictionaries = DictionarySet.__new__(DictionarySet)
        vars(dictionaries).update(vars(self), learned=copy.deepcopy(self.learned))
        return dictionaries

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_indexes"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        large_sources = []
        for spec, digest in self._digests.items():
            sources = resolve_sources(*spec)
            if _compute_digest(sources) != digest:
                raise SpellerError(f"{spec.dictionary}: the list has changed since this Speller was created")
            large_sources += sources
        self._indexes = [self._load_indexes(large_sources, language) for language in self._languages]

    def _load_indexes(self, large_sources: list[WordListSource], language: Language) -> list[DictionaryIndex]:
        indexes: list[DictionaryIndex] = []
        if language.hunspell is not None:
            indexes.append(load_hunspell_index(language.hunspell).verified_words)
            large_sources = [
                source for source in large_sources if Path(source.name).parent != ENGLISH_DIRECTORY
            ]
        # Lists can share a file. Its digest stands for its content, which is too long to hash again.
        distinct_sources = {source._replace(content=b""): source for source in large_sources}
        if distinct_sources:
            indexes.append(load_index(list(distinct_sources.values())))
        if self._corpus is not None:
            indexes.append(self._corpus.index)
        if self._small_lists:
            indexes.append(create_index(self._small_lists))
        return indexes


def _detect_languages(specs: Sequence[DictionarySpec], default: Language) -> list[Language]:
    languages: dict[object, Language] = {}
    for spec in specs:
        if path := find_hunspell_file(spec.dictionary):
            languages[path.resolve()] = detect_language([path])
        elif not spec.may_be_empty:
            language = (
                detect_language([spec.dictionary]) if default.kind is DictionaryKind.HUNSPELL else default
            )
            if language.kind is not DictionaryKind.PLAIN:
                languages[language.name] = language
    return list(languages.values()) or [default]


def _is_small(source: WordListSource) -> bool:
    """The bundled English lists share one index, even if they are given by path."""
    if source.content is None or len(source.content) >= MIN_CACHED_BYTES:
        return False
    return Path(source.name).resolve().parent != ENGLISH_DIRECTORY.resolve()


def _compute_digest(sources: list[WordListSource]) -> bytes:
    return b"".join(source.digest for source in sources if source.content is not None)
