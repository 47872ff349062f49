"""`Speller`, the entry point of the library."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from functools import cached_property, partial
from itertools import filterfalse
from os import PathLike
from typing import Any, Self, TypedDict, Unpack, cast

from speller.config.resolver import ConfigOverrides, ResolvedConfig, WordCounts, resolve_config
from speller.engine import CheckerOptions, Engine, RankingOptions, validate_min_confidence
from speller.errors import SpellerError
from speller.kernels.normalization import normalize_text
from speller.knn.protocols import Metric, Weighting
from speller.ranking.suggester import normalize_query
from speller.results import Finding, Match, Suggestion, Voter
from speller.wordlists.bundled import DEFAULT_DICTIONARY
from speller.wordlists.loader import DictionaryName, DictionarySpec
lazy from speller.checking.checker import Checker
lazy from speller.config.project_config import find_project_config
lazy from speller.index.corpus import Corpus
lazy from speller.tables.cells import convert_cells_to_text
lazy from speller.workspace.options import WorkspaceOptions
lazy from speller.workspace.workspace import Workspace

type _Words = Iterable[str] | Mapping[str, float | None]
type _Model = str | PathLike[str] | None


class SpellerOptions(TypedDict, total=False):
    """The keyword arguments of every constructor. The first three replace parts of the trained vote."""

    k: int | None
    metric: str | Metric | None
    weighting: str | Weighting | None
    min_confidence: float | None  # the default threshold of `correct` and `match`
    language: str | None  # by default, the language of the dictionaries


class Speller:
    """Corrects words and text against `dictionaries`: bundled names, Hunspell names or word list paths.

    A Speller is thread-safe, and its pickle is small. In the text methods, `deep` adds a masked language
    model, and `model`, which implies `deep`, gives that model's directory or hub name.
    """

    def __init__(
        self, *dictionaries: DictionaryName, encoding: str = "utf-8", **options: Unpack[SpellerOptions]
    ) -> None:
        specs = [DictionarySpec(name, encoding) for name in dictionaries or [DEFAULT_DICTIONARY]]
        self._initialize(specs, (), None, **options)
        if not dictionaries:  # `check_paths` then uses each project's dictionaries, as the command does
            self._overrides = ConfigOverrides(language=options.get("language"))

    @classmethod
    def from_words(cls, words: _Words, **options: Unpack[SpellerOptions]) -> Self:
        """Return a speller of `words` only. A mapping gives the count of each word."""
        return cls.from_requests([], words, **options)

    @classmethod
    def from_texts(
        cls, texts: Iterable[str], *dictionaries: DictionaryName, **options: Unpack[SpellerOptions]
    ) -> Self:
        """Return a speller of the words, counts and bigrams in `texts`, and of any `dictionaries`."""
        _reject_single_value("texts", texts)
        return cls.from_requests(dictionaries, corpus=Corpus.from_texts(texts), **options)

    @classmethod
    def from_settings(cls, folder: str | PathLike[str] = ".", **options: Unpack[SpellerOptions]) -> Self:
        """Return the speller that `speller check` uses in the directory `folder`, with the personal list."""
        overrides = ConfigOverrides(language=options.get("language"))
        config = resolve_config(overrides, find_project_config(folder), is_prose=True)
        options["language"] = config.language
        speller = cls.from_requests(config.dictionaries, config.words, **options)
        speller._overrides = overrides
        return speller

    @classmethod
    def from_requests(
        cls,
        requests: Iterable[DictionaryName | DictionarySpec],
        words: _Words = (),
        *,
        corpus: Corpus | None = None,
        **options: Unpack[SpellerOptions],
    ) -> Self:
        """Return a speller of `words` and the dictionaries `requests`: names, paths or `DictionarySpec`s."""
        _reject_single_value("requests", requests)
        specs = [item if isinstance(item, DictionarySpec) else DictionarySpec(item) for item in requests]
        speller = cls.__new__(cls)
        speller._initialize(specs, words, corpus, **options)
        return speller

    def _initialize(
        self,
        specs: Sequence[DictionarySpec],
        words: _Words,
        corpus: Corpus | None,
        k: int | None = None,
        metric: str | Metric | None = None,
        weighting: str | Weighting | None = None,
        min_confidence: float | None = None,
        language: str | None = None,
    ) -> None:
        words = list(words) if isinstance(words, Iterator) else words
        counts = _convert_to_counts(words)
        # The rows that `Match.position` refers to. The keys of `counts` lack the repeated ones.
        self._rows = () if specs else tuple(counts if len(counts) == len(cast(Sized, words)) else words)
        self._min_confidence = validate_min_confidence(min_confidence)
        self._ranking = RankingOptions(k, metric, weighting)
        self._engine = Engine(ResolvedConfig(tuple(specs), counts, language, corpus=corpus), self._ranking)
        self._overrides = ConfigOverrides(tuple(specs), words=counts, language=language, corpus=corpus)

    def __copy__(self) -> Self:
        """Return a Speller that shares the indexes, and learns and forgets independently."""
        speller = type(self).__new__(type(self))
        vars(speller).update(vars(self), _engine=self._engine.fork())
        return speller

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._engine.get_suggester().vocabulary.contains_word(word)

    def learn(self, word: str, count: float | None = None) -> None:
        """Add `word`, with the frequency `count`, to this Speller only."""
        with self._engine.edit_learned_words() as learned_words:
            learned_words.learn_words({word: count})

    def learn_many(self, words: _Words) -> None:
        """Add all of `words` or, if one is invalid, none. A mapping gives their counts."""
        with self._engine.edit_learned_words() as learned_words:
            learned_words.learn_words(_convert_to_counts(words))
        self._engine.get_suggester()  # so that the next query does not wait for the index

    def forget(self, word: str) -> None:
        """Make `word` unknown and never suggested, in this Speller only, whichever list holds it."""
        with self._engine.edit_learned_words() as learned_words:
            learned_words.forget_word(word)

    def alias(self, typed: str, meant: str) -> None:
        """Correct `typed`, and its misspellings, to `meant`, in this Speller only."""
        with self._engine.edit_learned_words() as learned_words:
            learned_words.replace_alias(typed, meant)

    def suggest(self, word: str, n: int = 5) -> list[Suggestion]:
        """Return at most `n` suggestions for `word`, best first. A known word is its own first suggestion."""
        return self._engine.get_suggester().suggest(word, _validate_suggestion_count(n))

    def suggest_many(self, words: Iterable[str], n: int = 5) -> list[list[Suggestion]]:
        suggester, words = self._engine.get_suggester(), _list_queries(words)
        suggester.ranker.prepare_votes(
            filter(None, map(normalize_query, words)), _validate_suggestion_count(n)
        )
        return [*map(list, _map_distinct(suggester.suggest, words, n))]

    def correct(self, word: str, *, min_confidence: float | None = None) -> str | None:
        """Return the best entry for `word`, or None if its confidence is below `min_confidence`."""
        return self._engine.get_suggester().correct(word, self._resolve_threshold(min_confidence))

    def correct_many(self, words: Iterable[str], *, min_confidence: float | None = None) -> list[str | None]:
        suggester, words = self._engine.get_suggester(), _list_queries(words)
        queries = filter(None, map(normalize_query, words))
        suggester.ranker.prepare_votes(filterfalse(suggester.lookup_exact, queries), 1)
        return _map_distinct(suggester.correct, words, self._resolve_threshold(min_confidence))

    def match(self, name: Any, *, min_confidence: float | None = None, with_runner_up: bool = True) -> Match:
        """Like `correct`, but return the entry as it is listed, its confidence and the runner-up.

        If `with_runner_up` is false, an accepted match has no runner-up, which saves a wider search.
        """
        (text,) = convert_cells_to_text([name])
        return self._match_text(text, self._resolve_threshold(min_confidence), with_runner_up)

    def match_many(
        self, names: Iterable[Any], *, min_confidence: float | None = None, with_runner_up: bool = True
    ) -> list[Match]:
        """Match each of `names`, which may be a pandas or Polars column with missing values."""
        match = partial(self._match_text, with_runner_up=with_runner_up)
        return _map_distinct(match, convert_cells_to_text(names), self._resolve_threshold(min_confidence))

    def explain(self, word: str) -> list[Voter]:
        """Return the voters on `word`, in descending order of `share`."""
        return self._engine.get_suggester().explain(word)

    def check(
        self,
        text: str,
        *,
        syntax: str = "text",
        strict: bool = False,
        deep: bool = False,
        model: _Model = None,
    ) -> list[Finding]:
        """Return the misspellings in `text`. `strict` adds probable names, acronyms and derived forms."""
        options = CheckerOptions(strict, None, False, deep, model)
        checker = self._engine.acquire_checker(options)
        findings = list(checker.findings([text], syntax, whole=True))
        self._engine.release_checker(options, checker)
        return findings

    def fix(
        self,
        text: str,
        *,
        syntax: str = "text",
        min_confidence: float | None = None,
        deep: bool = False,
        model: _Model = None,
    ) -> str:
        """Return `text` with the corrections that reach `min_confidence`, and otherwise unchanged."""
        options = CheckerOptions(False, min_confidence, False, deep, model)
        checker = self._engine.acquire_checker(options)
        fixed_text = checker.fix_text(text, syntax)
        self._engine.release_checker(options, checker)
        return fixed_text

    def check_paths(
        self,
        paths: Iterable[str | PathLike[str]],
        *,
        strict: bool = False,
        isolated: bool = False,
        syntax: str | None = None,
        encoding: str = "utf-8",
        deep: bool = False,
        model: _Model = None,
    ) -> list[Finding]:
        """Return the findings of `speller check paths`. This Speller's own dictionaries act as its `-d`."""
        _reject_single_value("paths", paths)
        checker_options = CheckerOptions(strict, deep=deep, model=model)
        options = WorkspaceOptions(
            self._overrides, self._ranking, checker_options, encoding, isolated, syntax
        )
        return list(Workspace(options, self._engine.learned_words).check_paths(paths))

    def checker(
        self,
        *,
        strict: bool = False,
        min_confidence: float | None = None,
        explain: bool = False,
        ignore: Sequence[re.Pattern[str]] = (),
        deep: bool = False,
        model: _Model = None,
    ) -> Checker:
        """Return a checker for streams, which skips the matches of `ignore`. It is not thread-safe."""
        return self._engine.create_checker(
            CheckerOptions(strict, min_confidence, explain, deep, model), ignore
        )

    @cached_property
    def _positions(self) -> dict[str | None, int]:
        return {normalize_text(word): position for position, word in reversed(list(enumerate(self._rows)))}

    def _match_text(self, text: str, min_confidence: float | None, with_runner_up: bool) -> Match:
        match = self._engine.get_suggester().match(text, min_confidence, with_runner_up)
        return match.with_position(self._positions.get(match.entry)) if self._rows else match

    def _resolve_threshold(self, min_confidence: float | None) -> float | None:
        return self._min_confidence if min_confidence is None else validate_min_confidence(min_confidence)


