"""Trains `names.json`, so that the expected entry, or else no match, gets the highest probability."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np

from speller.kernels.normalization import normalize_text
from speller.models.loader import Weights
from speller.ranking.candidate import Query, VoteOptions
from speller.ranking.names.ranker import ONE_EDIT_PREFIX, WIDE_PREFIX, NameRanker
from speller.ranking.names.voting_round import VotingRound
from speller.wordlists.loader import read_wordlist, resolve_sources
from training.array_models import average_networks, evaluate_network, initialize_network
from training.arrays import IntArray, Parameters, Tensor
from training.datasets import name_datasets
from training.datasets.corpora import compute_sample_weights, read_labeled_queries
from training.datasets.value_datasets import generate_value_datasets
from training.datasets.vocabularies import Dataset
from training.feature_matrix import FeatureMatrix
from training.optimizer import run_gradient_descent
from training.settings import TrainingSettings
from training.trained_model import TrainedModel
from training.vote_loss import VoteLabels

NETWORKS = ("distance", "prior", "no_match")
STEP_COUNT_DIVISOR = 4
# A large initial distance keeps it clear of 0, where the absolute value would fold it.
INITIAL_DISTANCE = 12.0


class RoundHyperparameters(NamedTuple):
    hidden_counts: tuple[int, int, int]  # of each of `NETWORKS`, in one member of the ensemble
    ensemble_size: int  # the mean of several short runs generalizes to new kinds of name better than one run
    weight_decay: float


ROUNDS = {
    ONE_EDIT_PREFIX: RoundHyperparameters((0, 4, 4), 2, 1e-4),
    WIDE_PREFIX: RoundHyperparameters((8, 5, 4), 3, 1e-3),
}
# A ranker with these weights still generates candidates and features.
UNTRAINED_WEIGHTS = Weights({prefix + network: {} for prefix in ROUNDS for network in NETWORKS})


class RoundExamples:
    """The features and labels of the rounds of one kind. The first feature of each network is its bias."""

    def __init__(self, prefix: str) -> None:
        self.matrices = {prefix + network: FeatureMatrix() for network in NETWORKS}
        self.is_expected: list[list[bool]] = []
        self.sample_weights: list[float] = []

    def add_round(self, voting_round: VotingRound, expected: str, sample_weight: float) -> None:
        distance, prior, no_match = self.matrices.values()
        vocabulary, is_expected = voting_round.vocabulary, []
        for position, candidate in enumerate(voting_round.candidates):
            distance.record_row(voting_round.add_distance_features, position)
            prior.record_row(voting_round.add_prior_features, position)
            is_expected.append(vocabulary.get_spelling(vocabulary.get_label(candidate.entry_id)) == expected)
        no_match.record_row(voting_round.add_no_match_features)
        self.is_expected.append(is_expected)
        self.sample_weights.append(sample_weight)

    def fit_model(self, hyperparameters: RoundHyperparameters, settings: TrainingSettings) -> TrainedModel:
        features = {network: matrix.to_array() for network, matrix in self.matrices.items()}
        distance, prior, no_match = features
        labels, generator = VoteLabels(self.is_expected), settings.create_generator()

        def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
            batch = labels.get_batch(indexes)
            distances = evaluate_network(distance, parameters, features[distance][batch.candidate_rows])
            log_priors = evaluate_network(prior, parameters, features[prior][batch.candidate_rows])
            no_match_scores = evaluate_network(no_match, parameters, features[no_match][indexes])
            losses = batch.compute_losses(log_priors - anp.abs(distances), no_match_scores)
            return anp.mean(losses) + hyperparameters.weight_decay * _compute_penalty(parameters, features)

        def train_member() -> Parameters:
            parameters: Parameters = {}
            for network, hidden_count in zip(features, hyperparameters.hidden_counts, strict=True):
                parameters |= initialize_network(network, features[network].shape[1], hidden_count, generator)
            parameters[f"{distance}_inputs"][0, 0] = INITIAL_DISTANCE
            parameters[f"{no_match}_inputs"][0, 0] = -INITIAL_DISTANCE
            step_count = settings.step_count // STEP_COUNT_DIVISOR
            return run_gradient_descent(
                compute_loss, parameters, np.array(self.sample_weights), generator, step_count
            )

        ensemble = [train_member() for _ in range(hyperparameters.ensemble_size)]
        return TrainedModel(
            {**average_networks(network, ensemble) for network in features},
            {f"{network}_inputs": matrix.names for network, matrix in self.matrices.items()},
        )


def train_name_ranker(settings: TrainingSettings) -> TrainedModel:
    """Train on `names/*.tsv`, and on `cities.tsv` and `*.words.tsv` if they exist."""
    model = TrainedModel()
    for prefix, examples in collect_examples(_generate_datasets(settings)).items():
        model |= examples.fit_model(ROUNDS[prefix], settings)
    return model


def collect_examples(datasets: Iterable[Dataset]) -> dict[str, RoundExamples]:
    """Return, by prefix, the rounds of each query in `datasets` that is not an exact match."""
    examples = {prefix: RoundExamples(prefix) for prefix in ROUNDS}
    for vocabulary, queries, total_weight in datasets:
        ranker = NameRanker(vocabulary, VoteOptions(), UNTRAINED_WEIGHTS)
        for (text, expected), weight in compute_sample_weights(queries, total_weight).items():
            word = normalize_text(text)
            if word and not vocabulary.lookup_exact(word):
                for prefix, voting_round in ranker.build_rounds(Query(word)).items():
                    if voting_round is not None:
                        examples[prefix].add_round(voting_round, expected, weight)
    return examples


def _generate_datasets(settings: TrainingSettings) -> Iterator[Dataset]:
    random, name_paths = settings.create_random(), settings.find_corpora("names/*.tsv", required=True)
    cities = read_wordlist(resolve_sources("cities"))
    for path in name_paths:
        yield from name_datasets.generate_corpus_datasets(path, random)
    for path in settings.find_corpora("cities.tsv"):
        yield from name_datasets.generate_city_datasets(cities, read_labeled_queries(path), random)
    misspellings = chain.from_iterable(map(read_labeled_queries, settings.find_corpora("*.words.tsv")))
    yield from name_datasets.generate_misspelling_datasets(misspellings, cities, random)
    yield from name_datasets.generate_company_datasets(cities, random)
    yield from generate_value_datasets(cities, random)


def _compute_penalty(parameters: Parameters, networks: Iterable[str]) -> Tensor:
    """Return the squared norm of all parameters but the biases, which set the scale of the votes."""
    return sum(
        anp.sum(parameters[f"{network}_inputs"][1:] ** 2) + anp.sum(parameters[f"{network}_outputs"] ** 2)
        for network in networks
    )
