"""The second half of the pipeline: scores a segment's unknown words, and decides on each occurrence."""

import math
from typing import Final, Protocol, final

from mypy_extensions import i64

from speller.checking.action import Action, CorrectionSource, Decision
from speller.checking.context_scorer import reweight_candidates
from speller.checking.error_detector import ErrorDetector, TrainedDetector
from speller.checking.features.context_features import ContextFeatures
from speller.checking.features.error_rate_features import ErrorCounts, ErrorRateFeatures
from speller.checking.features.identifier_features import IdentifierFeatures
from speller.checking.features.line_features import LineFeatures
from speller.checking.features.nearby_text import NearbyText
from speller.checking.features.scaling import clamp
from speller.checking.guards.guard import Guard
from speller.checking.language_detection import LanguageDetector
from speller.checking.occurrence import Occurrence, OccurrenceVote, UnknownWord
from speller.checking.policy import Policy
from speller.checking.rule_based_detector import RuleBasedDetector
from speller.checking.surroundings.wrapped_lines import read_across_line_break
from speller.checking.thresholds import MAX_REPORT_LOG_ODDS
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_analyzer import SegmentAnalysis, WordAnalyzer
from speller.checking.word_statistics import WordStatistics
from speller.checking.word_suggestions import SUGGESTION_COUNT, list_suggestions
from speller.formats.span import SpanKind
from speller.models.loader import load_weights
from speller.ranking.suggester import Suggester
from speller.results import Reason

_MAX_LOG_ODDS: Final = 30.0


class Reranker(Protocol):
    """A replacement for `OccurrenceClassifier.classify`, which may revise votes and check known words."""

    def classify(
        self, classifier: OccurrenceClassifier, analysis: SegmentAnalysis, min_action: Action
    ) -> list[Decision]: ...


