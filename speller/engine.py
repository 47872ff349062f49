"""Builds the suggester and the checkers of one configuration. `Speller` and `Workspace` both use it."""

import os
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple
lazy import copy
lazy import pickle

from speller.config.resolver import ResolvedConfig
from speller.errors import SpellerError
from speller.index.dictionary_set import DictionarySet
from speller.index.learned_words import LearnedWords
from speller.knn.protocols import Metric, Weighting
from speller.languages.registry import PLAIN, detect_language, get_language
from speller.ranking.factory import create_suggester, resolve_vote_options
from speller.ranking.suggester import Suggester
lazy from speller.checking.checker import Checker
lazy from speller.checking.policy import Policy
lazy from speller.neural import load_model
lazy from speller.neural.reranker import NeuralReranker

_VOCABULARY_LOCK = threading.RLock()
_MAX_POOLED_OPTIONS = 4  # bounds the memory of a caller that varies `min_confidence`


class RankingOptions(NamedTuple):
    """Replacements for parts of the trained vote. None keeps the trained part."""

    k: int | None = None
    metric: str | Metric | None = None
    weighting: str | Weighting | None = None


class CheckerOptions(NamedTuple):
    strict: bool = False  # also report probable names, acronyms and derived forms
    min_confidence: float | None = None  # of an automatic correction
    explain: bool = False  # also return the suppressed findings
    deep: bool = False  # also use a masked language model
    model: str | os.PathLike[str] | None = None  # the directory or hub name of that model; implies `deep`
    unsafe_fixes: bool = False  # also correct the prose in strings, and remove repeated words

    @property
    def uses_model(self) -> bool:
        return self.deep or self.model is not None


class Engine:
    """The dictionaries of `config`, and the suggester built from them. It is thread-safe and picklable."""

    def __init__(
        self, config: ResolvedConfig, ranking: RankingOptions, learned_words: LearnedWords | None = None
    ) -> None:
        try:
            self._vote_options = resolve_vote_options(*ranking)
        except ValueError as error:
            raise SpellerError(str(error)) from error
        names = (spec.dictionary for spec in config.dictionaries)
        language = get_language(config.language) if config.language else detect_language(names)
        if config.corpus is not None and not config.language and language is PLAIN:
            language = get_language(config.corpus.language_name)
        self._dictionaries = DictionarySet(config.dictionaries, config.words, language, config.corpus)
        if learned_words is not None:
            self._dictionaries.learned = learned_words
        self._suggester: Suggester | None = None
        self._idle_checkers: dict[CheckerOptions, list[Checker]] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_suggester": None, "_idle_checkers": {}}

    def fork(self) -> Engine:
        """Return an engine with the same indexes, and a copy of the learned words."""
        with _VOCABULARY_LOCK:
            engine = copy.copy(self)
            engine._dictionaries = self._dictionaries.fork()
        return engine

    @property
    def learned_words(self) -> LearnedWords:
        return self._dictionaries.learned

    @contextmanager
    def edit_learned_words(self) -> Iterator[LearnedWords]:
        """Provide the learned words for modification. The suggester is rebuilt on its next use."""
        with _VOCABULARY_LOCK:
            self._suggester = None
            yield self.learned_words

    def get_suggester(self) -> Suggester:
        """Return the suggester, building it on first use and after the learned words have changed."""
        if (suggester := self._suggester) is not None:
            return suggester
        with _VOCABULARY_LOCK:
            if self._suggester is None:
                vocabularies = self._dictionaries.create_vocabularies()
                self._suggester = create_suggester(vocabularies, self._vote_options)
            return self._suggester

    def acquire_checker(self, options: CheckerOptions) -> Checker:
        """Return a checker that no other thread is using. A released one is reused, with its caches."""
        try:
            return self._idle_checkers[options].pop()
        except LookupError:
            return self.create_checker(options, ())

    def release_checker(self, options: CheckerOptions, checker: Checker) -> None:
        if options not in self._idle_checkers and len(self._idle_checkers) >= _MAX_POOLED_OPTIONS:
            self._idle_checkers.clear()
        self._idle_checkers.setdefault(options, []).append(checker)

    def create_checker(self, options: CheckerOptions, ignore_patterns: Sequence[re.Pattern[str]]) -> Checker:
        policy = Policy(options.strict, validate_min_confidence(options.min_confidence), options.unsafe_fixes)
        create = partial(Checker, self.get_suggester, policy, options.explain, ignore_patterns)
        if not options.uses_model:
            return create(self.compute_cache_key)
        model = load_model(options.model)
        return create(
            lambda: (key := self.compute_cache_key()) and key + model.identity,
            partial(NeuralReranker, model=model),
        )

    def compute_cache_key(self) -> bytes | None:
        """Return bytes that identify the suggester, or None if it calls a function that could change."""
        return None if self._vote_options.metric or self._vote_options.weighting else pickle.dumps(self)


def validate_min_confidence(min_confidence: float | None) -> float | None:
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise SpellerError(f"min_confidence must be between 0 and 1, got {min_confidence}")
    return min_confidence
