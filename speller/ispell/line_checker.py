"""Finds the unknown words of a line, and ranks their suggestions in its context."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from speller.checking.features.context_features import ContextFeatures
from speller.checking.masking import wrap_prose
from speller.checking.unknown_words import UnknownWordFinder
from speller.config.resolver import ResolvedConfig
from speller.engine import CheckerOptions, Engine, RankingOptions
from speller.models.loader import load_weights
from speller.results import Suggestion
lazy from speller.checking.checker import Checker

_SUGGESTION_COUNT = 5
_MAX_CACHED_WORDS = 10_000


class Miss(NamedTuple):
    """An unknown `word`, which is at `offset` in its line."""

    offset: int
    word: str
    suggestions: list[str]


class LineChecker:
    """Reports every unknown word, as ispell does.

    A client may find a word in a paragraph and then ask about it alone, so the context must not decide
    whether a word is reported.
    """

    def __init__(self, config: ResolvedConfig) -> None:
        self._engine = Engine(config, RankingOptions())
        self._ignore_patterns = config.ignore_patterns
        self._finder: UnknownWordFinder | None = None
        self._previous_weight, self._next_weight, *_ = load_weights("text").get_vector(
            "language_model_weights"
        )
        self._suggest = lru_cache(_MAX_CACHED_WORDS)(
            lambda word: self._engine.get_suggester().suggest(word, _SUGGESTION_COUNT)
        )

    @cached_property
    def _checker(self) -> Checker:
        return self._engine.create_checker(CheckerOptions(), self._ignore_patterns)

    def accept_word(self, word: str) -> None:
        """Treat `word` as correct from now on, or raise `SpellerError` if it is not a valid entry."""
        with self._engine.edit_learned_words() as learned_words:
            learned_words.learn_words({word: None})
        self._finder = None
        self._suggest.cache_clear()

    def list_unknown_words(self, chunks: Iterator[str], syntax: str) -> Iterator[str]:
        """Yield each occurrence of an unknown word in the text of `chunks`."""
        for segment in self._checker.tokenize(chunks, syntax, whole=True):
            for offset, word in zip(segment.unknown.offsets, segment.unknown.words, strict=True):
                yield _find_elision(segment.text, offset) + word

    def find_misses(self, line: str, syntax: str) -> list[Miss]:
        """Return the unknown words of `line`, in order."""
        if self._finder is None:
            self._finder = UnknownWordFinder(self._engine.get_suggester().vocabulary)
        if syntax == "text" and not self._ignore_patterns:  # nothing is masked
            unknown = self._finder.find_words(wrap_prose(line))
        else:
            unknown = self._checker.tokenize_text(line, syntax).unknown
        misses = []
        for offset, word in zip(unknown.offsets, unknown.words, strict=True):
            elision = _find_elision(line, offset)
            suggestions = [elision + entry for entry in self._rank_suggestions(line, offset, word)]
            misses.append(Miss(offset - len(elision), elision + word, suggestions))
        return misses

    def _rank_suggestions(self, line: str, offset: int, word: str) -> list[str]:
        """Return the suggestions for `word`, ordered by their fit with the words around `offset`."""
        vocabulary, suggestions = self._engine.get_suggester().vocabulary, self._suggest(word)
        if len(suggestions) > 1 and vocabulary.lookup_exact(word) is None:  # an alias stays first
            context = ContextFeatures(line, line, offset, word, vocabulary.language)
            suggestions = sorted(suggestions, key=partial(self._score_suggestion, context), reverse=True)
        return [suggestion.word for suggestion in suggestions]

    def _score_suggestion(self, context: ContextFeatures, suggestion: Suggestion) -> float:
        model, words = context.bigram_model, suggestion.word.lower().replace("’", "'").split()
        first_id, last_id = model.find_word_id(words[0]), model.find_word_id(words[-1])
        score = self._previous_weight * model.compute_pmi(context.previous_id, first_id)
        if context.next_id >= 0:
            score += self._next_weight * model.compute_pmi(last_id, context.next_id)
        return suggestion.confidence * math.exp(score)


def _find_elision(text: str, offset: int) -> str:
    """Return the `l'` of `l'ecole`, if `ecole` is at `offset`. To a client, they are one word."""
    if offset < 2 or text[offset - 1] not in "'’" or not text[offset - 2].isalpha():
        return ""
    start = offset - 2
    while start > 0 and text[start - 1].isalpha():
        start -= 1
    return text[start:offset]
