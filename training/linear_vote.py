"""Trains linear models whose sum is each candidate's log odds against a null hypothesis."""

from collections import defaultdict
from collections.abc import Callable

import autograd.numpy as anp
import numpy as np

from speller.errors import SpellerError
from speller.kernels.network import FeatureVector
from training.arrays import IntArray, Parameters, Tensor
from training.feature_matrix import FeatureMatrix
from training.optimizer import run_gradient_descent
from training.trained_model import TrainedModel
from training.vote_loss import VoteLabels

type Term = tuple[
    float, Callable[[FeatureVector], None]
]  # a coefficient, and the function that adds features


class LinearVoteExamples:
    """The candidates of many queries. Every candidate has one term for each of the same models."""

    def __init__(self) -> None:
        self._features: dict[str, FeatureMatrix] = defaultdict(FeatureMatrix)
        self._coefficients: dict[str, list[float]] = defaultdict(list)
        self._prior_log_odds: list[float] = []
        self._is_expected: list[list[bool]] = []

    def start_query(self) -> None:
        """Start a query. If none of its candidates is expected, the null hypothesis is."""
        self._is_expected.append([])

    def add_candidate(self, prior_log_odds: float, is_expected: bool, **terms: Term) -> None:
        """Add a candidate to the current query. `terms` are keyed by the names of the models."""
        self._prior_log_odds.append(prior_log_odds)
        self._is_expected[-1].append(is_expected)
        for name, (coefficient, add_features) in terms.items():
            self._coefficients[name].append(coefficient)
            self._features[name].record_row(add_features)

    def fit_model(
        self, weight_decay: float, oversampling: float, generator: np.random.Generator, step_count: int
    ) -> TrainedModel:
        """Return the weights. A query with an expected candidate is drawn `oversampling` times as often."""
        if not self._is_expected:
            raise SpellerError("the corpora are too small: a model has no training examples")
        inputs = {
            name: matrix.to_array() * np.array(self._coefficients[name], np.float32)[:, None]
            for name, matrix in self._features.items()
        }
        labels, prior_log_odds = VoteLabels(self._is_expected), np.array(self._prior_log_odds)
        sample_weights = np.where(list(map(any, self._is_expected)), oversampling, 1.0)

        def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
            batch = labels.get_batch(indexes)
            scores = prior_log_odds[batch.candidate_rows]
            for name, matrix in inputs.items():
                scores = scores + anp.dot(matrix[batch.candidate_rows], parameters[name])
            losses = batch.compute_losses(scores, np.zeros(len(indexes)))
            loss_weights = 1 / sample_weights[indexes]  # undoes the oversampling
            penalty = sum(anp.sum(weights**2) for weights in parameters.values())
            return anp.dot(losses, loss_weights) / loss_weights.sum() + weight_decay * penalty

        initial = {name: np.zeros(matrix.shape[1]) for name, matrix in inputs.items()}
        parameters = run_gradient_descent(compute_loss, initial, sample_weights, generator, step_count)
        return TrainedModel(parameters, {name: matrix.names for name, matrix in self._features.items()})
