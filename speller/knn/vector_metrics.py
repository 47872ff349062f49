"""Metrics on numeric vectors."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from speller.knn.arrays import FloatArray

EARTH_MEAN_RADIUS_KM = 6371.0088


class VectorMetric(ABC):
    """A metric that is evaluated on the rows of float matrices."""

    def __call__(self, left: Any, right: Any) -> float:
        return float(self.pairs(*self.validate_vectors([left, right])))

    @abstractmethod
    def pairs(self, left: Any, right: Any) -> FloatArray:
        """Return the distances between corresponding rows of `left` and `right`, with broadcasting."""

    @property
    def has_euclidean_embedding(self) -> bool:
        """Whether the metric increases with the Euclidean distance between results of `embed_vectors`."""
        return True

    def embed_vectors(self, vectors: FloatArray) -> FloatArray:
        return vectors

    @abstractmethod
    def to_squared_euclidean(self, distance: float) -> float:
        """Convert `distance` in this metric to the squared Euclidean distance between embedded vectors."""

    def validate_vectors(self, items: Any, dimension: int | None = None) -> FloatArray:
        """Copy `items` into a matrix with `dimension` columns. A scalar is a vector of length 1."""
        try:
            vectors = np.array(items, float).reshape(len(items), -1)
        except (TypeError, ValueError) as error:
            raise ValueError("a vector metric requires numeric vectors of equal length") from error
        if dimension not in (None, vectors.shape[1]):
            raise ValueError(f"expected a vector of length {dimension}, got length {vectors.shape[1]}")
        if not np.isfinite(vectors).all():
            raise ValueError("a vector must not contain NaN or infinity")
        return vectors


@dataclass(frozen=True)
class Minkowski(VectorMetric):
    """The `p`-norm of the difference of two vectors, raised to `power`. `p` may be infinite."""

    p: float
    power: float = 1

    def __post_init__(self) -> None:
        if not (self.p > 0 and self.power > 0):
            raise ValueError(f"p and power must be positive, got {self}")

    @property
    def has_euclidean_embedding(self) -> bool:
        return self.p == 2

    def pairs(self, left: Any, right: Any) -> FloatArray:
        differences = np.abs(np.subtract(left, right, dtype=float))
        if self.p in (1, 2):
            return np.asarray((differences**self.p).sum(axis=-1) ** (self.power / self.p))
        # Dividing by the largest difference prevents overflow for a large p.
        scales = differences.max(axis=-1)
        differences /= np.where(scales, scales, 1)[..., None]
        return np.asarray((scales * (differences**self.p).sum(axis=-1) ** (1 / self.p)) ** self.power)

    def to_squared_euclidean(self, distance: float) -> float:
        return float(np.float64(distance) ** (2 / self.power))


class Cosine(VectorMetric):
    """1 minus the cosine similarity. The zero vector is orthogonal to every other vector."""

    def pairs(self, left: Any, right: Any) -> FloatArray:
        return np.asarray(((self.embed_vectors(left) - self.embed_vectors(right)) ** 2).sum(axis=-1) / 2)

    def embed_vectors(self, vectors: FloatArray) -> FloatArray:
        """Normalize `vectors` to unit length, with an extra axis for the zero vector."""
        scales = np.abs(vectors).max(axis=-1, keepdims=True)  # prevents overflow and underflow in the norm
        scaled = np.concatenate([vectors / np.where(scales, scales, 1), scales == 0], axis=-1)
        return np.asarray(scaled / np.linalg.norm(scaled, axis=-1, keepdims=True))

    def to_squared_euclidean(self, distance: float) -> float:
        return 2 * distance


class Haversine(VectorMetric):
    """The great-circle distance in kilometers between (latitude, longitude) pairs in degrees."""

    def pairs(self, left: Any, right: Any) -> FloatArray:
        squared_sines = np.sin(np.radians(np.subtract(left, right)) / 2) ** 2
        cosine_product = np.cos(np.radians(left)[..., 0]) * np.cos(np.radians(right)[..., 0])
        haversine = squared_sines[..., 0] + cosine_product * squared_sines[..., 1]
        return np.asarray(2 * EARTH_MEAN_RADIUS_KM * np.arcsin(np.sqrt(haversine.clip(0, 1))))

    def embed_vectors(self, vectors: FloatArray) -> FloatArray:
        """Convert `vectors` to Cartesian coordinates on the unit sphere."""
        latitudes, longitudes = np.radians(vectors).T
        radii = np.cos(latitudes)
        return np.column_stack([radii * np.cos(longitudes), radii * np.sin(longitudes), np.sin(latitudes)])

    def to_squared_euclidean(self, distance: float) -> float:
        return (2 * math.sin(min(distance / EARTH_MEAN_RADIUS_KM, math.pi) / 2)) ** 2

    def validate_vectors(self, items: Any, dimension: int | None = None) -> FloatArray:
        coordinates = super().validate_vectors(items, 2)
        if (abs(coordinates[:, 0]) > 90).any():
            raise ValueError(
                "latitude must be between -90 and 90; pass the latitude first, then the longitude"
            )
        return coordinates


VECTOR_METRICS: Mapping[str, VectorMetric] = frozendict(
    {
        "euclidean": Minkowski(2),
        "squared-euclidean": Minkowski(2, power=2),
        "manhattan": Minkowski(1),
        "cosine": Cosine(),
        "haversine": Haversine(),
    }
)
