"""Prints the accuracy of speller and its peers on words, cities and sentences."""

import argparse
from pathlib import Path
from statistics import mean

from symspellpy import Verbosity

from benchmarks import metrics
from benchmarks.adapters import create_checkers, create_fixers, create_suggester, create_suggesters
from benchmarks.corpora import Corpus, read_bundled_counts, read_corpus, read_english_corpora
from benchmarks.peers import create_symspell
from benchmarks.tables import print_scores
from speller import Speller
from training.datasets.sources import load_sources
lazy from benchmarks.chart import save_fixing_chart


def report_suggestions(corpora: list[Corpus], speller: Speller) -> None:
    scores = {}
    for name, suggest in create_suggesters(speller).items():
        top1, top5 = zip(
            *(metrics.compute_top_accuracies(corpus, suggest) for corpus in corpora), strict=True
        )
        scores[name] = [*top1, mean(top1), mean(top5)]
    print_scores(["top-1, %", *(corpus.name for corpus in corpora), "mean", "mean top-5"], scores)
    predictions = [
        (suggestions[0].confidence, suggestions[0].word.lower() == expected.lower())
        for corpus in corpora
        for suggestions, expected in zip(speller.suggest_many(corpus.queries), corpus.expected, strict=True)
        if suggestions
    ]
    print(f"Expected calibration error: {metrics.compute_calibration_error(predictions):.3f}\n")


def report_german(corpus: Corpus) -> None:
    word_list = load_sources("wordlists")["german"].fetch_path()
    spellers = {
        "speller": Speller(word_list),
        "speller `--metric levenshtein`": Speller(word_list, metric="levenshtein"),
    }
    scores = {
        name: metrics.compute_top_accuracies(corpus, create_suggester(speller))
        for name, speller in spellers.items()
    }
    print_scores(["German, %", "top-1", "top-5"], scores)


def report_cities(corpus: Corpus) -> None:
    counts = read_bundled_counts("cities/*.txt")
    cities_by_key = {city.lower(): city for city in sorted(counts, key=counts.__getitem__)}
    symspell = create_symspell({key: counts[city] for key, city in cities_by_key.items()})
    lookups = (symspell.lookup(query.lower(), Verbosity.TOP) for query in corpus.queries)
    answers = {
        "speller": Speller("cities").correct_many(corpus.queries),
        "symspellpy": [
            cities_by_key[suggestions[0].term] if suggestions else None for suggestions in lookups
        ],
    }
    scores = {name: metrics.compute_match_rates(corpus, answers[name]) for name in answers}
    print_scores(["Cities, %", "correct", "wrong", "non-cities matched"], scores)


def report_text(corpora_directory: Path, speller: Speller, with_deep: bool, chart_path: Path | None) -> None:
    corpora = list(map(read_corpus, sorted(corpora_directory.glob("*.sentences.tsv"))))
    prose_paths = sorted(corpora_directory.glob("*.clean.*"))
    if not (corpora and prose_paths):
        return
    fixing_scores = {
        name: (
            mean(metrics.compute_error_reduction(corpus, fix) for corpus in corpora),
            mean(metrics.compute_incorrect_change_rate(path, fix) for path in prose_paths),
        )
        for name, fix in create_fixers(speller, with_deep).items()
    }
    print_scores(["Fixing", "errors removed, %", "incorrect changes per 10,000"], fixing_scores)
    checking_scores = {
        name: (
            mean(metrics.compute_detection_recall(corpus, check) for corpus in corpora),
            mean(metrics.compute_false_positive_rate(path, check) for path in prose_paths),
        )
        for name, check in create_checkers(speller, with_deep).items()
    }
    print_scores(["Checking", "errors detected, %", "false positives per 10,000"], checking_scores)
    if chart_path:
        save_fixing_chart(fixing_scores, chart_path)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpora directory")
    parser.add_argument("chart", type=Path, nargs="?", help="an image file for the chart of the fixers")
    parser.add_argument("--no-deep", action="store_true", help="skip the rows for --deep")
    arguments = parser.parse_args()
    if not (english_corpora := read_english_corpora(arguments.corpora)):
        parser.error(f"{arguments.corpora} contains no English *.words.tsv corpus")
    speller = Speller()
    report_suggestions(english_corpora, speller)
    for name, report_corpus in (("german.words.tsv", report_german), ("cities.tsv", report_cities)):
        if (path := arguments.corpora / name).exists():
            report_corpus(read_corpus(path))
    report_text(arguments.corpora, speller, not arguments.no_deep, arguments.chart)


if __name__ == "__main__":
    main()
