import json
from pathlib import Path

import numpy as np
import pytest
from autograd.test_util import check_grads

from training.array_models import average_networks, evaluate_network, initialize_network
from training.feature_matrix import FeatureMatrix
from training.optimizer import run_gradient_descent
from training.trained_model import TrainedModel
from training.vote_loss import VoteLabels

IS_EXPECTED = [[False, True, True], [], [False, False], [True]]


def test_gradient_descent_finds_the_weighted_mean():
    targets, sample_weights = np.array([0.0, 1.0, 50.0]), np.array([1.0, 3.0, 0.0])

    def compute_loss(parameters, indexes):
        return ((parameters["mean"] - targets[indexes]) ** 2).mean()

    generator = np.random.default_rng(0)
    parameters = run_gradient_descent(compute_loss, {"mean": np.zeros(1)}, sample_weights, generator, 400)
    assert parameters["mean"] == pytest.approx(0.75, abs=0.01)


def test_averaged_network_returns_the_mean_of_its_members():
    generator = np.random.default_rng(0)
    ensemble = [initialize_network("score", 5, 3, generator) for _ in range(3)]
    features = generator.normal(size=(20, 5))
    expected = np.mean([evaluate_network("score", member, features) for member in ensemble], axis=0)
    assert evaluate_network("score", average_networks("score", ensemble), features) == pytest.approx(expected)


def test_vote_loss_is_the_negative_log_probability_of_the_expected_answers():
    votes, null_votes = np.array([1.0, 2, 3, 4, 5, 6]), np.array([4.0, 7, 1, 2])
    query_indexes = np.array([3, 0, 1, 2, 0])
    batch = VoteLabels(IS_EXPECTED).get_batch(query_indexes)
    losses = batch.compute_losses(np.log(votes[batch.candidate_rows]), np.log(null_votes[query_indexes]))
    assert np.exp(-losses) == pytest.approx([6 / 8, 5 / 10, 1, 1 / 10, 5 / 10])


def test_vote_loss_gradient_matches_finite_differences():
    generator, batch = np.random.default_rng(0), VoteLabels(IS_EXPECTED).get_batch(np.arange(4))
    scores = generator.normal(size=6), generator.normal(size=4)
    check_grads(lambda scores: batch.compute_losses(*scores), modes=["rev"], order=1)(scores)


def test_feature_matrix_selects_columns_by_name():
    matrix = FeatureMatrix()
    for length in (5, 7):
        features = matrix.create_features()
        features.add("bias", 1.0)
        features.add("length", float(length))
        matrix.add_row(features)
    assert matrix.to_array(["length", "bias"]).tolist() == [[5, 1], [7, 1]]
    with pytest.raises(ValueError, match="expected the features"):
        matrix.add_row(matrix.create_features())


def test_weight_file_names_each_feature_row():
    model = TrainedModel({"prior": np.array([0.123456, 2])}, {"prior": ("bias", "length")})
    (model | TrainedModel({"outputs": np.ones(2)})).write_file(Path("model.json"))
    expected = {"prior": {"bias": 0.1235, "length": 2}, "outputs": [1, 1]}
    assert json.loads(Path("model.json").read_text()) == expected


def test_diverged_model_does_not_replace_the_weight_file():
    Path("model.json").write_text("{}")
    with pytest.raises(ValueError, match="'prior' is not finite"):
        TrainedModel({"prior": np.array([np.nan])}).write_file(Path("model.json"))
    assert Path("model.json").read_text() == "{}"
