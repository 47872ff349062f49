"""Prints the precision, recall and F1 of matching and clustering the labeled tables."""

import argparse
import csv
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from benchmarks.tables import print_scores
from speller import cluster_table, match_rows
from training.datasets.corpora import get_corpus_name


class LabeledTable(NamedTuple):
    labels: list[str]  # the first column, which speller does not see
    columns: dict[str, list[str]]


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float


def read_labeled_table(path: Path) -> LabeledTable:
    with path.open(encoding="utf-8", newline="") as file:
        (_, *labels), *columns = zip(*csv.reader(file), strict=True)
    return LabeledTable(labels, {name: cells for name, *cells in columns})


def score_links(*, correct: int, predicted: int, expected: int) -> Scores:
    """Return the scores in percent, given the numbers of `correct`, `predicted` and `expected` links."""
    if not correct:
        return Scores(0.0, 0.0, 0.0)
    precision, recall = 100 * correct / predicted, 100 * correct / expected
    return Scores(precision, recall, 2 * precision * recall / (precision + recall))


def score_matching(queries: LabeledTable, reference: LabeledTable) -> Scores:
    """Score the links from `queries` to `reference`. A query with an empty label has no match."""
    matches = match_rows(queries.columns, reference.columns, list(queries.columns))
    links = [
        (label, reference.labels[match.position])
        for label, match in zip(queries.labels, matches, strict=True)
        if match.position is not None
    ]
    return score_links(
        correct=sum(label == matched_label for label, matched_label in links),
        predicted=len(links),
        expected=len(queries.labels) - queries.labels.count(""),
    )


def score_clustering(table: LabeledTable) -> Scores:
    """Score the pairs of rows that share a cluster. An empty row is in no cluster."""
    names = list(table.columns)
    clusters = cluster_table(table.columns, names)[f"{names[0]}_cluster"]
    rows = [(label, cluster) for label, cluster in zip(table.labels, clusters, strict=True) if cluster]
    return score_links(
        correct=count_equal_pairs(rows),
        predicted=count_equal_pairs(cluster for _, cluster in rows),
        expected=count_equal_pairs(table.labels),
    )


def count_equal_pairs(items: Iterable[Hashable]) -> int:
    return sum(count * (count - 1) // 2 for count in Counter(items).values())


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.records", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpora directory")
    corpora_directory = parser.parse_args().corpora
    scores = {}
    for path in sorted(corpora_directory.glob("tables/*.queries.csv")):
        name = get_corpus_name(path)
        reference = read_labeled_table(path.with_name(f"{name}.reference.csv"))
        scores[f"match, {name}"] = score_matching(read_labeled_table(path), reference)
    for path in sorted(corpora_directory.glob("clusters/*.csv")):
        scores[f"cluster, {get_corpus_name(path)}"] = score_clustering(read_labeled_table(path))
    if not scores:
        parser.error(f"{corpora_directory} contains no tables/*.queries.csv or clusters/*.csv corpus")
    print_scores(["%", "precision", "recall", "F1"], scores)


if __name__ == "__main__":
    main()
