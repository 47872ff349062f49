"""The entry point of checking. `SegmentTokenizer` finds unknown words, and `Pipeline` classifies them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from speller.checking.checked_segment import CheckedSegment
from speller.checking.policy import Policy
from speller.checking.segment_tokenizer import SegmentTokenizer
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_statistics import EMPTY_STATISTICS, WordStatistics
from speller.ranking.suggester import Suggester
from speller.results import Finding
lazy from speller.checking.classifier import OccurrenceClassifier, Reranker
lazy from speller.checking.features.word_features import is_non_english
lazy from speller.checking.multilingual import MultilingualPipeline
lazy from speller.checking.pipeline import Pipeline
lazy from speller.ranking.multilingual import MultilingualSuggester


class Checker:
    """Checks texts that arrive in chunks of any size. It caches tokens and votes, and is not thread-safe.

    With `whole=True`, a text is checked with the statistics of all of it. Otherwise each line is checked as
    soon as it arrives, with the statistics of the lines before it.
    """

    def __init__(
        self,
        get_suggester: Callable[[], Suggester],
        policy: Policy,
        explain: bool = False,
        ignore_patterns: Sequence[re.Pattern[str]] = (),
        get_identity: Callable[[], bytes | None] = lambda: None,
        create_reranker: Callable[[Suggester], Reranker] | None = None,
    ) -> None:
        """`get_suggester` returns the current suggester, which is replaced when a word is learned.

        `get_identity` returns bytes that change whenever the suggester's answers may, or None if it cannot.
        """
        self._get_suggester = get_suggester
        self._policy = policy
        self._explain = explain
        self._ignore_patterns = ignore_patterns
        self._get_identity = get_identity
        self._create_reranker = create_reranker
        self._suggester: Suggester | None = None
        self._tokenizer: SegmentTokenizer | None = None
        self._pipeline: Pipeline | MultilingualPipeline | None = None

    def findings(
        self, chunks: Iterable[str], syntax: str = "text", *, whole: bool = False
    ) -> Iterator[Finding]:
        """Yield the misspellings in the text of `chunks`, in order."""
        return (*result.findings for result in self.check_stream(self.tokenize(chunks, syntax, whole=whole)))

    def fixed(self, chunks: Iterable[str], syntax: str = "text", *, whole: bool = False) -> Iterator[str]:
        """Yield the text of `chunks`, with its clear misspellings corrected."""
        results = self.check_stream(self.tokenize(chunks, syntax, whole=whole), corrections_only=True)
        return map(CheckedSegment.apply_corrections, results)

    def fix_text(self, text: str, syntax: str = "text") -> str:
        """Return a whole `text` with its clear misspellings corrected."""
        return "".join(self.fixed([text], syntax, whole=True))

    def count_unknown_words(
        self, chunks: Iterable[str], syntax: str = "text", *, whole: bool = False
    ) -> Counter[str]:
        """Count the words of the prose that no dictionary has, without a vote."""
        counts = Counter[str]()
        for segment in self._get_tokenizer().tokenize_chunks(chunks, syntax, whole, with_statistics=False):
            counts.update(segment.word_counts)
        return counts

    def tokenize(
        self, chunks: Iterable[str], syntax: str = "text", *, whole: bool = False
    ) -> Iterator[TokenizedSegment]:
        return self._get_tokenizer().tokenize_chunks(chunks, syntax, whole)

    def tokenize_text(self, text: str, syntax: str = "text") -> TokenizedSegment:
        """Tokenize a whole document as one segment."""
        return self._get_tokenizer().tokenize_text(text, syntax)

    def tokenize_name(self, name: str) -> TokenizedSegment:
        """Tokenize the `name` of a file or directory, whose words are checked as identifiers."""
        return self._get_tokenizer().tokenize_name(name)

    def check_document(
        self,
        segment: TokenizedSegment,
        project: WordStatistics = EMPTY_STATISTICS,
        *,
        corrections_only: bool = False,
    ) -> CheckedSegment:
        """Check a document that is one `segment`."""
        return next(self.check_stream([segment], project, corrections_only=corrections_only))

    def check_stream(
        self,
        segments: Iterable[TokenizedSegment],
        project: WordStatistics = EMPTY_STATISTICS,
        *,
        corrections_only: bool = False,
    ) -> Iterator[CheckedSegment]:
        """Check the `segments` of one document, with the statistics of its `project`.

        `corrections_only` is faster: it omits the findings that have no correction, and all but the best
        suggestion of the others.
        """
        return self._get_pipeline().check_stream(segments, project, corrections_only)

    def get_cache_keys(self) -> tuple[bytes, bytes] | None:
        """Return what a text's statistics depend on, and what its findings also depend on, if it is known."""
        identity = self._get_identity()
        if identity is None:
            return None
        patterns = [(pattern.pattern, pattern.flags) for pattern in self._ignore_patterns]
        options = (self._policy.strict, self._policy.min_confidence, self._policy.unsafe_fixes, self._explain)
        return identity + repr(patterns).encode(), repr(options).encode()

    def _refresh_suggester(self) -> Suggester:
        suggester = self._get_suggester()
        if suggester is not self._suggester:
            self._suggester, self._tokenizer, self._pipeline = suggester, None, None
        return suggester

    def _get_tokenizer(self) -> SegmentTokenizer:
        suggester = self._refresh_suggester()
        if self._tokenizer is None:
            self._tokenizer = SegmentTokenizer(suggester.vocabulary, self._ignore_patterns)
        return self._tokenizer

    def _get_pipeline(self) -> Pipeline | MultilingualPipeline:
        suggester = self._refresh_suggester()
        if self._pipeline is None:
            if isinstance(suggester, MultilingualSuggester):
                self._pipeline = self._create_multilingual_pipeline(suggester.suggesters)
            else:
                self._pipeline = self._create_pipeline(suggester, may_rerank=True)
        return self._pipeline

    def _create_multilingual_pipeline(self, suggesters: Sequence[Suggester]) -> MultilingualPipeline:
        pipelines = [  # the reranker's language model reads only English
            self._create_pipeline(suggester, not is_non_english(suggester.vocabulary))
            for suggester in suggesters
        ]
        return MultilingualPipeline(
            [suggester.vocabulary for suggester in suggesters], pipelines, self._explain
        )

    def _create_pipeline(self, suggester: Suggester, may_rerank: bool) -> Pipeline:
        reranker = self._create_reranker(suggester) if self._create_reranker and may_rerank else None
        return Pipeline(OccurrenceClassifier(suggester, self._policy), reranker, self._explain)
