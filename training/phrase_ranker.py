"""Trains the phrase rankers: `phrases.json` for a general dictionary, and `corpus_phrases.json`.

The model is a conditional random field over the lattice. Each round decodes every query with the current
weights, adds the best paths to those already collected, and maximizes the probability of the expected path
among them.
"""

from random import Random

import autograd.numpy as anp
import numpy as np

from speller.index.corpus import Corpus
from speller.index.vocabulary import Vocabulary
from speller.languages.registry import get_language
from speller.models.loader import Weights
from speller.ranking.candidate import VoteOptions
from speller.ranking.factory import create_ranker
from speller.ranking.phrases.factory import create_phrase_ranker
from speller.ranking.phrases.ranker import PATH_COUNT, add_no_match_features
from speller.ranking.ranker import Ranker
from speller.wordlists.bundled import DEFAULT_DICTIONARY
from training.arrays import IntArray, Parameters, Tensor
from training.datasets.corpora import LabeledQuery
from training.datasets.phrase_queries import generate_weighted_queries, read_correct_queries
from training.datasets.vocabularies import load_vocabulary
from training.feature_matrix import FeatureMatrix
from training.optimizer import run_gradient_descent
from training.path_examples import INITIAL_WEIGHTS, Lattice, PathExamples
from training.settings import TrainingSettings
from training.trained_model import TrainedModel

ROUND_COUNT = 2
STEP_COUNT_DIVISOR = 3
MAX_HELD_OUT_QUERIES = 9000
# For corpora of each fraction of the available size: the share of the queries that are looked up in it.
CORPUS_FRACTIONS = {1.0: 0.7, 0.1: 0.15, 0.005: 0.15}
OUT_OF_CORPUS_WEIGHT = 0.25  # of a query with a word that the corpus lacks, which leads to no results anyway

type Dataset = tuple[Ranker, dict[LabeledQuery, float]]


def train_phrase_ranker(settings: TrainingSettings) -> TrainedModel:
    random = settings.create_random()
    held_out, _ = _split_correct_queries(settings, random)
    ranker = create_ranker(load_vocabulary(DEFAULT_DICTIONARY), VoteOptions())
    return _fit_model([(ranker, generate_weighted_queries(settings, held_out, random))], settings)


def train_corpus_phrase_ranker(settings: TrainingSettings) -> TrainedModel:
    """Train on corpora of several sizes, none of which holds a training query."""
    random = settings.create_random()
    held_out, texts = _split_correct_queries(settings, random)
    weights = generate_weighted_queries(settings, held_out, random)
    fractions = random.choices(list(CORPUS_FRACTIONS), list(CORPUS_FRACTIONS.values()), k=len(weights))
    datasets: list[Dataset] = []
    for fraction in CORPUS_FRACTIONS:
        rows = [row for row, chosen in zip(weights, fractions, strict=True) if chosen == fraction]
        # A small corpus also gets the words of half of its queries, out of order, or it would cover none.
        answers = [word for row in rows[::2] for word in row.expected.split()] if fraction < 0.05 else []
        corpus = Corpus.from_texts(texts[: max(1, round(fraction * len(texts)))] + sorted(set(answers)))
        vocabulary = Vocabulary([corpus.index], get_language("english"), corpus)
        is_covered = {
            row: all(map(corpus.get_count, filter(str.isalpha, row.expected.split()))) for row in rows
        }
        row_weights = {row: weights[row] * (1 if is_covered[row] else OUT_OF_CORPUS_WEIGHT) for row in rows}
        datasets.append((create_ranker(vocabulary, VoteOptions()), row_weights))
    return _fit_model(datasets, settings)


def _split_correct_queries(settings: TrainingSettings, random: Random) -> tuple[list[str], list[str]]:
    queries = read_correct_queries(settings)
    random.shuffle(queries)
    count = min(len(queries) // 4, MAX_HELD_OUT_QUERIES)
    return queries[:count], queries[count:]


def _fit_model(datasets: list[Dataset], settings: TrainingSettings) -> TrainedModel:
    generator, weights, model = settings.create_generator(), INITIAL_WEIGHTS, TrainedModel()
    groups = []
    for word_ranker, rows in datasets:
        ranker = create_phrase_ranker(word_ranker, weights)
        groups.append((word_ranker, [Lattice(ranker, row, weight) for row, weight in rows.items()]))
    for _ in range(ROUND_COUNT):
        examples = PathExamples()
        for word_ranker, lattices in groups:
            ranker = create_phrase_ranker(word_ranker, weights)
            for lattice in lattices:
                if lattice.has_expected_path:
                    for path in ranker.decoder.find_best_paths(lattice.phrase, lattice.edges, PATH_COUNT):
                        lattice.add_path(path.list_edges())
                    examples.add_lattice(lattice, ranker)
        model = examples.fit_model(model, generator, settings.step_count // STEP_COUNT_DIVISOR)
        weights = Weights({"no_match": INITIAL_WEIGHTS.tables["no_match"]} | model.to_weights().tables)
    return model | _fit_no_match_model(groups, weights, generator, settings.step_count // STEP_COUNT_DIVISOR)


def _fit_no_match_model(
    groups: list[tuple[Ranker, list[Lattice]]],
    weights: Weights,
    generator: np.random.Generator,
    step_count: int,
) -> TrainedModel:
    """Fit a logistic regression for the event that no decoded path is the expected one."""
    matrix, signs, sample_weights = FeatureMatrix(), [], []
    for word_ranker, lattices in groups:
        decoder = create_phrase_ranker(word_ranker, weights).decoder
        for lattice in lattices:
            if paths := decoder.find_best_paths(lattice.phrase, lattice.edges, PATH_COUNT):
                matrix.record_row(add_no_match_features, paths)
                signs.append(1 if any(lattice.is_expected(path.list_edges()) for path in paths) else -1)
                sample_weights.append(lattice.weight)
    signed_features = matrix.to_array() * np.array(signs)[:, None]

    def compute_loss(parameters: Parameters, indexes: IntArray) -> Tensor:
        return anp.mean(anp.logaddexp(0, anp.dot(signed_features[indexes], parameters["no_match"])))

    initial = {"no_match": -3 * np.eye(len(matrix.names))[0]}
    parameters = run_gradient_descent(compute_loss, initial, np.array(sample_weights), generator, step_count)
    return TrainedModel(parameters, {"no_match": matrix.names})
