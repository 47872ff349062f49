"""Runs the checker's pipeline on labeled documents, and collects the inputs of each detector stage."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from speller.checking.action import Action
from speller.checking.classifier import OccurrenceClassifier
from speller.checking.context_scorer import compute_pmi_pair, compute_recurrence
from speller.checking.error_detector import (
    ErrorDetector,
    add_candidate_features,
    add_context_features,
    add_lexical_features,
)
from speller.checking.guards.position import is_valid_in_identifier
from speller.checking.occurrence import Occurrence, UnknownWord
from speller.checking.policy import Policy
from speller.checking.segment_tokenizer import SegmentTokenizer
from speller.checking.word_analyzer import SegmentAnalysis
from speller.checking.word_statistics import WordStatistics
from speller.ranking.suggester import Suggester
from training.datasets.document_sampler import DocumentGroup
from training.datasets.documents import AMBIGUOUS
from training.feature_matrix import FeatureMatrix

# The probability that a typo is labeled correct. The manuals in other languages have no labels.
LABELED_TEXT_LABEL_NOISE = 0.01
UNLABELED_TEXT_LABEL_NOISE = 0.12
RARE_LONG_WORD_LABEL_NOISE = 0.55
MAX_RARE_OCCURRENCE_LEVEL = 2

# The occurrences of one word in one document have a total weight of their count to the power of 1 minus this.
OCCURRENCE_DAMPING_EXPONENT = 0.75


class StageExamples:
    """The labeled inputs of one stage. Each attribute has one element or row for each example."""

    def __init__(self) -> None:
        self.features = FeatureMatrix()
        self.is_correct: list[bool] = []
        self.sample_weights: list[float] = []
        self.label_noise: list[float] = []

    def add_label(
        self, word: UnknownWord, correction: str | None, group: DocumentGroup, weight: float = 1
    ) -> None:
        """Label the last row of `features`, which describes `word`. A correct word has no `correction`."""
        self.is_correct.append(correction is None)
        self.sample_weights.append(0 if correction == AMBIGUOUS else group.weight * weight)
        self.label_noise.append(_estimate_label_noise(word, group))


class RerankingExample(NamedTuple):
    """The candidates of one typo in context. Each field has one element for each candidate."""

    probabilities: list[float]
    context_scores: list[tuple[float, float, float]]  # PMI with the previous and the next word; recurrence
    is_expected: list[bool]


class DetectorDataset:
    """The document groups of one language, tokenized once for all stages."""

    def __init__(self, suggester: Suggester, groups: Iterable[DocumentGroup]) -> None:
        self._suggester = suggester
        tokenizer = SegmentTokenizer(suggester.vocabulary)
        self._groups = [
            (group, [tokenizer.tokenize_text(document.text, document.syntax) for document in group.documents])
            for group in groups
        ]
        for group, segments in self._groups:
            for segment in segments:
                segment.is_whole = not group.is_stream

    def collect_lexical_examples(self, detector: ErrorDetector, examples: StageExamples) -> None:
        """Add each distinct unknown word of each document to `examples`."""
        for group, corrections, _, analysis in self._analyze_documents(detector):
            for text, word in analysis.words.items():
                examples.features.record_row(add_lexical_features, word)
                examples.add_label(word, corrections.get(text), group)

    def collect_candidate_examples(self, detector: ErrorDetector, examples: StageExamples) -> None:
        """Add the words that the lexical stage of `detector` does not prune to `examples`."""
        for group, corrections, _, analysis in self._analyze_documents(detector):
            for text, word in analysis.words.items():
                if not word.is_pruned:
                    examples.features.record_row(add_candidate_features, word)
                    examples.add_label(word, corrections.get(text), group)

    def collect_context_examples(
        self, detector: ErrorDetector, context: StageExamples, reranking: list[RerankingExample]
    ) -> None:
        """Add each occurrence that reaches the last stage of `detector` to `context` and `reranking`."""
        for group, corrections, classifier, analysis in self._analyze_documents(detector):
            occurrences = classifier.score_occurrences(analysis, Action.REPORT)
            occurrences = [item for item in occurrences if not is_valid_in_identifier(item)]
            counts = Counter(occurrence.word.text for occurrence in occurrences)
            for occurrence in occurrences:
                word, correction = occurrence.word, corrections.get(occurrence.word.text)
                context.features.record_row(add_context_features, occurrence)
                context.add_label(word, correction, group, counts[word.text] ** -OCCURRENCE_DAMPING_EXPONENT)
                if correction and (example := _create_reranking_example(occurrence, correction)):
                    reranking.append(example)

    def _analyze_documents(
        self, detector: ErrorDetector
    ) -> Iterator[tuple[DocumentGroup, Mapping[str, str], OccurrenceClassifier, SegmentAnalysis]]:
        """Yield each document's group and labels, with the classifier that analyzed it and the analysis."""
        # A classifier caches word features, so the groups that hide the auxiliary lists need their own.
        plain_classifier = OccurrenceClassifier(self._suggester, Policy(), detector)
        hiding_classifier = OccurrenceClassifier(self._suggester, Policy(), _ListHidingDetector(detector))
        for group, segments in self._groups:
            classifier, project = (
                hiding_classifier if group.hides_auxiliary_lists else plain_classifier,
                WordStatistics(),
            )
            for segment in segments if group.is_project else ():
                project.add(segment.statistics)
            for document, segment in zip(group.documents, segments, strict=True):
                yield (
                    group,
                    document.corrections,
                    classifier,
                    classifier.analyze_document(segment, project, Action.REPORT),
                )


