"""The scaled features that the reranking of unknown words and the detection of real-word errors share."""

import math

from speller.index.vocabulary import Vocabulary
from speller.kernels.network import FeatureVector
from speller.neural.masked_model import CandidateScore

_MIN_LOG_PROBABILITY = -25.0  # lower values carry no further information
_MIN_FREQUENCY = 1e-9


def add_score_features(features: FeatureVector, prefix: str, score: CandidateScore) -> None:
    """Add the masked model's `score` to `features`, under names that start with `prefix`."""
    features.add(f"{prefix}_score", scale_log_probability(score.log_probability))
    features.add(f"{prefix}_first_token_score", scale_log_probability(score.first_token_log_probability))
    features.add(f"{prefix}_extra_tokens", score.token_count - 1)


def compute_best_score(scores: list[CandidateScore]) -> float:
    """Return the highest scaled log probability in `scores`."""
    return scale_log_probability(max(score.log_probability for score in scores))


def scale_log_probability(log_probability: float) -> float:
    return max(log_probability, _MIN_LOG_PROBABILITY) / 5 + 1.5


def compute_log_frequency(vocabulary: Vocabulary, word: str) -> float:
    """Return the log of the fraction of all text that is `word`."""
    return math.log(vocabulary.get_word_count(word) / vocabulary.total_count + _MIN_FREQUENCY)


def scale_log_frequency(log_frequency: float) -> float:
    return log_frequency / 4 + 2.5
