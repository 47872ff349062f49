"""Minibatch gradient descent."""

from collections.abc import Callable

import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam

from speller.errors import SpellerError
from training.arrays import FloatArray, IntArray, Parameters, Tensor

BATCH_SIZE = 512
LEARNING_RATES = (0.02, 0.007, 0.002, 0.0005)

type LossFunction = Callable[[Parameters, IntArray], Tensor]


def run_gradient_descent(
    compute_loss: LossFunction,
    initial_parameters: Parameters,
    sample_weights: FloatArray,
    generator: np.random.Generator,
    step_count: int,
) -> Parameters:
    """Return the parameters that minimize `compute_loss`, by Adam with a stepwise learning rate decay.

    Args:
        compute_loss: Returns the scalar loss, given the parameters and the example indexes of one batch.
        initial_parameters: The starting point, which is not modified.
        sample_weights: The relative probability of drawing each example into a batch.
        generator: Draws the batches.
        step_count: The number of batches, divided equally among `LEARNING_RATES`.

    Raises:
        SpellerError: If no example has a positive weight.
    """
    if not np.any(sample_weights):
        raise SpellerError("the corpora give no training examples for this model")
    cumulative_weights = np.cumsum(sample_weights, dtype=float)

    def compute_batch_loss(parameters: Parameters, _step: int) -> Tensor:
        batch_indexes = cumulative_weights.searchsorted(cumulative_weights[-1] * generator.random(BATCH_SIZE))
        return compute_loss(parameters, batch_indexes)

    parameters = initial_parameters
    steps_per_rate = max(1, step_count // len(LEARNING_RATES))
    for learning_rate in LEARNING_RATES:
        parameters = adam(
            grad(compute_batch_loss), parameters, step_size=learning_rate, num_iters=steps_per_rate
        )
    return parameters
