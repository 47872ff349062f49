"""Trains the error detectors, which estimate the log odds that an unknown word is correct as written."""

from collections.abc import Sequence
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np

from speller.checking.error_detector import TrainedDetector
from speller.checking.thresholds import MAX_VOTE_LOG_ODDS
from speller.models.loader import Weights
from speller.ranking.candidate import VoteOptions
from speller.ranking.factory import create_suggester
from speller.wordlists.bundled import DEFAULT_DICTIONARY
from training.array_models import (
    average_networks,
    compute_hidden_penalty,
    evaluate_network,
    initialize_network,
)
from training.arrays import IntArray, Parameters, Tensor
from training.datasets.english_corpus import EnglishTrainingCorpus
from training.datasets.hunspell_corpora import load_hunspell_corpora, read_hunspell_manuals
from training.datasets.hunspell_documents import HunspellTrainingCorpus
from training.datasets.vocabularies import load_vocabulary
from training.detector_examples import DetectorDataset, RerankingExample, StageExamples
from training.optimizer import run_gradient_descent
from training.settings import TrainingSettings
from training.trained_model import TrainedModel
from training.vote_loss import MIN_VOTE, VoteLabels


class Stage(NamedTuple):
    """One network of the cascade: the mean of `ensemble_size` networks of `hidden_count` hidden units."""

    name: str
    hidden_count: int
    ensemble_size: int


# A single network is erratic on rare kinds of word.
ENGLISH_STAGES = (Stage("lexical", 8, 3), Stage("candidate", 16, 3), Stage("context", 16, 3))
HUNSPELL_STAGES = (Stage("lexical", 16, 1), Stage("candidate", 32, 1), Stage("context", 24, 1))
WEIGHT_DECAY = 1.5e-4
TYPO_OVERSAMPLING = 3  # typos are rare, so they are drawn more often, and their loss is scaled down to match
INITIAL_LANGUAGE_MODEL_WEIGHTS = (0.8, 0.8, 0.6)
LANGUAGE_MODEL_STEP_COUNT_DIVISOR = 8
# Manuals in other languages have unlabeled typos, which bias the detector toward "correct as written".
HUNSPELL_MARGIN = 2.5
# This lexical stage prunes every word, so that its own examples are collected without a vote.
_PRUNING_MODEL = TrainedModel(
    {"lexical_inputs": np.array([[MAX_VOTE_LOG_ODDS + 1]])}, {"lexical_inputs": ("bias",)}
)


def train_english_detector(settings: TrainingSettings) -> TrainedModel:
    """Return the weights of `text.json`."""
    vocabulary = load_vocabulary(DEFAULT_DICTIONARY)
    groups = EnglishTrainingCorpus(settings, vocabulary).generate_groups()
    dataset = DetectorDataset(create_suggester([vocabulary], VoteOptions()), groups)
    return _fit_cascade(ENGLISH_STAGES, [dataset], settings)


def train_hunspell_detector(settings: TrainingSettings) -> TrainedModel:
    """Return the weights of `hunspell_text.json`, which all languages other than English share."""
    random, datasets = settings.create_random(), []
    for name, vocabulary, misspellings in load_hunspell_corpora(settings):
        if not vocabulary.language.is_english:
            suggester = create_suggester([vocabulary], VoteOptions())
            corpus = HunspellTrainingCorpus(suggester, misspellings, random)
            groups = (*corpus.generate_groups(manual) for manual in read_hunspell_manuals(settings, name))
            datasets.append(DetectorDataset(suggester, groups))
    return _fit_cascade(HUNSPELL_STAGES, datasets, settings) | TrainedModel(
        {"margin": np.array([HUNSPELL_MARGIN])}
    )


