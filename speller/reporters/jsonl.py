"""Findings as JSON Lines: one object for each finding."""

from typing import override

from speller.checking.checked_segment import CheckedSegment
from speller.reporters.json_encoding import PROBABILITY_DIGITS, format_json_line, serialize_suggestions
from speller.reporters.messages import merge_suppressed
from speller.reporters.reporter import Reporter, ReporterOptions
from speller.results import Finding
from speller.workspace.source_file import SourceFile


class JsonLinesReporter(Reporter):
    def __init__(self, options: ReporterOptions) -> None:
        self._explain = options.explain

    @override
    def format_segment(self, file: SourceFile, segment: CheckedSegment) -> str:
        if self._explain:
            records = [_serialize_explanation(file.path, *item) for item in merge_suppressed(segment)]
        else:
            records = [_serialize_finding(file.path, finding) for finding in segment.findings]
        return "".join(map(format_json_line, records))


def _serialize_finding(path: str, finding: Finding) -> dict[str, object]:
    return {
        "path": path,
        "word": finding.word,
        "start": finding.start,
        "end": finding.end,
        "line": finding.line,
        "column": finding.column,
        "suggestions": serialize_suggestions(finding.suggestions),
        "correction": finding.correction,
        "reason": finding.reason,
    }


def _serialize_explanation(path: str, finding: Finding, is_suppressed: bool) -> dict[str, object]:
    contenders = {name: round(value, PROBABILITY_DIGITS) for name, value in finding.contenders.items()}
    return _serialize_finding(path, finding) | {"spared": is_suppressed, "contenders": contenders}
