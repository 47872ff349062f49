"""Differentiable array forms of the runtime's scalar models.

A network named `name` has two parameters. `{name}_inputs` has one row for each feature: column 0 holds
the linear weights, and each other column feeds one hidden unit. `{name}_outputs` weights the hidden units,
whose activation is the absolute value.
"""

from collections.abc import Sequence

import autograd.numpy as anp
import numpy as np

from speller.kernels.error_model import DELETION, INSERTION, OPERATION_COUNT, TRANSPOSITION, get_symbol
from speller.languages.english.pronunciation import (
    compute_operation_probabilities,
    load_context_table,
    load_letter_contexts,
)
from training.arrays import FloatArray, IntArray, Parameters, Tensor

INITIAL_WEIGHT_DEVIATION = 0.1


def initialize_network(
    name: str, feature_count: int, hidden_count: int, generator: np.random.Generator
) -> Parameters:
    """Return random parameters for the network `name`, with `hidden_count` hidden units."""
    return {
        f"{name}_inputs": generator.normal(0, INITIAL_WEIGHT_DEVIATION, (feature_count, 1 + hidden_count)),
        f"{name}_outputs": generator.normal(0, INITIAL_WEIGHT_DEVIATION, hidden_count),
    }


def evaluate_network(name: str, parameters: Parameters, features: FloatArray) -> Tensor:
    """Return the output of the network `name` for each row of `features`, as `Network.evaluate` does."""
    layer = anp.dot(features, parameters[f"{name}_inputs"])
    return layer[:, 0] + anp.dot(anp.abs(layer[:, 1:]), parameters[f"{name}_outputs"])


def compute_hidden_penalty(name: str, parameters: Parameters) -> Tensor:
    """Return the squared L2 norm of the hidden layer of the network `name`, for weight decay."""
    return anp.sum(parameters[f"{name}_inputs"][:, 1:] ** 2) + anp.sum(parameters[f"{name}_outputs"] ** 2)


def average_networks(name: str, ensemble: Sequence[Parameters]) -> Parameters:
    """Return one wider network whose output is the mean of the networks `name` in `ensemble`."""
    input_layers = [member[f"{name}_inputs"] for member in ensemble]
    linear_weights = np.mean([layer[:, :1] for layer in input_layers], axis=0)
    return {
        f"{name}_inputs": np.hstack([linear_weights, *(layer[:, 1:] for layer in input_layers)]),
        f"{name}_outputs": np.concatenate([member[f"{name}_outputs"] for member in ensemble]) / len(ensemble),
    }


def apply_relu(values: Tensor) -> Tensor:
    """Return `values` with each negative element replaced by zero."""
    return (values + anp.abs(values)) / 2


class EditLattices:
    """Pairs of a query and its intended word, encoded for the error model and padded to equal lengths."""

    def __init__(self, queries: Sequence[str], words: Sequence[str]) -> None:
        self._query_lengths, self._word_lengths = (
            np.array(list(map(len, keys))) for keys in (queries, words)
        )
        self._query_symbols = _encode_symbols(queries, max(map(len, queries)))
        self._word_symbols = _encode_symbols(words, max(map(len, words)) + 2)
        # A row has a context for each letter and for the closing boundary, which also pads it.
        letter_contexts, width = load_letter_contexts(), self._word_lengths.max() + 1
        context_ids = [list(letter_contexts.get_context_ids(word)) for word in words]
        self._context_ids = np.array([ids + ids[-1:] * (width - len(ids)) for ids in context_ids])

    def compute_probabilities(self, parameters: Parameters, indexes: IntArray) -> Tensor:
        """Return P(query | word) for the pairs at `indexes`, as `ErrorModel.compute_surprisal` computes it.

        The forward algorithm fills the lattices one query letter at a time. `current[pair, column]` is the
        probability of the letters typed so far, given the first `column` letters of the word.
        """
        query_lengths, word_lengths = self._query_lengths[indexes], self._word_lengths[indexes]
        width = word_lengths.max() + 1
        query_symbols, word_symbols = self._query_symbols[indexes], self._word_symbols[indexes, : width + 1]
        context_ids, table_rows = np.unique(self._context_ids[indexes, :width], return_inverse=True)
        network = parameters["inputs"], parameters["outputs"], parameters["biases"]
        table = anp.ravel(compute_operation_probabilities(load_context_table()[context_ids], *network))
        offsets = table_rows * OPERATION_COUNT
        deletions, transpositions = table[offsets + DELETION], table[offsets + TRANSPOSITION]
        shift_one, shift_two = np.eye(width, k=1), np.eye(width, k=2)  # move each column to the right
        double_deletions = deletions * (deletions @ shift_one.T)

        def add_deletions(row: Tensor) -> Tensor:  # up to three consecutive ones
            row = row + (row * deletions) @ shift_one
            return row + (row * double_deletions) @ shift_two

        is_last_column = np.arange(width) == word_lengths[:, None]
        previous = current = add_deletions(np.eye(1, width))
        final = current * (query_lengths == 0)[:, None]
        for position in range(query_lengths.max()):
            symbols = query_symbols[:, position, None]
            row = (
                current * table[offsets + INSERTION + symbols]
                + (current * table[offsets + symbols]) @ shift_one
            )
            if position > 0:
                previous_symbols = query_symbols[:, position - 1, None]
                is_transposed = (symbols == word_symbols[:, :-1]) & (previous_symbols == word_symbols[:, 1:])
                row = row + (previous * (transpositions * is_transposed)) @ shift_two
            previous, current = current, add_deletions(row)
            final = final + current * (query_lengths == position + 1)[:, None]
        return anp.sum(final * table[offsets] * is_last_column, axis=1)  # operation 0 ends the word


def _encode_symbols(keys: Sequence[str], width: int) -> IntArray:
    """Return the alphabet indexes of the letters of `keys`, padded to `width` with the boundary symbol."""
    return np.array([[get_symbol(key, index) for index in range(width)] for key in keys], int)
