"""Estimates the log odds that an unknown word is correct as written, in a cascade of three stages.

The lexical stage reads the word's spelling and usage, the candidate stage adds the vote, and the context
stage adds the line of one occurrence. The first two stages prune words that are very likely correct.
"""

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from speller.checking.features.scaling import clamp
from speller.checking.features.usage_features import DOCUMENT_NAMES, PROJECT_NAMES
from speller.checking.occurrence import Occurrence, UnknownWord
from speller.formats.span import SpanKind
from speller.kernels.network import FeatureVector
from speller.models.loader import Weights

_DEFAULT_LANGUAGE_MODEL_WEIGHT: Final = 0.8
_SPAN_KIND_FEATURES: Final = [
    (f"in_{kind.name.lower()}", kind) for kind in SpanKind if kind is not SpanKind.PROGRAM
]


@mypyc_attr(allow_interpreted_subclasses=True)
class ErrorDetector:
    def __init__(self) -> None:
        # The exponents of the bigram model's ratios for the previous and for the next word.
        self.previous_weight = self.next_weight = _DEFAULT_LANGUAGE_MODEL_WEIGHT
        self.recurrence_weight = 0.0  # the exponent of the factor for a candidate's uses nearby

    def score_lexical(self, word: UnknownWord) -> float:
        raise NotImplementedError

    def score_candidate(self, word: UnknownWord) -> float:
        raise NotImplementedError

    def score_context(self, occurrence: Occurrence) -> float:
        raise NotImplementedError


@final
class TrainedDetector(ErrorDetector):
    """One network for each stage."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._lexical = weights.get_network("lexical")
        self._candidate = weights.get_network("candidate")
        self._context = weights.get_network("context")
        self._margin = weights.get_vector("margin")[0] if "margin" in weights.tables else 0.0
        self.previous_weight, self.next_weight, self.recurrence_weight = weights.get_vector(
            "language_model_weights"
        )

    def score_lexical(self, word: UnknownWord) -> float:
        features = self._lexical.create_features()
        add_lexical_features(features, word)
        return self._lexical.evaluate(features)

    def score_candidate(self, word: UnknownWord) -> float:
        features = self._candidate.create_features()
        add_candidate_features(features, word)
        return self._candidate.evaluate(features)

    def score_context(self, occurrence: Occurrence) -> float:
        features = self._context.create_features()
        add_context_features(features, occurrence)
        log_odds = self._context.evaluate(features)
        # Log odds between 0 and the margin count as 0, so that the word is reported but not fixed.
        return log_odds - clamp(log_odds, 0.0, self._margin)


def add_lexical_features(features: FeatureVector, word: UnknownWord) -> None:
    word.lexical.add_to(features)
    word.document.add_to(features, DOCUMENT_NAMES)
    word.project.add_to(features, PROJECT_NAMES)
    features.add_flag("is_subtoken", word.count == 0)


def add_candidate_features(features: FeatureVector, word: UnknownWord) -> None:
    add_lexical_features(features, word)
    word.candidates.features.add_to(features)
    features.add_flag("is_near_term", word.is_near_term)


def add_context_features(features: FeatureVector, occurrence: Occurrence) -> None:
    add_candidate_features(features, occurrence.word)
    features.add("candidate_stage_log_odds", occurrence.word.log_odds)
    occurrence.error_rate.add_to(features)
    occurrence.context.add_to(features)
    bigrams = occurrence.bigrams
    features.add("log_bigram_gain", math.log(bigrams.total_vote) / 2)
    features.add("best_previous_pmi", bigrams.best_previous_pmi / 2)
    features.add("best_next_pmi", bigrams.best_next_pmi / 2)
    features.add("best_probability_in_context", bigrams.best_vote / bigrams.total_vote)
    features.add("best_recurrence", bigrams.best_recurrence / 2)
    features.add_flag("best_is_nearby", bigrams.best_recurrence > 0)
    features.add("nearby_fill_fraction", occurrence.nearby.fill_fraction)
    occurrence.identifier.add_to(features)
    for name, kind in _SPAN_KIND_FEATURES:
        features.add_flag(name, occurrence.span_kind is kind)
    features.add_flag("in_identifier", occurrence.is_in_code)
    features.add_flag("is_broken", occurrence.is_broken)
    occurrence.line.add_to(features)
