"""Prints the accuracy of speller and its peers at matching names, or the calibration of its confidence."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, pairwise
from operator import attrgetter
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from rapidfuzz import fuzz

from benchmarks.corpora import read_name_corpora
from benchmarks.metrics import compute_percentage
from benchmarks.peers import NameMatcher, create_rapidfuzz_matcher, create_tfidf_matcher
from benchmarks.tables import print_header, print_row, print_scores
from speller import Speller

type MatcherFactory = Callable[[Sequence[str]], NameMatcher]

MIN_PRECISION = 0.9
CONFIDENCE_BIN_EDGES = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 1.001)


class Prediction(NamedTuple):
    score: float
    is_correct: bool
    has_answer: bool


def create_speller_matcher(entries: Sequence[str]) -> NameMatcher:
    speller = Speller.from_words(entries)
    return lambda queries: [
        (match.entry or match.runner_up or "", match.confidence) for match in speller.match_many(queries)
    ]


MATCHER_FACTORIES: dict[str, MatcherFactory] = {
    "speller": create_speller_matcher,
    "TF-IDF of 2- to 4-grams": create_tfidf_matcher,
    "rapidfuzz `WRatio`": partial(create_rapidfuzz_matcher, fuzz.WRatio),
    "rapidfuzz `ratio`": partial(create_rapidfuzz_matcher, fuzz.ratio),
}


def collect_predictions(corpora_directory: Path, create_matcher: MatcherFactory) -> list[Prediction]:
    return [
        Prediction(score, bool(expected) and entry == expected, bool(expected))
        for entries, corpus in read_name_corpora(corpora_directory)
        for (entry, score), expected in zip(
            create_matcher(entries)(corpus.queries), corpus.expected, strict=True
        )
    ]


def compute_best_recall(predictions: list[Prediction]) -> float:
    """Return the highest recall in percent at any score threshold with at least `MIN_PRECISION`."""
    accepted_count = correct_count = best_correct_count = 0
    for _, tied_predictions in groupby(sorted(predictions, reverse=True), attrgetter("score")):
        for prediction in tied_predictions:
            accepted_count += 1
            correct_count += prediction.is_correct
        if correct_count >= MIN_PRECISION * accepted_count:
            best_correct_count = correct_count
    return 100 * best_correct_count / sum(prediction.has_answer for prediction in predictions)


def report_accuracy(corpora_directory: Path) -> None:
    scores = {}
    for name, create_matcher in MATCHER_FACTORIES.items():
        predictions = collect_predictions(corpora_directory, create_matcher)
        top1 = compute_percentage(
            prediction.is_correct for prediction in predictions if prediction.has_answer
        )
        scores[name] = top1, compute_best_recall(predictions)
    print_scores(["Names, %", "top-1", f"recall at {MIN_PRECISION:.0%} precision"], scores)
    rows = [
        row
        for entries, corpus in read_name_corpora(corpora_directory)
        for row in zip(Speller.from_words(entries).correct_many(corpus.queries), corpus.expected, strict=True)
    ]
    precision = compute_percentage(answer == expected for answer, expected in rows if answer)
    recall = compute_percentage(answer == expected for answer, expected in rows if expected)
    print(f"speller at its default threshold: precision {precision:.1f}, recall {recall:.1f}")


def report_calibration(corpora_directory: Path) -> None:
    predictions = collect_predictions(corpora_directory, create_speller_matcher)
    print_header(["Confidence", "Names", "Mean confidence, %", "Correct, %"])
    calibration_error = 0.0
    for low, high in pairwise(CONFIDENCE_BIN_EDGES):
        if subset := [prediction for prediction in predictions if low <= prediction.score < high]:
            confidence = 100 * mean(prediction.score for prediction in subset)
            accuracy = compute_percentage(prediction.is_correct for prediction in subset)
            calibration_error += abs(confidence - accuracy) * len(subset) / len(predictions)
            print_row([f"{low} to {high:.2g}", f"{len(subset):,}", f"{confidence:.0f}", f"{accuracy:.0f}"])
    print(f"\nExpected calibration error: {calibration_error:.1f} points")


def main() -> None:
    reports = {"accuracy": report_accuracy, "calibration": report_calibration}
    parser = argparse.ArgumentParser("python -m benchmarks.names", description=__doc__)
    parser.add_argument("report", choices=reports)
    parser.add_argument("corpora", type=Path, help="the corpora directory")
    arguments = parser.parse_args()
    if not any(arguments.corpora.glob("names/*.tsv")):
        parser.error(f"{arguments.corpora} contains no names/*.tsv corpus")
    reports[arguments.report](arguments.corpora)


if __name__ == "__main__":
    main()
