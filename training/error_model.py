"""Trains the noisy channel, `error_model.json`, by maximum likelihood on real misspellings.

The model never sees an incorrect candidate, so it cannot learn which words tend to be answers.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import autograd.numpy as anp
import numpy as np

from speller.kernels.error_model import DELETION, OPERATION_COUNT
from speller.kernels.normalization import fold_key
from speller.languages.english.pronunciation import INPUT_NAMES
from training.array_models import EditLattices
from training.arrays import IntArray, Parameters, Tensor
from training.datasets.corpora import LabeledQuery
from training.datasets.vocabularies import Dataset
from training.datasets.word_queries import generate_english_datasets
from training.optimizer import run_gradient_descent
from training.settings import TrainingSettings
from training.trained_model import TrainedModel

HIDDEN_COUNT = 48
WEIGHT_DECAY = 7e-4
MIN_PROBABILITY = 1e-15  # bounds the loss of a mislabeled pair
MAX_KEY_LENGTH = 14  # a batch takes as long as if every key were its longest
ANSWER_DAMPING_EXPONENT = 0.5
STEP_COUNT_DIVISOR = 3
DECIMAL_PLACES = 2


def train_error_model(settings: TrainingSettings) -> TrainedModel:
    """Return the error model of all the English misspellings."""
    pair_weights = collect_key_pairs(generate_english_datasets(settings))
    return fit_error_model(
        pair_weights, settings.create_generator(), settings.step_count // STEP_COUNT_DIVISOR
    )


def collect_key_pairs(datasets: Iterable[Dataset]) -> dict[LabeledQuery, float]:
    """Return the distinct misspellings in `datasets` as folded keys, each with its sample weight."""
    weights: dict[LabeledQuery, float] = defaultdict(float)
    for dataset in datasets:
        pairs = dict.fromkeys(
            LabeledQuery(fold_key(query), fold_key(expected)) for query, expected in dataset.queries
        )
        answer_counts = Counter(pair.expected for pair in pairs)
        for pair in pairs:
            if pair.expected not in ("", pair.query) and max(map(len, pair)) <= MAX_KEY_LENGTH:
                weights[pair] += answer_counts[pair.expected] ** -ANSWER_DAMPING_EXPONENT
    return dict(weights)


def fit_error_model(
    pair_weights: Mapping[LabeledQuery, float], generator: np.random.Generator, step_count: int
) -> TrainedModel:
    """Return the model that maximizes the weighted log likelihood of the keys of `pair_weights`."""
    lattices = EditLattices([pair.query for pair in pair_weights], [pair.expected for pair in pair_weights])

    def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
        log_likelihoods = anp.log(lattices.compute_probabilities(parameters, indexes) + MIN_PROBABILITY)
        penalty = anp.sum(parameters["inputs"] ** 2) + anp.sum(parameters["outputs"] ** 2)
        return WEIGHT_DECAY * penalty - anp.mean(log_likelihoods)

    initial_parameters = {
        "inputs": generator.normal(0, 0.1, (len(INPUT_NAMES), HIDDEN_COUNT)),
        "outputs": generator.normal(0, 0.05, (HIDDEN_COUNT, OPERATION_COUNT)),
        # A deletion or a transposition is likelier than the substitution or insertion of any one letter.
        "biases": np.where(np.arange(OPERATION_COUNT) < DELETION, -1.0, 1.5),
    }
    sample_weights = np.array(list(pair_weights.values()))
    parameters = run_gradient_descent(compute_loss, initial_parameters, sample_weights, generator, step_count)
    return TrainedModel(parameters, {"inputs": INPUT_NAMES}, DECIMAL_PLACES)
