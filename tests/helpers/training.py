"""Runs the training command, and compares its output with the shipped weight files."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from tests.helpers.data import REPOSITORY_ROOT

SHIPPED_MODEL_DIRECTORY = REPOSITORY_ROOT / "speller" / "models"


def run_training(*arguments):
    """Run `python -m training` with `arguments`. Paths must be absolute."""
    command = [sys.executable, "-m", "training", *map(str, arguments)]
    result = subprocess.run(command, cwd=REPOSITORY_ROOT, capture_output=True, text=True, check=False)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def train_model(name, corpora_directory, output_directory, step_count=16):
    """Train the model `name` without downloads, and return the path of its weight file."""
    corpora_directory, output_directory = (
        Path(corpora_directory).absolute(),
        Path(output_directory).absolute(),
    )
    options = ["--no-packages", "--steps", step_count, "--output-directory", output_directory]
    result = run_training(corpora_directory, "--model", name, *options)
    assert result.returncode == 0, result.stderr
    return output_directory / f"{name}.json"


def read_weight_shapes(path):
    """Return the shape of each parameter in the weight file at `path`, or of each of its named rows."""
    return {
        key: {name: np.shape(row) for name, row in value.items()}
        if isinstance(value, dict)
        else np.shape(value)
        for key, value in json.loads(path.read_bytes()).items()
    }


def assert_training_is_reproducible(name, corpora_directory):
    """Assert that two runs write the same file, with the parameters and features of the shipped model."""
    first_path, second_path = (train_model(name, corpora_directory, run) for run in ("first", "second"))
    assert first_path.read_bytes() == second_path.read_bytes()
    assert read_weight_shapes(first_path) == read_weight_shapes(SHIPPED_MODEL_DIRECTORY / f"{name}.json")
    return first_path
