"""The differentiable models against the scalar kernels that the runtime uses."""

from random import Random

import numpy as np
import pytest

from speller.kernels.network import FeatureVector
from speller.languages.english.pronunciation import INPUT_NAMES, load_error_model
from speller.models.loader import load_weights
from tests.helpers.data import load_misspellings
from training.array_models import EditLattices, evaluate_network, initialize_network
from training.trained_model import TrainedModel


@pytest.mark.parametrize("hidden_count", [0, 1, 4, 7])
def test_array_network_matches_the_scalar_network(hidden_count):
    generator, names = np.random.default_rng(0), tuple(f"feature_{index}" for index in range(9))
    parameters = initialize_network("score", len(names), hidden_count, generator)
    model = TrainedModel(parameters, {"score_inputs": names}, decimal_places=12)
    network = model.to_weights().get_network("score")
    rows = generator.normal(size=(50, len(names))) * generator.integers(2, size=(50, len(names)))
    scores = []
    for row in rows.tolist():
        features = FeatureVector(record_names=True)
        for name, value in zip(names, row, strict=True):
            features.add(name, value)
        scores.append(network.evaluate(features))
    assert evaluate_network("score", parameters, rows) == pytest.approx(scores, abs=1e-9)


def test_array_error_model_matches_the_scalar_error_model():
    random = Random(0)
    pairs = [(query.lower(), word.lower()) for query, word in load_misspellings()]
    # A small alphabet makes transpositions and runs of deletions frequent.
    pairs += [
        tuple("".join(random.choices("abe' 7é", k=random.randint(min_length, 9))) for min_length in (0, 1))
        for _ in range(300)
    ]
    tables = load_weights("error_model").tables
    parameters = {
        "inputs": np.array([tables["inputs"][name] for name in INPUT_NAMES]),
        "outputs": np.array(tables["outputs"]),
        "biases": np.array(tables["biases"]),
    }
    indexes = np.random.default_rng(0).permutation(len(pairs))
    probabilities = EditLattices(*zip(*pairs, strict=True)).compute_probabilities(parameters, indexes)
    expected = [load_error_model().compute_surprisal(*pairs[index]) for index in indexes]
    # The scalar model rounds the surprisal of each operation by up to 0.1, in either direction.
    errors = -np.log(probabilities + 1e-300) - expected
    assert np.abs(errors).max() < 0.25
    assert abs(errors.mean()) < 0.01
