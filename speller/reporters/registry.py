"""The reporter for each value of --format. Only the selected one is imported."""

from collections.abc import Callable
from typing import Literal

lazy from speller.reporters.github import GitHubReporter
lazy from speller.reporters.jsonl import JsonLinesReporter
lazy from speller.reporters.reporter import Reporter, ReporterOptions
lazy from speller.reporters.sarif import SarifReporter
lazy from speller.reporters.text import TextReporter

ReportFormat = Literal["text", "json", "github", "sarif"]

REPORTERS: dict[ReportFormat, Callable[[ReporterOptions], Reporter]] = {
    "text": lambda options: TextReporter(options),
    "json": lambda options: JsonLinesReporter(options),
    "github": lambda options: GitHubReporter(options),
    "sarif": lambda options: SarifReporter(options),
}
