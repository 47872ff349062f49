"""The reranker that `--deep` passes to the checker."""

import heapq
from collections.abc import Iterable
from functools import partial

from speller.checking.action import Action, Decision
from speller.checking.classifier import OccurrenceClassifier
from speller.checking.occurrence import Occurrence
from speller.checking.tokenized_segment import TokenizedSegment
from speller.checking.word_analyzer import SegmentAnalysis
from speller.errors import SpellerError
from speller.languages.language import DictionaryKind
from speller.models.loader import load_weights
from speller.neural.candidate_reranker import CandidateReranker, UncertainOccurrence, create_occurrence_slots
from speller.neural.confusion_sets import ConfusionSets
from speller.neural.known_words import KnownWord
from speller.neural.masked_input import CorrectedContext
from speller.neural.masked_model import MaskedModel, Slot
from speller.neural.real_word_detector import RealWordDetector
from speller.neural.real_word_scorer import ConfusionFilter, create_word_slot
from speller.ranking.suggester import Suggester


class NeuralReranker:
    """Revises the votes on unknown words with `model`, and adds decisions on known words."""

    def __init__(self, suggester: Suggester, model: MaskedModel) -> None:
        if (
            suggester.vocabulary.language.kind is not DictionaryKind.ENGLISH
            or not suggester.ranker.is_trained
        ):
            raise SpellerError("--deep needs English word lists, and the default metric and weighting")
        weights = load_weights("deep")
        self._model = model
        self._candidate_reranker = CandidateReranker(suggester.vocabulary, weights)
        self._create_detector = partial(
            RealWordDetector,
            confusion_sets=ConfusionSets(suggester.ranker),
            confusion_filter=ConfusionFilter(weights),
            network=weights.get_network("real_word"),
        )

    def classify(
        self, classifier: OccurrenceClassifier, analysis: SegmentAnalysis, min_action: Action
    ) -> list[Decision]:
        """Return the decisions on the segment of `analysis` whose action is at least `min_action`.

        Nearby words are masked together. So that `check` and `fix` compute the same corrections, the words
        that can only be reported are scored separately.
        """
        occurrences = classifier.score_occurrences(analysis, Action.FIX)
        context = create_corrected_context(classifier, analysis.segment, occurrences)
        detector = self._create_detector(classifier, analysis)
        self._score_fixable_words(context, occurrences, detector)
        if min_action is not Action.FIX:
            offsets = {occurrence.offset for occurrence in occurrences}
            others = classifier.score_occurrences(analysis, min_action)
            occurrences += [occurrence for occurrence in others if occurrence.offset not in offsets]
            for word, scores in context.score_slots(
                self._model, map(create_word_slot, detector.reportable_words)
            ):
                detector.add_decision(word, scores, Action.REPORT)
        decisions = [classifier.decide(occurrence, min_action) for occurrence in occurrences]
        decisions += detector.select_decisions()
        return [decision for decision in decisions if decision and decision.action >= min_action]

    def _score_fixable_words(
        self, context: CorrectedContext, occurrences: list[Occurrence], detector: RealWordDetector
    ) -> None:
        """Rerank the unknown `occurrences` and give `detector` its scores, in one pass over the text."""
        slots: Iterable[tuple[UncertainOccurrence | KnownWord, Slot]] = heapq.merge(
            create_occurrence_slots(self._model, occurrences),
            detector.create_fixable_slots(self._model),
            key=lambda item: item[1].start,
        )
        for word, scores in context.score_slots(self._model, slots):
            if isinstance(word, KnownWord):
                detector.add_decision(word, scores, Action.FIX)
            else:
                self._candidate_reranker.rerank_occurrence(word.attach_scores(scores))


def create_corrected_context(
    classifier: OccurrenceClassifier, segment: TokenizedSegment, occurrences: list[Occurrence]
) -> CorrectedContext:
    """Return `segment` with the corrections of `occurrences` by their votes before reranking."""
    decisions = (classifier.decide(occurrence, Action.REPORT) for occurrence in occurrences)
    return CorrectedContext(segment, filter(None, decisions))
