"""Reads the labeled corpora, and weights their rows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from speller.storage.decoding import wrap_io_errors
from training.datasets.sources import load_sources
from training.settings import TrainingSettings

# The total weight of the rows that share an answer grows as their count to the power of 1 minus this.
ANSWER_DAMPING_EXPONENT = 0.4


class LabeledQuery(NamedTuple):
    """A misspelled word, name or sentence with its correction. `expected` is empty if no entry is correct."""

    query: str
    expected: str


def read_corpus_text(path: Path) -> str:
    """Return the text of the UTF-8 file at `path`."""
    with wrap_io_errors(str(path), "utf-8", has_encoding_option=False):
        return path.read_text(encoding="utf-8")


def read_labeled_queries(path: Path) -> list[LabeledQuery]:
    """Return the rows of the file at `path`, each of which is a query, a tab and the expected answer."""
    rows = (line.partition("\t") for line in read_corpus_text(path).split("\n") if line)
    return [LabeledQuery(query, expected) for query, _, expected in rows]


def get_corpus_name(path: Path) -> str:
    """Return the file name of `path` without any suffix: `toefl` for `toefl.words.tsv`."""
    return path.name.partition(".")[0]


def read_english_misspellings(settings: TrainingSettings) -> dict[str, list[LabeledQuery]]:
    """Return the rows of each `*.words.tsv` corpus that has no word list of its own, by corpus name."""
    return {
        name: read_labeled_queries(path)
        for path in settings.find_corpora("*.words.tsv", required=True)
        if (name := get_corpus_name(path)) not in load_sources("wordlists")
    }


def compute_sample_weights(
    queries: Sequence[LabeledQuery], total_weight: float, damping_exponent: float = ANSWER_DAMPING_EXPONENT
) -> dict[LabeledQuery, float]:
    """Return a weight for each distinct row of `queries`, such that the weights sum to `total_weight`.

    A row's count is divided by its answer's count to the power of `damping_exponent`, so that a few frequent
    answers do not dominate a corpus.
    """
    answer_counts = Counter(expected or query for query, expected in queries)
    weights = {
        row: count / answer_counts[row.expected or row.query] ** damping_exponent
        for row, count in Counter(queries).items()
    }
    weight_sum = sum(weights.values())
    return {row: weight * total_weight / weight_sum for row, weight in weights.items()}


def sample_items[T](items: Iterable[T], max_count: int, random: Random) -> list[T]:
    """Return up to `max_count` of `items` in random order, without replacement. Sort a set first."""
    population = items if isinstance(items, list) else list(items)
    return random.sample(population, min(max_count, len(population)))
