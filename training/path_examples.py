"""The lattices of training queries, and the loss over their paths."""

from collections.abc import Iterator
from itertools import pairwise

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from speller.models.loader import Weights
from speller.ranking.phrases.decoder import TRANSITION_FEATURES
from speller.ranking.phrases.edge import Edge, add_edge_features
from speller.ranking.phrases.phrase import Phrase
from speller.ranking.phrases.ranker import PhraseRanker, format_path
from training.array_models import compute_hidden_penalty, evaluate_network, initialize_network
from training.arrays import IntArray, Parameters, Tensor
from training.datasets.corpora import LabeledQuery
from training.feature_matrix import FeatureMatrix
from training.optimizer import run_gradient_descent
from training.trained_model import TrainedModel
from training.vote_loss import VoteLabels, sum_segments

HIDDEN_COUNT = 16
WEIGHT_DECAY = 3e-5
# The first round decodes with a plain noisy channel.
INITIAL_EDGE_WEIGHTS = {
    "bias": -12.0,
    "log_frequency": 3.0,
    "is_unknown": -8.0,
    "surprisal": -4.0,
    "distance": -4.0,
    "inserts_space": -3.0,
    "removed_space_count": -4.0,
    "replaces_known_word": -3.0,
}
INITIAL_WEIGHTS = Weights(
    {
        "edge": INITIAL_EDGE_WEIGHTS,
        "transition": dict.fromkeys(TRANSITION_FEATURES, 0.4),
        "no_match": {"bias": -3.0},
    }
)


class Lattice:
    """The lattice of one query, and the paths through it that training compares."""

    def __init__(self, ranker: PhraseRanker, row: LabeledQuery, weight: float) -> None:
        self.phrase, self.expected, self.weight = (
            Phrase(row.query, ranker.vocabulary.language),
            row.expected.lower(),
            weight,
        )
        self.edges = ranker.builder.build_edges(self.phrase)
        self.paths: set[tuple[int, ...]] = set()
        self._all_edges = [*edges for edges in self.edges]
        self._edge_ids = {id(edge): edge_id for edge_id, edge in enumerate(self._all_edges)}
        expected_path = next(self._iter_expected_paths(0, 0), None) if self.edges else None
        self.has_expected_path = expected_path is not None
        if expected_path is not None:
            self.add_path(expected_path)

    def add_path(self, edges: list[Edge]) -> None:
        self.paths.add(tuple(self._edge_ids[id(edge)] for edge in edges))

    def list_paths(self) -> list[list[Edge]]:
        return [[self._all_edges[edge_id] for edge_id in path] for path in sorted(self.paths)]

    def is_expected(self, edges: list[Edge]) -> bool:
        return format_path(self.phrase, edges).lower() == self.expected

    def _iter_expected_paths(self, position: int, offset: int) -> Iterator[list[Edge]]:
        separator = self.phrase.get_separator(position).lower()
        if position == len(self.edges):
            yield from [[]] if self.expected[offset:] == separator else []
            return
        for edge in self.edges[position]:
            if self.expected.startswith(text := separator + edge.text.lower(), offset):
                yield from ([edge, *rest] for rest in self._iter_expected_paths(edge.end, offset + len(text)))


class PathExamples:
    """The paths of many lattices. A path's score is the sum over its edges and transitions."""

    def __init__(self) -> None:
        self._edge_features = FeatureMatrix()
        self._transitions: list[list[float]] = []  # by path, summed
        self._is_expected: list[list[bool]] = []
        self._sample_weights: list[float] = []
        self._incidences: list[
            tuple[int, tuple[IntArray, ...]]
        ] = []  # by lattice: its first edge row, and paths by edges

    def add_lattice(self, lattice: Lattice, ranker: PhraseRanker) -> None:
        paths = lattice.list_paths()
        if len(paths) < 2:
            return
        # An edge that every path has does not affect their probabilities.
        edges = [
            edge
            for edge in dict.fromkeys([*path for path in paths])
            if not all(edge in path for path in paths)
        ]
        self._incidences.append(
            (
                len(self._edge_features),
                np.array([[edge in path for edge in edges] for path in paths]).nonzero(),
            )
        )
        for edge in edges:
            self._edge_features.record_row(add_edge_features, edge)
        for path in paths:
            values = [
                ranker.decoder.compute_transition_features(lattice.phrase, *pair) for pair in pairwise(path)
            ]
            self._transitions.append(
                [sum(column) for column in zip((0.0,) * len(TRANSITION_FEATURES), *values, strict=True)]
            )
        self._is_expected.append(list(map(lattice.is_expected, paths)))
        self._sample_weights.append(lattice.weight)

    def fit_model(
        self, previous: TrainedModel, generator: np.random.Generator, step_count: int
    ) -> TrainedModel:
        """Return the weights of edges and transitions, starting from `previous` if it has any."""
        names, features, transitions = (
            self._edge_features.names,
            self._edge_features.to_array(),
            np.array(self._transitions),
        )
        labels, path_counts = VoteLabels(self._is_expected), np.array(list(map(len, self._is_expected)))
        path_ids = [paths for _, (paths, _) in self._incidences]
        edge_rows = [first_row + edges for first_row, (_, edges) in self._incidences]

        def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
            batch, first_paths = (
                labels.get_batch(indexes),
                path_counts[indexes].cumsum() - path_counts[indexes],
            )
            segment_ids = np.concatenate(
                [path_ids[index] + first for index, first in zip(indexes, first_paths, strict=True)]
            )
            rows, inverse = np.unique(
                np.concatenate([edge_rows[index] for index in indexes]), return_inverse=True
            )
            edge_scores = evaluate_network("edge", parameters, features[rows])[inverse]
            scores = sum_segments(edge_scores, segment_ids, len(batch.candidate_rows))
            scores = scores + anp.dot(transitions[batch.candidate_rows], parameters["transition"])
            scores = scores - np.maximum.reduceat(getval(scores), first_paths)[batch.query_positions]
            losses = batch.compute_losses(scores, np.full(len(indexes), -np.inf))
            return anp.mean(losses) + WEIGHT_DECAY * compute_hidden_penalty("edge", parameters)

        initial = previous.parameters or initialize_network("edge", len(names), HIDDEN_COUNT, generator)
        if not previous.parameters:
            initial["edge_inputs"][:, 0] = [INITIAL_EDGE_WEIGHTS.get(name, 0.0) for name in names]
            initial["transition"] = np.full(len(TRANSITION_FEATURES), 0.4)
        parameters = run_gradient_descent(
            compute_loss, initial, np.array(self._sample_weights), generator, step_count
        )
        return TrainedModel(parameters, {"edge_inputs": names, "transition": TRANSITION_FEATURES})
