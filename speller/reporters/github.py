"""Findings as GitHub Actions workflow annotations."""

from typing import override

from speller.checking.checked_segment import CheckedSegment
from speller.reporters.escaping import escape_line
from speller.reporters.messages import format_summary
from speller.reporters.reporter import Reporter, ReporterOptions
from speller.reporters.repository_paths import get_repository_path
from speller.results import Finding, Reason
from speller.workspace.source_file import SourceFile

_PROPERTY_ESCAPES = {ord(character): f"%{ord(character):02X}" for character in "%\r\n:,"}


class GitHubReporter(Reporter):
    def __init__(self, options: ReporterOptions) -> None:
        self._workspace = options.workspace

    @override
    def format_segment(self, file: SourceFile, segment: CheckedSegment) -> str:
        path = escape_line(get_repository_path(self._workspace, file).translate(_PROPERTY_ESCAPES))
        return "".join([_format_annotation(path, finding) for finding in segment.findings])


def _format_annotation(escaped_path: str, finding: Finding) -> str:
    message = format_summary(finding).replace("%", "%25")
    if finding.reason == Reason.FILE_NAME:
        return f"::warning file={escaped_path}::{message} [file name]\n"
    end_column = finding.column + len(finding.word.splitlines()[0]) - 1  # inclusive
    properties = f"file={escaped_path},line={finding.line},col={finding.column},endColumn={end_column}"
    return f"::warning {properties}::{message}\n"
