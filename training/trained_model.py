"""A trainer's result, and the weight file that stores it."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from speller.models.loader import Weights
from speller.storage.atomic_write import open_atomic_writer
from training.arrays import Parameters

DEFAULT_DECIMAL_PLACES = 4


@dataclass(frozen=True)
class TrainedModel:
    """The contents of one weight file.

    Attributes:
        parameters: The arrays, by key in the file.
        feature_names: For each parameter that has one row for each feature, the names of those features.
        decimal_places: The precision of the stored weights.
    """

    parameters: Parameters = field(default_factory=dict)
    feature_names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    decimal_places: int = DEFAULT_DECIMAL_PLACES

    def __or__(self, other: TrainedModel) -> TrainedModel:
        """Return a model with the parameters of both operands."""
        return TrainedModel(
            self.parameters | other.parameters,
            self.feature_names | other.feature_names,
            max(self.decimal_places, other.decimal_places),
        )

    def format_json(self) -> str:
        """Return the weight file's text, with one line for each feature so that diffs are readable.

        Raises:
            ValueError: If a weight is not finite.
        """
        members = []
        for key, values in self.parameters.items():
            if not np.isfinite(values).all():
                raise ValueError(f"training diverged: the parameter {key!r} is not finite")
            rows = np.asarray(values, float).round(self.decimal_places).tolist()
            if key in self.feature_names:
                named_rows = zip(self.feature_names[key], rows, strict=True)
                lines = ",\n".join(f"  {json.dumps(name)}: {row}" for name, row in named_rows)
                members.append(f' "{key}": {{\n{lines}\n }}')
            else:
                members.append(f' "{key}": {rows}')
        return "{\n" + ",\n".join(members) + "\n}\n"

    def to_weights(self) -> Weights:
        """Return the weights as the runtime would load them from the file."""
        return Weights(json.loads(self.format_json(), parse_int=float))

    def write_file(self, path: Path) -> None:
        """Atomically write the weight file to `path`."""
        with open_atomic_writer(path) as file:
            file.write(self.format_json().encode())
