"""Trains a ranker's metric and priors together, so that the expected word gets most of the vote."""

from collections.abc import Mapping
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np

from speller.models.loader import Weights
from training.array_models import apply_relu, compute_hidden_penalty, evaluate_network, initialize_network
from training.arrays import FloatArray, IntArray, Parameters, Tensor
from training.feature_matrix import FeatureMatrix
from training.optimizer import run_gradient_descent
from training.trained_model import TrainedModel
from training.vote_loss import VoteLabels

# A ranker with these weights still generates candidates and features, and depends on no weight file.
UNTRAINED_WEIGHTS = Weights({"distance": {}, "prior": {}, "no_match": {}})


class RankerHyperparameters(NamedTuple):
    """The `initial_*` fields give the starting linear weights that matter, by feature name."""

    hidden_count: int
    weight_decay: float
    initial_distance: Mapping[str, float]
    initial_prior: Mapping[str, float]
    initial_no_match: Mapping[str, float]
    excluded_no_match_features: frozenset[str] = frozenset()


class RankingExamples:
    """Queries with their candidates. A candidate's log vote is its linear prior minus its distance."""

    def __init__(self) -> None:
        # One row for each candidate.
        self.distance_features = FeatureMatrix()
        self.prior_features = FeatureMatrix()
        self.min_distances: list[float] = []  # the network adds to these, unless they are 0
        # One row for each query.
        self.no_match_features = FeatureMatrix()
        self.is_expected: list[list[bool]] = []
        self.sample_weights: list[float] = []

    def fit_model(
        self, hyperparameters: RankerHyperparameters, generator: np.random.Generator, step_count: int
    ) -> TrainedModel:
        """Return the `distance`, `prior` and `no_match` weights that minimize the vote loss."""
        distance_names, prior_names = self.distance_features.names, self.prior_features.names
        excluded_names = hyperparameters.excluded_no_match_features
        no_match_names = tuple(name for name in self.no_match_features.names if name not in excluded_names)
        distance_inputs, prior_inputs = self.distance_features.to_array(), self.prior_features.to_array()
        no_match_inputs = self.no_match_features.to_array(no_match_names)
        labels, min_distances = VoteLabels(self.is_expected), np.array(self.min_distances)

        def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
            batch = labels.get_batch(indexes)
            rows = batch.candidate_rows
            surprisals = apply_relu(evaluate_network("distance", parameters, distance_inputs[rows]))
            distances = min_distances[rows] + (min_distances[rows] > 0) * surprisals
            losses = batch.compute_losses(
                anp.dot(prior_inputs[rows], parameters["prior"]) - distances,
                anp.dot(no_match_inputs[indexes], parameters["no_match"]),
            )
            return anp.mean(losses) + hyperparameters.weight_decay * compute_hidden_penalty(
                "distance", parameters
            )

        parameters = initialize_network(
            "distance", len(distance_names), hyperparameters.hidden_count, generator
        )
        parameters["distance_inputs"][:, 0] += _create_vector(
            distance_names, hyperparameters.initial_distance
        )
        parameters["prior"] = _create_vector(prior_names, hyperparameters.initial_prior)
        parameters["no_match"] = _create_vector(no_match_names, hyperparameters.initial_no_match)
        parameters = run_gradient_descent(
            compute_loss, parameters, np.array(self.sample_weights), generator, step_count
        )
        return TrainedModel(
            parameters, {"distance_inputs": distance_names, "prior": prior_names, "no_match": no_match_names}
        )


def _create_vector(names: tuple[str, ...], values: Mapping[str, float]) -> FloatArray:
    """Return a weight for each of the feature `names`: the one that `values` gives, or 0."""
    return np.array([values.get(name, 0) for name in names], float)
