"""Trains the word rankers: `english.json`, and `general.json` for lists of any other kind."""

from collections.abc import Mapping
from zlib import crc32

from speller.kernels.normalization import normalize_text
from speller.languages.english.pronunciation import create_error_model
from speller.ranking.candidate import VoteOptions
from speller.ranking.factory import create_word_ranker
from speller.ranking.ranker import DEFAULT_SUGGESTION_COUNT
from speller.ranking.words.distance_model import EnglishDistanceModel
from speller.ranking.words.ranker import WordRanker
from training.datasets.corpora import LabeledQuery, compute_sample_weights
from training.datasets.word_queries import generate_english_datasets, generate_general_datasets
from training.error_model import collect_key_pairs, fit_error_model
from training.ranking_examples import UNTRAINED_WEIGHTS, RankerHyperparameters, RankingExamples
from training.settings import TrainingSettings
from training.trained_model import TrainedModel

HYPERPARAMETERS = RankerHyperparameters(
    hidden_count=24,
    weight_decay=1e-4,
    initial_distance={"bias": 5, "edit_count": 2},  # edits start costly, so that an exact match wins
    initial_prior={"log_frequency": 0.5},
    initial_no_match={"bias": -20},
)
FOLD_COUNT = 3
FOLD_PREFIX_LENGTH = 4
FOLD_STEP_COUNT_DIVISOR = 6


def train_english_ranker(settings: TrainingSettings) -> TrainedModel:
    """Return the English ranker's weights.

    The error model's score is a feature, and must be as uncertain in training as it is on new words. So the
    queries of each fold are scored by an error model that is trained on the other folds.
    """
    datasets, generator = list(generate_english_datasets(settings)), settings.create_generator()
    pair_weights, examples = collect_key_pairs(datasets), RankingExamples()
    for fold in range(FOLD_COUNT):
        other_pairs = {pair: weight for pair, weight in pair_weights.items() if _assign_fold(pair) != fold}
        error_model = fit_error_model(other_pairs, generator, settings.step_count // FOLD_STEP_COUNT_DIVISOR)
        distance_model = EnglishDistanceModel(
            UNTRAINED_WEIGHTS.get_network("distance"), create_error_model(error_model.to_weights())
        )
        for vocabulary, queries, total_weight in datasets:
            ranker = create_word_ranker(vocabulary, VoteOptions(), UNTRAINED_WEIGHTS)
            ranker.distance_model = distance_model
            weights = compute_sample_weights(queries, total_weight)
            add_word_examples(
                examples, ranker, {row: weights[row] for row in weights if _assign_fold(row) == fold}
            )
    return examples.fit_model(HYPERPARAMETERS, generator, settings.step_count)


def train_general_ranker(settings: TrainingSettings) -> TrainedModel:
    """Return the weights of the ranker for lists that are not English, which has no error model."""
    examples = RankingExamples()
    for vocabulary, queries, total_weight in generate_general_datasets(settings):
        ranker = create_word_ranker(vocabulary, VoteOptions(), UNTRAINED_WEIGHTS)
        add_word_examples(examples, ranker, compute_sample_weights(queries, total_weight))
    return examples.fit_model(HYPERPARAMETERS, settings.create_generator(), settings.step_count)


def add_word_examples(
    examples: RankingExamples, ranker: WordRanker, weights: Mapping[LabeledQuery, float]
) -> None:
    """Add the candidates that `ranker` generates for each key of `weights` that needs a vote."""
    for row, weight in weights.items():
        word = normalize_text(row.query)
        if not word or ranker.vocabulary.lookup_exact(word) is not None:
            continue
        query, neighborhood = ranker.collect_voters(word, DEFAULT_SUGGESTION_COUNT)
        for candidate in neighborhood.candidates:
            examples.distance_features.record_row(
                ranker.distance_model.add_features, query.key, candidate.key, candidate.edit_count
            )
            examples.prior_features.record_row(ranker.prior_model.add_features, query, candidate)
            examples.min_distances.append(float(candidate.edit_count))
        examples.no_match_features.record_row(ranker.no_match_model.add_features, query)
        suggestions = [
            ranker.format_word(ranker.get_label_spelling(candidate), word)
            for candidate in neighborhood.candidates
        ]
        examples.is_expected.append(
            [suggestion.lower() == row.expected.lower() for suggestion in suggestions]
        )
        examples.sample_weights.append(weight)


def _assign_fold(row: LabeledQuery) -> int:
    """Return the fold of `row`, by the first letters of its answer, so that inflected forms share a fold."""
    return crc32((row.expected or row.query)[:FOLD_PREFIX_LENGTH].lower().encode()) % FOLD_COUNT
