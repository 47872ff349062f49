"""Reweights the vote on each uncertain unknown word by how well its candidates fit the sentence."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from speller.checking.occurrence import Occurrence, OccurrenceVote
from speller.formats.span import SpanKind
from speller.index.vocabulary import Vocabulary
from speller.kernels.network import FeatureVector, Network
from speller.models.loader import Weights
from speller.neural.features import (
    add_score_features,
    compute_best_score,
    compute_log_frequency,
    scale_log_frequency,
    scale_log_probability,
)
from speller.neural.masked_model import CandidateScore, MaskedModel, Slot

_MIN_CERTAIN_PROBABILITY = 0.97  # of the best candidate, or of "correct as written"
_MAX_CERTAIN_EDITS = 2
# A candidate is dropped below this ratio to the best one. Each further token costs a run of the encoder.
_MIN_PROBABILITY_RATIO, _MIN_MULTI_TOKEN_RATIO = 0.002, 0.2


class ScoredCandidate(NamedTuple):
    position: int  # in the candidate list of the occurrence
    text: str
    probability: float  # before reranking
    score: CandidateScore


class UncertainOccurrence(NamedTuple):
    """An occurrence of an unknown word, and the text of each candidate to score, by its position."""

    occurrence: Occurrence
    texts: dict[int, str]

    def attach_scores(self, scores: list[CandidateScore]) -> ScoredOccurrence:
        candidates = [
            ScoredCandidate(position, text, self.occurrence.vote.probabilities[position], score)
            for (position, text), score in zip(self.texts.items(), scores, strict=True)
        ]
        return ScoredOccurrence(self.occurrence, candidates, compute_best_score(scores))


class ScoredOccurrence(NamedTuple):
    """An occurrence of an unknown word, with the masked model's scores for its candidates."""

    occurrence: Occurrence
    candidates: list[ScoredCandidate]
    best_score: float

    def add_candidate_features(
        self, features: FeatureVector, candidate: ScoredCandidate, vocabulary: Vocabulary
    ) -> None:
        log_frequency = min(compute_log_frequency(vocabulary, word) for word in candidate.text.split())
        add_score_features(features, "candidate", candidate.score)
        features.add(
            "gap_to_best_score", self.best_score - scale_log_probability(candidate.score.log_probability)
        )
        features.add("log_frequency", scale_log_frequency(log_frequency))
        features.add_flag("is_split", " " in candidate.text)
        features.add("log_probability", math.log(candidate.probability) / 2)

    def add_null_features(self, features: FeatureVector) -> None:
        """Add the inputs for "no match" and for "correct as written"."""
        features.add("bias", 1.0)
        features.add("best_score", self.best_score)
        features.add("error_proneness", self.occurrence.error_rate.error_proneness)


class CandidateReranker:
    def __init__(self, vocabulary: Vocabulary, weights: Weights) -> None:
        self._vocabulary = vocabulary
        self._candidate_network = weights.get_network("candidate")
        self._no_match_network = weights.get_network("no_match")
        self._correct_network = weights.get_network("correct")

    def rerank_occurrence(self, scored: ScoredOccurrence) -> None:
        """Replace the vote of `scored.occurrence`."""
        occurrence, vote = scored.occurrence, scored.occurrence.vote
        votes = [0.0] * len(vote.probabilities)
        for candidate in scored.candidates:
            features = self._candidate_network.create_features()
            scored.add_candidate_features(features, candidate, self._vocabulary)
            factor = math.exp(self._candidate_network.evaluate(features))
            votes[candidate.position] = candidate.probability * factor
        no_match_vote = vote.no_match * _compute_null_factor(self._no_match_network, scored)
        correct_vote = vote.correct * _compute_null_factor(self._correct_network, scored)
        occurrence.vote = OccurrenceVote(votes, no_match_vote, correct_vote)
        occurrence.is_reranked = True


def create_occurrence_slots(
    model: MaskedModel, occurrences: list[Occurrence]
) -> Iterator[tuple[UncertainOccurrence, Slot]]:
    """Yield a slot for each of `occurrences` for which `model` could bring about a fix, or change one."""
    for occurrence in filter(_is_uncertain, occurrences):
        texts = _select_candidates(model, occurrence)
        slot = Slot(occurrence.offset, occurrence.offset + len(occurrence.text), list(texts.values()))
        yield UncertainOccurrence(occurrence, texts), slot


def _is_uncertain(occurrence: Occurrence) -> bool:
    vote, word, best = occurrence.vote, occurrence.word, occurrence.get_best_candidate()
    if best is None or vote.best == 0 or vote.correct >= _MIN_CERTAIN_PROBABILITY:
        return False
    is_fixable = (
        occurrence.span_kind in (SpanKind.PROSE, SpanKind.COMMENT)
        and word.is_fixable
        and not (word.lexical.is_exact_match or occurrence.line.is_foreign)
    )
    return is_fixable and (vote.best < _MIN_CERTAIN_PROBABILITY or best.edit_count > _MAX_CERTAIN_EDITS)


def _select_candidates(model: MaskedModel, occurrence: Occurrence) -> dict[int, str]:
    """Return the text of each candidate that is worth scoring, by its position."""
    vote, candidates = occurrence.vote, occurrence.word.candidates
    texts = {}
    for position, probability in enumerate(vote.probabilities):
        if probability >= _MIN_PROBABILITY_RATIO * vote.best:
            text = candidates.format_candidate(position, occurrence.text)
            if probability >= _MIN_MULTI_TOKEN_RATIO * vote.best or model.is_one_token(text):
                texts[position] = text
    return texts


def _compute_null_factor(network: Network, scored: ScoredOccurrence) -> float:
    features = network.create_features()
    scored.add_null_features(features)
    return math.exp(network.evaluate(features))