class _ListHidingDetector(ErrorDetector):
    """Scores words with `detector` as if no auxiliary list contained them."""

    def __init__(self, detector: ErrorDetector) -> None:
        super().__init__()
        self._detector = detector

    def score_lexical(self, word: UnknownWord) -> float:
        word.lexical.clear_list_flags()
        return self._detector.score_lexical(word)

    def score_candidate(self, word: UnknownWord) -> float:
        return self._detector.score_candidate(word)

    def score_context(self, occurrence: Occurrence) -> float:
        return self._detector.score_context(occurrence)


def _estimate_label_noise(word: UnknownWord, group: DocumentGroup) -> float:
    """Return the probability that a typo like `word`, in a document of `group`, is labeled correct."""
    if not group.has_unlabeled_typos:
        return LABELED_TEXT_LABEL_NOISE
    lexical, candidates = word.lexical, word.candidates.features
    is_name = lexical.is_capitalized or lexical.is_uppercase or word.project.identifier_level > 0
    is_near = word.is_pruned or candidates.edit_count == 1  # a pruned word has no candidates
    is_attested = (
        lexical.is_in_any_list() or candidates.morphology.is_derived or candidates.morphology.is_inflected
    )
    is_rare_and_long = word.project.occurrence_level <= MAX_RARE_OCCURRENCE_LEVEL and lexical.log_length > 0
    is_likely_typo = is_near and is_rare_and_long and not (is_name or is_attested)
    return RARE_LONG_WORD_LABEL_NOISE if is_likely_typo else UNLABELED_TEXT_LABEL_NOISE


def _create_reranking_example(occurrence: Occurrence, correction: str) -> RerankingExample | None:
    """Return the candidates of `occurrence`, or None if `correction` is not among them."""
    candidates = occurrence.word.candidates
    is_expected = [candidate.word.lower() == correction.lower() for candidate in candidates.items]
    if not any(is_expected):
        return None
    scores = [
        (
            *compute_pmi_pair(candidates, index, occurrence.context),
            compute_recurrence(candidates, index, occurrence.nearby),
        )
        for index in range(len(is_expected))
    ]
    return RerankingExample(list(occurrence.word.probabilities), scores, is_expected)
