"""Findings as a SARIF 2.1.0 log, for code scanning services."""

import os
from pathlib import Path
from typing import override
from urllib.parse import quote

from speller.checking.checked_segment import CheckedSegment
from speller.formats.lines import split_lines
from speller.reporters.json_encoding import format_json_line
from speller.reporters.messages import format_summary
from speller.reporters.reporter import Reporter, ReporterOptions
from speller.reporters.repository_paths import get_repository_path
from speller.results import Finding, Reason
from speller.version import __version__
from speller.workspace.source_file import SourceFile

_SCHEMA_URL = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_VALID_WORD_ADVICE = "if it is valid, add it to `words` in the settings."
_RULES = frozendict(  # the description and the help text, by rule id
    {
        "misspelling": ("A word is misspelled.", f"Correct it or, {_VALID_WORD_ADVICE}"),
        "doubled": (
            "A word is repeated.",
            "Remove one or, if both are intended, add speller:ignore to the line.",
        ),
        "file-name": (
            "A word in a path is misspelled.",
            f"Rename the file or directory or, {_VALID_WORD_ADVICE}",
        ),
    }
)
# In a message, square brackets delimit a link, and braces a placeholder.
_MESSAGE_ESCAPES = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


class SarifReporter(Reporter):
    """Collects the results, and emits the whole log as the footer."""

    def __init__(self, options: ReporterOptions) -> None:
        self._workspace = options.workspace
        self._results: list[dict[str, object]] = []

    @override
    def format_segment(self, file: SourceFile, segment: CheckedSegment) -> str:
        path = Path(get_repository_path(self._workspace, file))
        uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
        self._results += [_create_result(uri, segment, finding) for finding in segment.findings]
        return ""

    @override
    def format_footer(self, *, is_successful: bool) -> str:
        rules = [
            {
                "id": rule_id,
                "shortDescription": {"text": description},
                "fullDescription": {"text": description},
                "help": {"text": help_text},
            }
            for rule_id, (description, help_text) in _RULES.items()
        ]
        run = {
            "tool": {"driver": {"name": "speller", "version": __version__, "rules": rules}},
            "invocations": [{"executionSuccessful": is_successful}],
            "columnKind": "unicodeCodePoints",
            "newlineSequences": ["\r\n", "\n", "\r"],
            "results": self._results,
        }
        return format_json_line({"$schema": _SCHEMA_URL, "version": "2.1.0", "runs": [run]})


def _create_result(uri: str, segment: CheckedSegment, finding: Finding) -> dict[str, object]:
    lines = split_lines(segment.text[finding.start - segment.start : finding.end - segment.start])
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.line + len(lines) - 1,
        "endColumn": len(lines[-1]) + (1 if len(lines) > 1 else finding.column),
    }
    location: dict[str, object] = {"artifactLocation": {"uri": uri}}
    if finding.reason != Reason.FILE_NAME:
        location["region"] = region
    result: dict[str, object] = {
        "ruleId": finding.reason if finding.reason in _RULES else "misspelling",
        "level": "warning",
        "message": {"text": format_summary(finding).translate(_MESSAGE_ESCAPES)},
        "locations": [{"physicalLocation": location}],
        "properties": {"reason": finding.reason},
    }
    if finding.correction is not None:
        replacement = {"deletedRegion": region, "insertedContent": {"text": finding.correction}}
        change = {"artifactLocation": {"uri": uri}, "replacements": [replacement]}
        result["fixes"] = [{"artifactChanges": [change]}]
    return result
