"""Accuracy metrics. docs/benchmarks.md defines them."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from benchmarks.corpora import Corpus

type Suggester = Callable[[list[str]], list[list[str]]]
"""Returns the ranked suggestions for each word."""
type Fixer = Callable[[str, str], str]
"""Returns the corrected text, given a text and its file suffix."""
type Checker = Callable[[str, str], list[tuple[int, str]]]
"""Returns the line number and word of each finding, given a text and its file suffix."""

WORD_PATTERN = re.compile(r"\w+(?:['’]\w+)*")
RATE_WORD_COUNT = 10_000
_TOKEN_PATTERN = re.compile(rf"{WORD_PATTERN.pattern}|\S")
_CALIBRATION_BIN_COUNT = 10


def compute_percentage(outcomes: Iterable[bool]) -> float:
    values = list(outcomes)
    return 100 * sum(values) / max(1, len(values))


def compute_top_accuracies(corpus: Corpus, suggest: Suggester) -> tuple[float, float]:
    """Return the top-1 and top-5 accuracy of `suggest` in percent, ignoring case."""
    rows = [
        (expected.lower(), [word.lower() for word in suggestions])
        for expected, suggestions in zip(corpus.expected, suggest(corpus.queries), strict=True)
    ]
    return (
        compute_percentage(expected in suggestions[:1] for expected, suggestions in rows),
        compute_percentage(expected in suggestions[:5] for expected, suggestions in rows),
    )


def compute_match_rates(corpus: Corpus, answers: Sequence[str | None]) -> tuple[float, float, float]:
    """Return the percent of correct and of wrong `answers` to positive rows, and of answered negatives."""
    rows = list(zip(answers, corpus.expected, strict=True))
    return (
        compute_percentage(answer == expected for answer, expected in rows if expected),
        compute_percentage(answer not in (expected, None) for answer, expected in rows if expected),
        compute_percentage(answer is not None for answer, expected in rows if not expected),
    )


def compute_error_reduction(corpus: Corpus, fix: Fixer) -> float:
    """Return the percent by which `fix` reduces the word edit distance to the expected sentences."""
    fixed_lines = fix(_join_lines(corpus.queries), ".txt").splitlines()
    error_count = _count_edits(corpus.queries, corpus.expected, WORD_PATTERN)
    return 100 * (1 - _count_edits(fixed_lines, corpus.expected, WORD_PATTERN) / error_count)


def compute_detection_recall(corpus: Corpus, check: Checker) -> float:
    """Return the percent of the misspelled words in the sentences of `corpus` that `check` reports."""
    findings = set(check(_join_lines(corpus.queries), ".txt"))
    errors = []
    for line_number, sentences in enumerate(zip(corpus.queries, corpus.expected, strict=True), 1):
        words, expected_words = map(WORD_PATTERN.findall, sentences)
        edits = Levenshtein.editops(words, expected_words)
        errors += [(line_number, words[edit.src_pos]) for edit in edits if edit.tag == "replace"]
    return compute_percentage(error in findings for error in errors)


def compute_incorrect_change_rate(path: Path, fix: Fixer) -> float:
    """Return the number of tokens that `fix` changes in the edited prose at `path`, per 10,000 words."""
    text = path.read_text(encoding="utf-8")
    edit_count = _count_edits(text.splitlines(), fix(text, path.suffix).splitlines(), _TOKEN_PATTERN)
    return RATE_WORD_COUNT * edit_count / len(WORD_PATTERN.findall(text))


def compute_false_positive_rate(path: Path, check: Checker) -> float:
    """Return the number of findings of `check` in the edited prose at `path`, per 10,000 words."""
    text = path.read_text(encoding="utf-8")
    return RATE_WORD_COUNT * len(check(text, path.suffix)) / len(WORD_PATTERN.findall(text))


def compute_calibration_error(predictions: Sequence[tuple[float, bool]]) -> float:
    """Return the expected calibration error of `predictions`, each a confidence and its correctness."""
    bin_errors = [0.0] * _CALIBRATION_BIN_COUNT
    for confidence, is_correct in predictions:
        bin_index = min(int(_CALIBRATION_BIN_COUNT * confidence), _CALIBRATION_BIN_COUNT - 1)
        bin_errors[bin_index] += confidence - is_correct
    return sum(map(abs, bin_errors)) / len(predictions)


def _join_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _count_edits(lines: Iterable[str], other_lines: Iterable[str], token_pattern: re.Pattern[str]) -> int:
    tokenize = token_pattern.findall
    return sum(map(Levenshtein.distance, map(tokenize, lines), map(tokenize, other_lines)))
