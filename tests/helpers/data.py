"""Shared test input."""

from pathlib import Path

REPOSITORY_ROOT = Path(__file__).parents[2]
DATA_DIRECTORY = REPOSITORY_ROOT / "tests" / "data"

TYPO_TEXT, FIXED_TEXT = "my freind\n", "my friend\n"


def load_misspellings():
    """Return [misspelling, correction] pairs. A model wrote them for these tests, without a corpus."""
    return [line.split("\t") for line in (DATA_DIRECTORY / "misspellings.tsv").read_text().splitlines()]
