"""Trains `deep.json`: the two stages of the real-word error detector, and the reranker of unknown words."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from speller.checking.action import Action
from speller.checking.classifier import OccurrenceClassifier
from speller.checking.policy import Policy
from speller.checking.segment_tokenizer import SegmentTokenizer
from speller.checking.word_analyzer import SegmentAnalysis
from speller.checking.word_statistics import WordStatistics
from speller.formats.detection import detect_syntax
from speller.index.vocabulary import Vocabulary
from speller.neural import load_model
from speller.neural.candidate_reranker import create_occurrence_slots
from speller.neural.confusion_sets import ConfusionSets
from speller.neural.known_words import KnownWord, KnownWordFinder, normalize_word
from speller.neural.masked_input import CorrectedContext
from speller.neural.masked_model import MaskedModel
from speller.neural.real_word_scorer import (
    MIN_FILTER_LOG_ODDS,
    ConfusionFilter,
    add_real_word_features,
    create_word_slot,
    select_confusions,
)
from speller.neural.reranker import create_corrected_context
from speller.ranking.candidate import VoteOptions
from speller.ranking.factory import create_suggester
from speller.wordlists.bundled import DEFAULT_DICTIONARY
from training.datasets.corpora import LabeledQuery, read_corpus_text
from training.datasets.real_word_errors import (
    SYNTHETIC_ERROR_RATE,
    LabeledText,
    inject_real_word_errors,
    read_corrected_sentences,
)
from training.datasets.vocabularies import load_vocabulary
from training.linear_vote import LinearVoteExamples
from training.settings import TrainingSettings
from training.trained_model import TrainedModel

FILTER_WEIGHT_DECAY, REAL_WORD_WEIGHT_DECAY, CANDIDATE_WEIGHT_DECAY = 1e-5, 1e-4, 2e-3
FILTER_OVERSAMPLING, REAL_WORD_OVERSAMPLING = 12, 2  # errors are rare among known words
# Dense synthetic errors raise the prior odds, so that the usual threshold would pass far more words.
MIN_SYNTHETIC_FILTER_LOG_ODDS = -4.5
MIN_PROBABILITY = 1e-9


@dataclass(frozen=True)
class AnalyzedText:
    classifier: OccurrenceClassifier
    analysis: SegmentAnalysis
    context: CorrectedContext
    finder: KnownWordFinder
    labeled: LabeledText
    is_synthetic: bool

    def get_correction(self, offset: int, word: str) -> str | None:
        return self.labeled.corrections.get((offset, normalize_word(word)))

    def find_known_words(self) -> Iterator[KnownWord]:
        """Yield the known words. In a synthetic text, their prior is the true error rate."""
        for word in self.finder.find_words():
            yield replace(word, log_error_rate=math.log(SYNTHETIC_ERROR_RATE)) if self.is_synthetic else word


def train_neural_reranker(settings: TrainingSettings) -> TrainedModel:
    """Return the weights of `--deep`. They are linear, because a hidden layer only overfits."""
    generator, step_count = settings.create_generator(), settings.step_count
    vocabulary = load_vocabulary(DEFAULT_DICTIONARY)
    texts, model = list(_analyze_texts(settings, vocabulary, generator)), load_model()
    filter_model = _collect_filter_examples(texts).fit_model(
        FILTER_WEIGHT_DECAY, FILTER_OVERSAMPLING, generator, step_count
    )
    real_word_examples = _collect_real_word_examples(texts, ConfusionFilter(filter_model.to_weights()), model)
    candidate_examples = _collect_candidate_examples(texts, vocabulary, model)
    return (
        filter_model
        | real_word_examples.fit_model(REAL_WORD_WEIGHT_DECAY, REAL_WORD_OVERSAMPLING, generator, step_count)
        | candidate_examples.fit_model(CANDIDATE_WEIGHT_DECAY, 1, generator, step_count)
    )


def _analyze_texts(
    settings: TrainingSettings, vocabulary: Vocabulary, generator: np.random.Generator
) -> Iterator[AnalyzedText]:
    suggester, tokenizer = create_suggester([vocabulary], VoteOptions()), SegmentTokenizer(vocabulary)
    classifier, confusion_sets = OccurrenceClassifier(suggester, Policy()), ConfusionSets(suggester.ranker)

    def analyze_text(labeled: LabeledText, syntax: str, *, is_synthetic: bool) -> AnalyzedText:
        segment = tokenizer.tokenize_text(labeled.text, syntax)
        analysis = classifier.analyze_document(segment, WordStatistics(), Action.REPORT)
        context = create_corrected_context(
            classifier, segment, classifier.score_occurrences(analysis, Action.FIX)
        )
        finder = KnownWordFinder(analysis, confusion_sets)
        return AnalyzedText(classifier, analysis, context, finder, labeled, is_synthetic)

    observed_counts = Counter[LabeledQuery]()
    for labeled in map(read_corrected_sentences, settings.find_corpora("*.sentences.tsv", required=True)):
        observed_counts.update(LabeledQuery(error, word) for (_, error), word in labeled.corrections.items())
        yield analyze_text(labeled, "text", is_synthetic=False)
    for path in settings.find_corpora("*.clean.*", required=True):
        syntax = detect_syntax(path) or "text"
        segment = tokenizer.tokenize_text(read_corpus_text(path), syntax)
        labeled = inject_real_word_errors(segment, observed_counts, confusion_sets, generator)
        yield analyze_text(labeled, syntax, is_synthetic=True)


def _collect_filter_examples(texts: list[AnalyzedText]) -> LinearVoteExamples:
    examples = LinearVoteExamples()
    for text in texts:
        for word in text.find_known_words():
            examples.start_query()
            for confusion in word.confusions:
                examples.add_candidate(
                    word.log_error_rate,
                    confusion.intended.text == text.get_correction(word.offset, word.text),
                    filter_word=(1, partial(text.finder.add_word_features, word=word)),
                    filter_intended=(
                        1,
                        partial(text.finder.add_intended_features, word=word, confusion=confusion),
                    ),
                    filter_confusion=(1, confusion.add_to),
                )
    return examples


def _collect_real_word_examples(
    texts: list[AnalyzedText], confusion_filter: ConfusionFilter, model: MaskedModel
) -> LinearVoteExamples:
    examples = LinearVoteExamples()
    for text in texts:
        min_log_odds = MIN_SYNTHETIC_FILTER_LOG_ODDS if text.is_synthetic else MIN_FILTER_LOG_ODDS
        filtered = (
            select_confusions(word, confusion_filter.score_confusions(text.finder, word), min_log_odds)
            for word in text.find_known_words()
        )
        for word, scores in text.context.score_slots(model, map(create_word_slot, filter(None, filtered))):
            examples.start_query()
            for index, confusion in enumerate(word.confusions):
                add_features = partial(
                    add_real_word_features, finder=text.finder, word=word, scores=scores, index=index
                )
                is_expected = confusion.intended.text == text.get_correction(word.offset, word.text)
                examples.add_candidate(word.log_error_rate, is_expected, real_word=(1, add_features))
    return examples


def _collect_candidate_examples(
    texts: list[AnalyzedText], vocabulary: Vocabulary, model: MaskedModel
) -> LinearVoteExamples:
    """The null hypothesis is "correct as written", and "no match" is the last candidate of each query."""
    examples = LinearVoteExamples()
    for text in texts:
        occurrences = text.classifier.score_occurrences(text.analysis, Action.FIX)
        for uncertain, scores in text.context.score_slots(model, create_occurrence_slots(model, occurrences)):
            scored = uncertain.attach_scores(scores)
            vote = scored.occurrence.vote
            correction = text.get_correction(scored.occurrence.offset, scored.occurrence.text)
            labels = [normalize_word(candidate.text) == correction for candidate in scored.candidates]
            rows = [
                *((candidate, candidate.probability, False) for candidate in scored.candidates),
                (scored.candidates[0], vote.no_match, True),  # whose candidate term has the coefficient 0
            ]
            labels.append(correction is not None and not any(labels))
            examples.start_query()
            for (candidate, probability, is_no_match), is_expected in zip(rows, labels, strict=True):
                add_features = partial(
                    scored.add_candidate_features, candidate=candidate, vocabulary=vocabulary
                )
                examples.add_candidate(
                    math.log((probability + MIN_PROBABILITY) / (vote.correct + MIN_PROBABILITY)),
                    is_expected,
                    candidate=(not is_no_match, add_features),
                    no_match=(is_no_match, scored.add_null_features),
                    correct=(-1, scored.add_null_features),
                )
    return examples
