"""Trains `records.json`. A match is a vote among a row's candidates; a link in a cluster is a vote on one."""

import autograd.numpy as anp
import numpy as np

from speller.ranking.records.linker import Linker
from training.array_models import compute_hidden_penalty, evaluate_network, initialize_network
from training.arrays import IntArray, Parameters, Tensor
from training.datasets.corpora import sample_items
from training.datasets.record_datasets import (
    MAX_QUERY_COUNT,
    RecordDataset,
    generate_corpus_datasets,
    generate_synthetic_datasets,
)
from training.feature_matrix import FeatureMatrix
from training.optimizer import run_gradient_descent
from training.settings import DEFAULT_STEP_COUNT, TrainingSettings
from training.trained_model import TrainedModel
from training.vote_loss import VoteLabels, sum_segments

HIDDEN_COUNT = 8
STEP_COUNT_DIVISOR = 2
CANDIDATE_COUNT = 4  # the later candidates are easy negatives
HIDDEN_WEIGHT_DECAY = 1.5e-4
LINEAR_WEIGHT_DECAY = 5e-5


class RecordExamples:
    """Votes, each of which has candidates, each of which has one row of features for each column."""

    def __init__(self, settings: TrainingSettings) -> None:
        self.columns, self.priors = FeatureMatrix(), FeatureMatrix()
        self.min_log_odds: list[float] = []  # by row of `columns`
        self.column_counts: list[int] = []  # by candidate
        self.is_expected: list[list[bool]] = []
        self.sample_weights: list[float] = []
        self._random = settings.create_random()

    def add_dataset(self, dataset: RecordDataset) -> None:
        is_clustering, rows = dataset.queries is None, sorted(dataset.rows)
        queries = dataset.rows if dataset.queries is None else dataset.queries
        linker = Linker(rows, is_clustering=is_clustering)
        linker.estimate_error_rates(queries)
        scorer, first_vote = linker.scorer, len(self.is_expected)
        for query in sample_items(queries, MAX_QUERY_COUNT, self._random):
            record, labels = scorer.create_record(query), []
            positions = linker.find_candidates(query)
            for position in positions[:CANDIDATE_COUNT] if len(rows) > len(positions) + 1 else positions:
                pairs = scorer.compare_records(record, scorer.records[position])
                for pair in pairs:
                    self.columns.record_row(pair.add_features, len(query) == 1, is_clustering)
                    self.min_log_odds.append(scorer.get_min_log_odds(pair.column))
                self.priors.record_row(scorer.add_prior_features)
                self.column_counts.append(len(pairs))
                labels.append(dataset.rows[rows[position]] == queries[query])
            self.is_expected += [[label] for label in labels] if is_clustering else [labels]
        vote_count = len(self.is_expected) - first_vote
        self.sample_weights += [dataset.weight / (vote_count or 1)] * vote_count


def train_record_linker(settings: TrainingSettings) -> TrainedModel:
    """Train on `tables/`, on `clusters/` and `names/` if they exist, and on synthetic tables."""
    examples, random = RecordExamples(settings), settings.create_random()
    for dataset in generate_corpus_datasets(settings, random):
        examples.add_dataset(dataset)
    for dataset in generate_synthetic_datasets(random, min(1.0, settings.step_count / DEFAULT_STEP_COUNT)):
        examples.add_dataset(dataset)
    return _fit_model(examples, settings)


def _fit_model(examples: RecordExamples, settings: TrainingSettings) -> TrainedModel:
    columns, priors = examples.columns.to_array(), examples.priors.to_array()
    min_log_odds = np.array(examples.min_log_odds)
    votes, generator = VoteLabels(examples.is_expected), settings.create_generator()
    column_groups = VoteLabels([[False] * count for count in examples.column_counts])  # by candidate

    def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
        batch = votes.get_batch(indexes)
        column_rows, candidate_ids, _ = column_groups.get_batch(batch.candidate_rows)
        column_scores = evaluate_network("column", parameters, columns[column_rows])
        column_scores = anp.maximum(column_scores, min_log_odds[column_rows])
        scores = sum_segments(column_scores, candidate_ids, len(batch.candidate_rows))
        scores = scores + anp.dot(priors[batch.candidate_rows], parameters["prior"])
        return (
            anp.mean(batch.compute_losses(scores, np.zeros(len(indexes))))
            + HIDDEN_WEIGHT_DECAY * compute_hidden_penalty("column", parameters)
            + LINEAR_WEIGHT_DECAY * anp.sum(parameters["column_inputs"][1:, 0] ** 2)
        )

    initial = initialize_network("column", columns.shape[1], HIDDEN_COUNT, generator)
    initial["prior"] = np.zeros(priors.shape[1])
    step_count = settings.step_count // STEP_COUNT_DIVISOR
    parameters = run_gradient_descent(
        compute_loss, initial, np.array(examples.sample_weights), generator, step_count
    )
    return TrainedModel(parameters, {"column_inputs": examples.columns.names, "prior": examples.priors.names})
