"""Weightings, which map the distances of one query's neighbors, nearest first, to their votes."""

import math
from collections.abc import Callable
from functools import partial

lazy import numpy as np

from speller.knn.protocols import Weighting

type ListWeighting = Callable[[list[float]], list[float]]


def compute_uniform_votes(distances: list[float]) -> list[float]:
    return [1.0] * len(distances)


def compute_harmonic_votes(distances: list[float]) -> list[float]:
    return [1 / rank for rank in range(1, len(distances) + 1)]


def compute_inverse_votes(distances: list[float]) -> list[float]:
    """Return 1 / distance. If any neighbor is at distance 0, only those vote."""
    return [1 / distance if distances[0] else float(distance == 0) for distance in distances]


def compute_inverse_square_votes(distances: list[float]) -> list[float]:
    return [1 / (distance * distance + 1) for distance in distances]


def compute_exponential_votes(distances: list[float]) -> list[float]:
    """Return exp(-distance) relative to the nearest neighbor, so that far neighbors do not all underflow."""
    return [math.exp(distances[0] - distance) if distance < math.inf else 0.0 for distance in distances]


def compute_steep_votes(distances: list[float]) -> list[float]:
    """Return (nearest distance / distance) ** 8, which is independent of the metric's scale."""
    return [
        (distances[0] / distance) ** 8 if 0 < distance < math.inf else float(distance == 0)
        for distance in distances
    ]


WEIGHTINGS: dict[str, ListWeighting] = {
    "uniform": compute_uniform_votes,
    "harmonic": compute_harmonic_votes,
    "inverse": compute_inverse_votes,
    "inverse-square": compute_inverse_square_votes,
    "exponential": compute_exponential_votes,
    "steep": compute_steep_votes,
}


def resolve_weighting(weighting: str | Weighting) -> ListWeighting:
    """Return the weighting of that name, or adapt a user's function of a numpy array."""
    if callable(weighting):
        return partial(_apply_array_weighting, weighting)
    if weighting not in WEIGHTINGS:
        raise ValueError(f"unknown weighting {weighting!r}; choose from {', '.join(WEIGHTINGS)}")
    return WEIGHTINGS[weighting]


def _apply_array_weighting(weighting: Weighting, distances: list[float]) -> list[float]:
    if not distances:
        return []
    votes = np.asarray(weighting(np.array(distances, float)), float)
    if votes.shape != (len(distances),) or not (np.isfinite(votes) & (votes >= 0)).all():
        raise ValueError(
            f"a weighting must return one finite vote, not below 0, for each of {distances}, got {votes}"
        )
    return list(votes.tolist())
