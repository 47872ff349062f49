"""Collects the runtime's feature vectors into a design matrix."""

from array import array
from collections.abc import Callable, Sequence

import numpy as np

from speller.kernels.network import FeatureVector
from training.arrays import FloatArray


class FeatureMatrix:
    """A growing matrix with one row for each example and one named column for each feature."""

    def __init__(self) -> None:
        self.names: tuple[str, ...] = ()
        self._values = array("f")

    def __len__(self) -> int:
        return len(self._values) // len(self.names) if self.names else 0

    def create_features(self) -> FeatureVector:
        """Return an empty feature vector, for the runtime to fill and for `add_row` to receive."""
        return FeatureVector(record_names=not self.names)

    def add_row(self, features: FeatureVector) -> None:
        """Append one example. Every example must have the same features, in the same order."""
        names = self.names if features.names is None else tuple(features.names)
        self.names = self.names or names
        if names != self.names or len(features.values) != len(names):
            raise ValueError(
                f"expected the features {self.names}, got {len(features.values)}: {features.names}"
            )
        self._values.extend(features.values)

    def record_row[*Arguments, Result](
        self, add_features: Callable[[FeatureVector, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Append the example that `add_features` computes from `arguments`, and return its result."""
        features = self.create_features()
        result = add_features(features, *arguments)
        self.add_row(features)
        return result

    def to_array(self, names: Sequence[str] | None = None) -> FloatArray:
        """Return a copy of the matrix, restricted to the columns `names` if they are given."""
        matrix = np.frombuffer(self._values, np.float32).reshape(len(self), len(self.names))
        return matrix.copy() if names is None else matrix.take(list(map(self.names.index, names)), axis=1)

    def get_column(self, name: str) -> FloatArray:
        """Return the value of the feature `name` in each row."""
        return self.to_array([name])[:, 0]
