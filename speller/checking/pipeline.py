"""Checks the tokenized segments of a document in one language."""

from collections.abc import Iterable, Iterator
from typing import final

from speller.checking.action import Action
from speller.checking.checked_segment import CheckedSegment
from speller.checking.classifier import OccurrenceClassifier, Reranker
from speller.checking.features.error_rate_features import ErrorCounts
from speller.checking.findings import create_checked_segment
from speller.checking.lookalikes import report_lookalikes
from speller.checking.repeated_words import find_repeated_words
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_joins import find_joinable_pairs
from speller.checking.word_statistics import WordStatistics


@final
class DocumentHistory:
    """The statistics and error counts of a document so far. A stream's lag until a segment updates them."""

    def __init__(self) -> None:
        self.statistics = WordStatistics()
        self.error_counts = ErrorCounts()
        self._pending_statistics = WordStatistics()
        self._pending_error_counts = ErrorCounts()

    def add_statistics(self, segment: TokenizedSegment) -> None:
        if segment.is_whole:
            self.statistics = segment.statistics
        elif not segment.updates_statistics:
            self._pending_statistics.add_segment(segment.statistics)
        else:
            self.statistics.add_segment(self._pending_statistics)
            self.statistics.add_segment(segment.statistics)
            self.statistics.drop_rare_words()
            self.error_counts = self.error_counts.add(self._pending_error_counts)
            self._pending_statistics, self._pending_error_counts = WordStatistics(), ErrorCounts()

    def add_error_counts(self, segment: TokenizedSegment, counts: ErrorCounts) -> None:
        if segment.updates_statistics:
            self.error_counts = self.error_counts.add(counts)
        else:
            self._pending_error_counts = self._pending_error_counts.add(counts)


@final
class Pipeline:
    """If `explain` is true, the results include the suppressed words."""

    def __init__(self, classifier: OccurrenceClassifier, reranker: Reranker | None, explain: bool) -> None:
        self._classifier = classifier
        self._reranker = reranker
        self._explain = explain

    def check_stream(
        self, segments: Iterable[TokenizedSegment], project: WordStatistics, corrections_only: bool
    ) -> Iterator[CheckedSegment]:
        history = DocumentHistory()
        for segment in segments:
            yield self.check_segment(segment, history, project, corrections_only)

    def check_segment(
        self,
        segment: TokenizedSegment,
        history: DocumentHistory,
        project: WordStatistics,
        corrections_only: bool,
    ) -> CheckedSegment:
        """Return the findings of `segment`, and add it to `history`."""
        classifier = self._classifier
        min_action = Action.SUPPRESS if self._explain else Action.FIX if corrections_only else Action.REPORT
        history.add_statistics(segment)
        analysis = classifier.analyze_segment(
            segment, history.statistics, project, history.error_counts, min_action
        )
        history.add_error_counts(segment, analysis.segment_error_counts)
        if classifier.language_detector.is_foreign_document(analysis):
            return CheckedSegment(segment.text, segment.start, [], is_foreign=True)
        if self._reranker is None:
            decisions = classifier.classify(analysis, min_action)
        else:
            decisions = self._reranker.classify(classifier, analysis, min_action)
        pairs = find_joinable_pairs(analysis, classifier.suggester.vocabulary)
        if pairs:
            from speller.checking.split_words import join_split_words  # mypyc makes a lazy import eager

            decisions = join_split_words(classifier, analysis, pairs, decisions, min_action)
        if segment.unknown.lookalikes and not corrections_only:
            decisions += report_lookalikes(segment)
        if classifier.policy.unsafe_fixes or not corrections_only:
            repeated_words = find_repeated_words(segment, classifier.policy.unsafe_fixes)
            decisions += [decision for decision in repeated_words if decision.action >= min_action]
        return create_checked_segment(segment, decisions)
