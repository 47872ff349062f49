"""Detects real-word errors, such as `form` for `from`: each known word competes with its confusion set."""

import math
import re
from collections.abc import Iterator

from speller.checking.action import Action, Decision
from speller.checking.classifier import OccurrenceClassifier
from speller.checking.occurrence import OccurrenceVote
from speller.checking.policy import Policy
from speller.checking.thresholds import KNOWN_WORD_PROFILES
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_analyzer import SegmentAnalysis
from speller.checking.word_suggestions import SUGGESTION_COUNT
from speller.formats.lines import get_line_bounds
from speller.formats.span import SpanKind
from speller.kernels.network import Network
from speller.neural.confusion_sets import ConfusionSets
from speller.neural.known_words import KnownWord, KnownWordFinder, normalize_word
from speller.neural.masked_model import CandidateScore, MaskedModel, Slot
from speller.neural.real_word_scorer import (
    MIN_FILTER_LOG_ODDS,
    ConfusionFilter,
    add_real_word_features,
    create_word_slot,
    list_corrections,
    select_confusions,
    select_fixable_confusions,
)
from speller.results import Reason, Suggestion

_PROGRESS_STEP_CHARS = 8000
_MAX_LOG_ODDS = 30.0
_FOREIGN_WINDOW_CHARS = 80  # on each side
_MIN_FOREIGN_COUNT, _MIN_FOREIGN_FRACTION = 2, 0.2
_LETTERS = re.compile(r"[^\W\d_]+")


class RealWordDetector:
    """Decides on the known words of the segment of `analysis`. `strict` does not apply to them."""

    def __init__(
        self,
        classifier: OccurrenceClassifier,
        analysis: SegmentAnalysis,
        confusion_sets: ConfusionSets,
        confusion_filter: ConfusionFilter,
        network: Network,
    ) -> None:
        self.reportable_words: list[KnownWord] = []  # `create_fixable_slots` collects them
        self._classifier = classifier
        self._analysis = analysis
        self._filter = confusion_filter
        self._network = network
        self._finder = KnownWordFinder(analysis, confusion_sets)
        self._policy = Policy(False, classifier.policy.min_confidence)
        self._identifiers = _collect_identifier_words(analysis.segment)
        self._decisions: list[Decision] = []

    def create_fixable_slots(self, model: MaskedModel) -> Iterator[tuple[KnownWord, Slot]]:
        """Yield a slot for each word that the filter allows to be fixed, and report the progress."""
        text, reported_offset = self._analysis.segment.masked.text, 0
        foreign_words = {word.text for word in self._analysis.words.values() if word.is_foreign}
        for word in self._finder.find_words():
            log_odds = self._filter.score_confusions(self._finder, word)
            reportable = select_confusions(word, log_odds, MIN_FILTER_LOG_ODDS)
            if reportable and not _is_in_foreign_text(word, text, foreign_words):
                if fixable := select_fixable_confusions(model, word, log_odds):
                    yield create_word_slot(fixable)
                else:
                    self.reportable_words.append(reportable)
            if word.offset - reported_offset >= _PROGRESS_STEP_CHARS:
                model.report_progress(word.offset - reported_offset)
                reported_offset = word.offset
        model.report_progress(len(text) - reported_offset)

    def add_decision(self, word: KnownWord, scores: list[CandidateScore], max_action: Action) -> None:
        """Vote on `word` with the `scores` of its slot, and record an action of at most `max_action`."""
        is_identifier = normalize_word(word.text) in self._identifiers
        occurrence = self._classifier.create_known_occurrence(
            self._analysis, word.offset, word.text, is_identifier
        )
        occurrence.vote = vote = self._compute_vote(word, scores)
        action, reason = self._policy.decide(occurrence, KNOWN_WORD_PROFILES)
        if action > max_action:
            action, reason = max_action, Reason.UNSURE
        if action is not Action.SUPPRESS:
            suggestions = _list_suggestions(word, vote)
            self._decisions.append(
                Decision(word.offset, word.text, action, reason, suggestions, 0.0, vote.correct)
            )

    def select_decisions(self) -> list[Decision]:
        """Return only the strongest of adjacent decisions, since a typo makes its neighbors look wrong."""
        selected: list[Decision] = []
        for decision in sorted(self._decisions, key=lambda decision: decision.offset):
            if not selected or decision.offset > selected[-1].offset + len(selected[-1].word) + 1:
                selected.append(decision)
            else:
                selected[-1] = max(selected[-1], decision, key=lambda item: (item.action, -item.correct))
        return selected

    def _compute_vote(self, word: KnownWord, scores: list[CandidateScore]) -> OccurrenceVote:
        odds = []
        for index in range(len(word.confusions)):
            features = self._network.create_features()
            add_real_word_features(features, self._finder, word, scores, index)
            odds.append(math.exp(min(word.log_error_rate + self._network.evaluate(features), _MAX_LOG_ODDS)))
        return OccurrenceVote(odds, 0.0, 1.0)


def _list_suggestions(word: KnownWord, vote: OccurrenceVote) -> tuple[Suggestion, ...]:
    corrections = list_corrections(word)
    return tuple(
        Suggestion(corrections[index], word.confusions[index].edit_count, vote.probabilities[index])
        for index in vote.get_order()[:SUGGESTION_COUNT]
    )


def _collect_identifier_words(segment: TokenizedSegment) -> set[str]:
    """Return the lowercase words in the code of `segment`, if it is a whole document."""
    kinds = (SpanKind.CODE, SpanKind.PROGRAM) if segment.is_whole else ()
    ranges = [*segment.masked.get_ranges(kind) for kind in kinds]
    return {*_LETTERS.findall(segment.text[start:end].lower()) for start, end in ranges}


def _is_in_foreign_text(word: KnownWord, text: str, foreign_words: set[str]) -> bool:
    """Return whether `word` stands among `foreign_words` in `text`, and so only looks English."""
    start, end = get_line_bounds(text, word.offset, _FOREIGN_WINDOW_CHARS)
    tokens = text[start:end].split()
    foreign_count = sum(token.strip('.,;:!?()"“”') in foreign_words for token in tokens)
    return foreign_count >= _MIN_FOREIGN_COUNT and foreign_count / len(tokens) >= _MIN_FOREIGN_FRACTION