def _list_queries(words: Iterable[str]) -> list[str]:
    _reject_single_value("words", words)
    return list(words)


def _map_distinct[Option, Result](
    function: Callable[[str, Option], Result], words: Sequence[str], option: Option
) -> list[Result]:
    """Return `function(word, option)` for each of `words`, calling it once for each distinct word."""
    results = {word: function(word, option) for word in dict.fromkeys(words)}
    return [results[word] for word in words]


def _convert_to_counts(words: Any) -> WordCounts:
    """Return the count of each of `words`: an iterable, a mapping, or a pandas series of counts."""
    _reject_single_value("words", words)
    if hasattr(words, "columns"):
        raise TypeError("words must be one column, got a data frame; select the column of entries")
    is_series_of_counts = (
        hasattr(words, "value_counts") and hasattr(words, "items") and words.dtype.kind in "iuf"
    )
    return (
        frozendict(words.items())
        if isinstance(words, Mapping) or is_series_of_counts
        else frozendict.fromkeys(words)
    )


def _validate_suggestion_count(n: int) -> int:
    if n < 1:
        raise SpellerError(f"n must be at least 1, got {n}")
    return n


def _reject_single_value(parameter: str, value: object) -> None:
    """Raise TypeError for a single value, which iteration would split into characters or fields."""
    if isinstance(value, str | PathLike | DictionarySpec):
        raise TypeError(
            f"{parameter} must be an iterable, got a single {type(value).__name__}; put it in a list"
        )
