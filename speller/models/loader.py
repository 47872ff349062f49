"""Loads trained weights. A file maps each table's name to a list, or to rows by feature name."""

import json
import os
from functools import cache
from pathlib import Path
from typing import Any

from speller.kernels.network import Network

MODEL_DIRECTORY = Path(__file__).parent


class Weights:
    """The tables of one model file."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self.tables = tables

    def get_network(self, name: str) -> Network:
        """Return a new network from the linear table `name`, or from `name_inputs` and `name_outputs`."""
        if name in self.tables:
            return Network({feature: [weight] for feature, weight in self.tables[name].items()}, [])
        return Network(self.tables[f"{name}_inputs"], self.tables[f"{name}_outputs"])

    def get_vector(self, name: str) -> list[float]:
        return list(self.tables[name])


def get_model_path(name: str) -> Path:
    """Return the file of model `name` in $SPELLER_MODEL_DIRECTORY if it exists, else the bundled file."""
    path = Path(os.environ.get("SPELLER_MODEL_DIRECTORY", MODEL_DIRECTORY), f"{name}.json")
    return path if path.exists() else MODEL_DIRECTORY / path.name


@cache
def load_weights(name: str) -> Weights:
    return Weights(json.loads(get_model_path(name).read_bytes(), parse_int=float))