@final
class OccurrenceClassifier:
    """A `min_action` parameter is the weakest action that the caller needs. A stronger one saves work."""

    def __init__(self, suggester: Suggester, policy: Policy, detector: ErrorDetector | None = None) -> None:
        self.policy = policy
        self.language_detector = LanguageDetector(suggester.vocabulary)
        self.suggester = suggester
        self._vocabulary = suggester.vocabulary
        self._detector = detector or _create_detector(suggester)
        self._analyzer = WordAnalyzer(suggester.ranker, self._detector)

    def analyze_document(
        self, segment: TokenizedSegment, project: WordStatistics, min_action: Action
    ) -> SegmentAnalysis:
        return self.analyze_segment(segment, segment.statistics, project, ErrorCounts(), min_action)

    def analyze_segment(
        self,
        segment: TokenizedSegment,
        document: WordStatistics,
        project: WordStatistics,
        earlier_counts: ErrorCounts,
        min_action: Action,
    ) -> SegmentAnalysis:
        """Score each distinct unknown word. `earlier_counts` are those of the document's earlier segments."""
        analysis = SegmentAnalysis(segment, document, project, earlier_counts)
        min_action = self._apply_strict(min_action)
        if min_action is not Action.FIX:  # an identifier is never fixed
            for key in segment.identifiers.subtoken_keys:
                if key not in segment.word_counts:
                    self._analyzer.add_word(analysis, key, 0, min_action)
        for text, count in segment.word_counts.items():
            self._analyzer.add_word(analysis, text, count, min_action)
        if segment.updates_statistics:
            analysis.error_counts = earlier_counts.add(analysis.segment_error_counts)
        return analysis

    def classify(self, analysis: SegmentAnalysis, min_action: Action) -> list[Decision]:
        decisions: list[Decision] = []
        for offset, text, word, is_subtoken in self._locate_words(analysis, min_action):
            decision = self.decide(
                self._score_occurrence(analysis, offset, text, word, is_subtoken), min_action
            )
            if decision is not None:
                decisions.append(decision)
        return decisions

    def score_occurrences(self, analysis: SegmentAnalysis, min_action: Action) -> list[Occurrence]:
        """Return the occurrences that may reach `min_action`, each with its vote in context."""
        located = self._locate_words(analysis, min_action)
        return [
            self._score_occurrence(analysis, offset, text, word, is_subtoken)
            for offset, text, word, is_subtoken in located
        ]

    def decide(self, occurrence: Occurrence, min_action: Action) -> Decision | None:
        """Apply the policy, and return None if the action is weaker than `min_action`."""
        action, reason = self.policy.decide(occurrence)
        # The accepted subtokens of a program would outnumber the suppressed words of its prose.
        if action < min_action or (action is Action.SUPPRESS and occurrence.is_in_code):
            return None
        suggestions = list_suggestions(
            occurrence, self.suggester, 1 if min_action is Action.FIX else SUGGESTION_COUNT
        )
        vote = occurrence.vote
        if action is Action.FIX and not suggestions:
            action, reason = Action.REPORT, Reason.TOO_FAR
        return Decision(
            occurrence.offset, occurrence.text, action, reason, suggestions, vote.no_match, vote.correct
        )

    def find_position_guard(
        self, analysis: SegmentAnalysis, offset: int, text: str, word: UnknownWord
    ) -> Guard | None:
        """Return the guard against even a certain correction of `text`, which contains `word`."""
        line = self.language_detector.describe_line(analysis, offset, word)
        occurrence = self._create_occurrence(analysis, offset, text, word, line)
        return self.policy.find_guard(occurrence, CorrectionSource.DIALECT)

    def create_known_occurrence(
        self, analysis: SegmentAnalysis, offset: int, text: str, is_identifier: bool
    ) -> Occurrence:
        """Return an occurrence of a dictionary word, for a reranker to vote on and pass to the policy."""
        word = self._analyzer.create_word(analysis, text, 0)
        word.is_known = True
        word.lexical.clear_list_flags()
        word.document.identifier_level, word.project.identifier_level = i64(is_identifier), 0
        return self._create_occurrence(analysis, offset, text, word, LineFeatures(0, 0, 0, 0, 0))

    def _apply_strict(self, min_action: Action) -> Action:
        """A strict policy reports the words that would be suppressed, so it needs them all."""
        return Action.SUPPRESS if self.policy.strict and min_action is Action.REPORT else min_action

    def _locate_words(
        self, analysis: SegmentAnalysis, min_action: Action
    ) -> list[tuple[int, str, UnknownWord, bool]]:
        """Return the offset, text, word and `is_subtoken` of each occurrence that may reach `min_action`."""
        words = {
            text: word
            for text, word in analysis.words.items()
            if self._can_reach_action(analysis, word, min_action)
        }
        located: list[tuple[int, str, UnknownWord, bool]] = []
        if not words:
            return located
        unknown, identifiers = analysis.segment.unknown, analysis.segment.identifiers
        for index in range(len(unknown.offsets)):
            word = words.get(unknown.words[index])
            if word is not None:
                located.append((unknown.offsets[index], word.text, word, False))
        for index in range(len(identifiers.offsets) if min_action is not Action.FIX else 0):
            start = identifiers.offsets[index]
            for offset, text, key in identifiers.identifiers[index].checked_subtokens:
                word = words.get(key)
                if word is not None and analysis.segment.masked.get_kind(start + offset) is not None:
                    located.append((start + offset, text, word, True))
        return located

    def _can_reach_action(self, analysis: SegmentAnalysis, word: UnknownWord, min_action: Action) -> bool:
        if word.lexical.is_exact_match or self._apply_strict(min_action) is Action.SUPPRESS:
            return True
        if word.is_pruned:
            return False
        if min_action is Action.FIX:
            return word.is_fixable
        return word.log_odds <= MAX_REPORT_LOG_ODDS or _compute_error_rate(analysis, word).is_error_prone

    def _score_occurrence(
        self, analysis: SegmentAnalysis, offset: i64, text: str, word: UnknownWord, is_subtoken: bool
    ) -> Occurrence:
        line = self.language_detector.describe_line(analysis, offset, word)
        occurrence = self._create_occurrence(analysis, offset, text, word, line)
        if is_subtoken:
            occurrence.is_in_code = True  # even in a comment
            occurrence.identifier = identifier = IdentifierFeatures()
            identifier.describe_subtoken(analysis.segment.text, offset, text, self._vocabulary)
        if word.lexical.is_exact_match:
            occurrence.is_alias = self._vocabulary.lookup_alias(text) is not None
            occurrence.is_dialect_variant = self._vocabulary.find_dialect_variant(text) is not None
        odds = math.exp(clamp(self._detector.score_context(occurrence), -_MAX_LOG_ODDS, _MAX_LOG_ODDS))
        bigrams = occurrence.bigrams
        occurrence.vote = OccurrenceVote(bigrams.votes, bigrams.no_match_vote, odds * bigrams.total_vote)
        return occurrence

    def _create_occurrence(
        self, analysis: SegmentAnalysis, offset: i64, text: str, word: UnknownWord, line: LineFeatures
    ) -> Occurrence:
        segment, language, detector = analysis.segment, self._vocabulary.language, self._detector
        context = ContextFeatures(segment.text, segment.masked.text, offset, text, language)
        if context.starts_line and word.lexical.is_capitalized:
            context = read_across_line_break(segment, offset, text, language) or context
        nearby = NearbyText(segment.get_word_start_index(), offset)
        bigrams = reweight_candidates(word, context, nearby, detector)
        kind = segment.masked.get_kind(offset) or SpanKind.PROSE
        is_broken, error_rate = offset in segment.broken_offsets, _compute_error_rate(analysis, word)
        return Occurrence(
            word, segment, offset, text, kind, is_broken, context, line, error_rate, bigrams, nearby
        )


def _create_detector(suggester: Suggester) -> ErrorDetector:
    vocabulary = suggester.vocabulary
    if vocabulary.covers_language and suggester.ranker.is_trained:
        return TrainedDetector(load_weights("text" if vocabulary.language.is_english else "hunspell_text"))
    return RuleBasedDetector(vocabulary.covers_language)


def _compute_error_rate(analysis: SegmentAnalysis, word: UnknownWord) -> ErrorRateFeatures:
    """Return the document's error rate, without the contribution of `word`."""
    is_counted = word.is_typo and analysis.segment.updates_statistics
    own_count = word.get_distinct_count() if is_counted else 0.0
    return ErrorRateFeatures(analysis.error_counts, analysis.document.token_count, own_count)
