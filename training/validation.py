"""Measures the error detector on the held-out projects: `python -m training.validation`."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated

import typer

from speller import Finding, Speller
from speller.checking.word_statistics import WordStatistics
from speller.results import Reason
from training.datasets.documents import AMBIGUOUS, UNKNOWN_CORRECTION, Document, read_directory_documents
from training.datasets.known_typos import label_typos
from training.datasets.sources import load_sources
from training.errors import exit_on_error

_WORD_PATTERN = re.compile(r"(?<!\S)[A-Z]?[a-z]+(?=[.,:;]?\s)")  # also in text that speller does not check
_CODE_REASONS = (Reason.IDENTIFIER, Reason.STRING, Reason.MAYBE_CODE)


class Outcome(StrEnum):
    """What happens to a distinct word of a project."""

    MISSED = "missed"
    FIXED = "fixed"
    MISCORRECTED = "miscorrected"
    REPORTED_IN_CODE = "reported in code"
    SUGGESTED = "reported with the expected suggestion first"
    MISSUGGESTED = "reported with another suggestion first"
    FALSE_REPORT = "correct, but reported"
    FALSE_FIX = "correct, but changed"


def evaluate_project(speller: Speller, documents: Sequence[Document], name: str) -> dict[str, Outcome]:
    """Return the outcome of each lowercase word of `documents` that is a labeled typo or is reported."""
    checker, project = speller.checker(), WordStatistics()
    segments = [checker.tokenize_text(document.text, document.syntax) for document in documents]
    for segment in segments:
        project.add(segment.statistics)
    findings_by_word = defaultdict(list)
    for finding in (*checker.check_document(segment, project).findings for segment in segments):
        if len(finding.word.split()) == 1:  # not a repeated word
            findings_by_word[finding.word.lower()].append(finding)
    words = {*_WORD_PATTERN.findall(document.text) for document in documents}
    words |= {*segment.word_counts | segment.identifiers.subtoken_keys for segment in segments}
    labels = label_typos({word.lower() for word in words}, name)
    return {
        word: _classify_outcome(findings_by_word[word], labels.get(word))
        for word in sorted(labels.keys() | findings_by_word.keys())
        if labels.get(word) != AMBIGUOUS
    }


def compute_percentages(counts: Mapping[Outcome, int]) -> dict[str, float]:
    """Return the measures of accuracy, given the number of words with each outcome."""
    false_count = counts[Outcome.FALSE_REPORT] + counts[Outcome.FALSE_FIX]
    typo_count = sum(counts.values()) - false_count
    found_count, fixed_count = typo_count - counts[Outcome.MISSED], counts[Outcome.FIXED]
    fractions = {
        "found": (found_count, typo_count),
        "check precision": (found_count, found_count + false_count),
        "fixed": (fixed_count, typo_count),
        "fix precision": (
            fixed_count,
            fixed_count + counts[Outcome.MISCORRECTED] + counts[Outcome.FALSE_FIX],
        ),
        "first suggestion of the unfixed typos in prose": (
            counts[Outcome.SUGGESTED],
            counts[Outcome.SUGGESTED] + counts[Outcome.MISSUGGESTED],
        ),
    }
    return {measure: 100 * count / (total or 1) for measure, (count, total) in fractions.items()}


def validate_detector(
    shows_words: Annotated[bool, typer.Option("--show", help="List the words with each outcome.")] = False,
) -> None:
    """Check the held-out projects, and count the distinct words of each by outcome."""
    speller, words_by_outcome = Speller(), {outcome: list[str]() for outcome in Outcome}
    with exit_on_error():
        for name, source in load_sources("projects").items():
            if source.is_validation:
                documents = read_directory_documents(source.fetch_path())
                for word, outcome in evaluate_project(speller, documents, name).items():
                    words_by_outcome[outcome].append(word)
    for outcome, words in words_by_outcome.items():
        print(f"{outcome}: {len(words)}", *(words if shows_words else ()))
    counts = {outcome: len(words) for outcome, words in words_by_outcome.items()}
    for measure, percentage in compute_percentages(counts).items():
        print(f"{measure}: {percentage:.1f}%")


def _classify_outcome(findings: Sequence[Finding], label: str | None) -> Outcome:
    """Return the outcome of a word with these `findings`. `label` is None for a correct word."""
    corrections = {finding.correction.lower() for finding in findings if finding.correction}
    if label is None:
        return Outcome.FALSE_FIX if corrections else Outcome.FALSE_REPORT
    if corrections:
        return Outcome.FIXED if label == UNKNOWN_CORRECTION or label in corrections else Outcome.MISCORRECTED
    prose_findings = [finding for finding in findings if finding.reason not in _CODE_REASONS]
    if not prose_findings:
        return Outcome.REPORTED_IN_CODE if findings else Outcome.MISSED
    first_suggestions = [suggestion.word.lower() for suggestion in prose_findings[0].suggestions[:1]]
    is_expected = label == UNKNOWN_CORRECTION or label in first_suggestions
    return Outcome.SUGGESTED if is_expected else Outcome.MISSUGGESTED


if __name__ == "__main__":
    typer.run(validate_detector)
