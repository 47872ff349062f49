"""The log odds that a known word is a typo for each word of its confusion set.

Both stages are linear. A cheap filter selects the few confusions that the masked model is then asked about.
"""

from dataclasses import replace
from functools import lru_cache

from speller.kernels.casing import match_case
from speller.kernels.network import FeatureVector
from speller.models.loader import Weights
from speller.neural.confusion_sets import Confusion
from speller.neural.features import add_score_features, compute_best_score, scale_log_probability
from speller.neural.known_words import KnownWord, KnownWordFinder
from speller.neural.masked_model import CandidateScore, MaskedModel, Slot

MIN_FILTER_LOG_ODDS = -5.8
_MIN_FIXABLE_LOG_ODDS_RATIO = -1.6  # to the text's error rate
_MULTI_TOKEN_PENALTY = 2.0  # in log odds, because each further token costs a run of the encoder
_MAX_CACHED_CONFUSIONS = 200_000


class ConfusionFilter:
    """The first stage. Its score is a sum of three terms, two of which are shared between confusions."""

    def __init__(self, weights: Weights) -> None:
        self._word_network = weights.get_network("filter_word")
        self._confusion_network = weights.get_network("filter_confusion")
        self._intended_network = weights.get_network("filter_intended")
        self._score_confusion = lru_cache(_MAX_CACHED_CONFUSIONS)(self._compute_confusion_score)

    def score_confusions(self, finder: KnownWordFinder, word: KnownWord) -> list[float]:
        """Return the log odds of each confusion of `word`."""
        features = self._word_network.create_features()
        finder.add_word_features(features, word)
        word_score = word.log_error_rate + self._word_network.evaluate(features)
        scores = []
        for confusion in word.confusions:
            features = self._intended_network.create_features()
            finder.add_intended_features(features, word, confusion)
            scores.append(
                word_score + self._score_confusion(confusion) + self._intended_network.evaluate(features)
            )
        return scores

    def _compute_confusion_score(self, confusion: Confusion) -> float:
        features = self._confusion_network.create_features()
        confusion.add_to(features)
        return self._confusion_network.evaluate(features)


def select_confusions(word: KnownWord, scores: list[float], min_log_odds: float) -> KnownWord | None:
    """Return `word` with only the confusions whose `scores` exceed `min_log_odds`, or None if none does."""
    confusions = [item for item, score in zip(word.confusions, scores, strict=True) if score > min_log_odds]
    return replace(word, confusions=confusions) if confusions else None


def select_fixable_confusions(model: MaskedModel, word: KnownWord, scores: list[float]) -> KnownWord | None:
    """Like `select_confusions`, but with the higher threshold below which a fix is rare."""
    min_log_odds = max(MIN_FILTER_LOG_ODDS, word.log_error_rate + _MIN_FIXABLE_LOG_ODDS_RATIO)
    if max(scores) <= min_log_odds:
        return None
    net_scores = [
        score
        - _MULTI_TOKEN_PENALTY * (not all(map(model.is_one_token, (item.written.text, item.intended.text))))
        for item, score in zip(word.confusions, scores, strict=True)
    ]
    return select_confusions(word, net_scores, min_log_odds)


def list_corrections(word: KnownWord) -> list[str]:
    """Return the intended word of each confusion of `word`, with the capitals of `word`."""
    return [match_case(confusion.intended.text, word.text.replace(" ", "")) for confusion in word.confusions]


def create_word_slot(word: KnownWord) -> tuple[KnownWord, Slot]:
    """Return `word` and its slot, whose candidates are `word` as written and then its corrections."""
    return word, Slot(word.offset, word.offset + len(word.text), [word.text, *list_corrections(word)])


def add_real_word_features(
    features: FeatureVector,
    finder: KnownWordFinder,
    word: KnownWord,
    scores: list[CandidateScore],
    index: int,
) -> None:
    """Add the second stage's inputs for `word.confusions[index]`. `scores` are those of the word's slot."""
    written_score, *intended_scores = scores
    finder.add_word_features(features, word)
    finder.add_intended_features(features, word, word.confusions[index])
    word.confusions[index].add_to(features)
    add_score_features(features, "written", written_score)
    add_score_features(features, "intended", intended_scores[index])
    score = scale_log_probability(intended_scores[index].log_probability)
    features.add("gap_to_best_score", compute_best_score(intended_scores) - score)
    # The model is less reliable in a text with many typos.
    score_gain = score - scale_log_probability(written_score.log_probability)
    features.add("score_gain_if_error_prone", score_gain * finder.error_proneness)
