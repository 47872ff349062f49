"""The options that every trainer receives."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from speller.errors import SpellerError
from training.datasets.sources import Source, load_sources

DEFAULT_STEP_COUNT = 4000


@dataclass(frozen=True)
class TrainingSettings:
    """The command's options.

    Attributes:
        corpora_directory: The labeled corpora; docs/contributing.md describes the layout.
        seed: Seeds all sampling and initialization, so that equal inputs give equal weight files.
        step_count: The number of gradient descent steps; a trainer may use a fixed fraction of it.
        use_packages: Whether to download the pinned packages and train on them too.
    """

    corpora_directory: Path
    seed: int = 0
    step_count: int = DEFAULT_STEP_COUNT
    use_packages: bool = True

    def create_random(self) -> Random:
        """Return a seeded random number generator for building datasets."""
        return Random(self.seed)

    def create_generator(self) -> np.random.Generator:
        """Return a seeded random number generator for initialization and gradient descent."""
        return np.random.default_rng(self.seed)

    def find_corpora(self, pattern: str, *, required: bool = False) -> list[Path]:
        """Return the sorted paths under `corpora_directory` that match the glob `pattern`.

        Raises:
            SpellerError: If `required` is true and no path matches.
        """
        paths = sorted(self.corpora_directory.glob(pattern))
        if required and not paths:
            raise SpellerError(f"{self.corpora_directory}: no file matches {pattern}")
        return paths

    def get_sources(self, section: str) -> dict[str, Source]:
        """Return the pinned sources in the manifest table `section`, or none if `use_packages` is false."""
        return load_sources(section) if self.use_packages else {}

    def fetch_training_paths(self, section: str) -> dict[str, Path]:
        """Return the local path of each of `get_sources(section)` that is not held out for validation."""
        sources = self.get_sources(section)
        return {name: source.fetch_path() for name, source in sources.items() if not source.is_validation}
