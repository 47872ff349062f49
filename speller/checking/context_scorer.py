"""Reweights the candidates of an occurrence by the adjacent words, and by their uses nearby."""

import math
from typing import Final

from mypy_extensions import i64

from speller.checking.candidates import CandidateList
from speller.checking.error_detector import ErrorDetector
from speller.checking.features.candidate_features import get_first_entry_id
from speller.checking.features.context_features import ContextFeatures
from speller.checking.features.nearby_text import NearbyText
from speller.checking.features.scaling import clamp
from speller.checking.occurrence import BigramFeatures, UnknownWord

_MIN_SEARCHED_PROBABILITY: Final = 0.003  # a less probable candidate cannot win, so its uses are not counted


def compute_recurrence(candidates: CandidateList, index: i64, nearby: NearbyText) -> float:
    """Return the log of the factor by which a candidate's uses in `nearby` raise its frequency."""
    candidate = candidates.items[index]
    if candidate.probability < _MIN_SEARCHED_PROBABILITY:
        return 0.0
    vocabulary = candidates.ranker.vocabulary
    frequency = vocabulary.get_count(get_first_entry_id(candidate, vocabulary)) / vocabulary.total_count
    if candidate.is_split():
        frequency *= vocabulary.get_count(candidate.second_entry_id) / vocabulary.total_count
    return nearby.compute_recurrence(candidate.word, frequency)


def compute_pmi_pair(candidates: CandidateList, index: i64, context: ContextFeatures) -> tuple[float, float]:
    """Return the pointwise mutual information of a candidate with the previous and with the next word."""
    model, ids = context.bigram_model, candidates.get_bigram_ids()
    next_pmi = model.compute_pmi(ids[2 * index + 1], context.next_id) if context.next_id >= 0 else 0.0
    return model.compute_pmi(context.previous_id, ids[2 * index]), next_pmi


def reweight_candidates(
    word: UnknownWord, context: ContextFeatures, nearby: NearbyText, detector: ErrorDetector
) -> BigramFeatures:
    """Multiply each probability by exp(weight * score), for both PMIs and for the candidate's recurrence."""
    probabilities, no_match = word.probabilities, 1.0
    for probability in probabilities:
        no_match -= probability
    result = BigramFeatures([], clamp(no_match, 0.0, 1.0))
    if len(probabilities) == 0:
        result.best_previous_pmi = context.bigram_model.compute_pmi(context.previous_id, -1)
    for index in range(len(probabilities)):
        previous_pmi, next_pmi = compute_pmi_pair(word.candidates, index, context)
        recurrence = compute_recurrence(word.candidates, index, nearby)
        score = detector.previous_weight * previous_pmi + detector.next_weight * next_pmi
        vote = probabilities[index] * math.exp(score + detector.recurrence_weight * recurrence)
        result.votes.append(vote)
        result.total_vote += vote
        if index == 0 or vote > result.best_vote:
            result.best_vote, result.best_previous_pmi, result.best_next_pmi = vote, previous_pmi, next_pmi
            result.best_recurrence = recurrence
    return result