def _fit_cascade(
    stages: Sequence[Stage], datasets: Sequence[DetectorDataset], settings: TrainingSettings
) -> TrainedModel:
    """Train the three `stages` in order, each on the words that the earlier stages let through."""
    generator, step_count = settings.create_generator(), settings.step_count
    lexical_stage, candidate_stage, context_stage = stages
    lexical, candidate, context = StageExamples(), StageExamples(), StageExamples()
    for dataset in datasets:
        dataset.collect_lexical_examples(_create_detector(_PRUNING_MODEL), lexical)
    model = fit_stage(lexical_stage, lexical, generator, step_count)

    for dataset in datasets:
        dataset.collect_candidate_examples(_create_detector(model), candidate)
    model |= fit_stage(candidate_stage, candidate, generator, step_count)

    reranking: list[RerankingExample] = []
    for dataset in datasets:
        dataset.collect_context_examples(_create_detector(model), context, reranking)
    model |= fit_stage(context_stage, context, generator, step_count)
    return model | _fit_language_model_weights(
        reranking, generator, step_count // LANGUAGE_MODEL_STEP_COUNT_DIVISOR
    )


def _create_detector(model: TrainedModel) -> TrainedDetector:
    """Return a detector with the stages of `model`. A stage that it lacks scores every word as 0."""
    tables: dict[str, object] = {"language_model_weights": INITIAL_LANGUAGE_MODEL_WEIGHTS}
    for stage in ENGLISH_STAGES:
        tables |= {f"{stage.name}_inputs": {}, f"{stage.name}_outputs": []}
    return TrainedDetector(Weights(tables | model.to_weights().tables))


def fit_stage(
    stage: Stage,
    examples: StageExamples,
    generator: np.random.Generator,
    step_count: int,
) -> TrainedModel:
    """Return the network of `stage`, by logistic regression that allows for unlabeled typos."""
    features, is_correct = examples.features.to_array(), np.array(examples.is_correct)
    log_noise, oversampling = np.log(examples.label_noise), np.where(is_correct, 1, TYPO_OVERSAMPLING)

    def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
        log_odds = evaluate_network(stage.name, parameters, features[indexes])
        # P(labeled correct) = (odds + noise) / (odds + 1), and P(labeled typo) = (1 - noise) / (odds + 1).
        losses = (
            anp.logaddexp(0, log_odds) - anp.logaddexp(log_odds, log_noise[indexes]) * is_correct[indexes]
        )
        weights = 1 / oversampling[indexes]
        return anp.dot(losses, weights) / weights.sum() + WEIGHT_DECAY * compute_hidden_penalty(
            stage.name, parameters
        )

    sample_weights = np.array(examples.sample_weights) * oversampling
    ensemble = []
    for _ in range(stage.ensemble_size):
        parameters = initialize_network(stage.name, features.shape[1], stage.hidden_count, generator)
        ensemble.append(run_gradient_descent(compute_loss, parameters, sample_weights, generator, step_count))
    return TrainedModel(
        average_networks(stage.name, ensemble), {f"{stage.name}_inputs": examples.features.names}
    )


def _fit_language_model_weights(
    examples: Sequence[RerankingExample], generator: np.random.Generator, step_count: int
) -> TrainedModel:
    """Return the weights of both PMIs and of the recurrence that best rank the expected corrections."""
    labels = VoteLabels([example.is_expected for example in examples])
    log_probabilities = np.log(np.array([*example.probabilities for example in examples]) + MIN_VOTE)
    features = np.array([*example.context_scores for example in examples])

    def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
        batch = labels.get_batch(indexes)
        context_scores = anp.dot(features[batch.candidate_rows], parameters["language_model_weights"])
        scores = log_probabilities[batch.candidate_rows] + context_scores
        return anp.mean(batch.compute_losses(scores, np.full(len(indexes), -np.inf)))

    parameters = {"language_model_weights": np.array(INITIAL_LANGUAGE_MODEL_WEIGHTS)}
    return TrainedModel(
        run_gradient_descent(compute_loss, parameters, np.ones(len(examples)), generator, step_count)
    )
