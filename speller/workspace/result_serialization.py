"""Converts the findings of a whole file to bytes for the result cache, and back."""

import marshal
from collections.abc import Iterable
from typing import Any

from speller.checking.checked_segment import CheckedSegment
from speller.results import Finding, Reason, Suggestion
from speller.workspace.cache_store import compute_digest

EMPTY_RESULT = b""  # of a file with nothing to report
EMPTY_SEGMENT = CheckedSegment("", 0, [])  # the same, for a caller that does not need the text


def is_empty_result(segment: CheckedSegment) -> bool:
    return not (segment.findings or segment.suppressed or segment.is_foreign)


def serialize_result(segment: CheckedSegment) -> bytes:
    """Return `segment` as bytes, with a digest in place of its text."""
    if is_empty_result(segment):
        return EMPTY_RESULT
    findings, suppressed = _convert_to_rows(segment.findings), _convert_to_rows(segment.suppressed)
    return marshal.dumps((compute_digest(segment.text), findings, suppressed, segment.is_foreign))


def deserialize_result(data: bytes, text: str) -> CheckedSegment | None:
    """Return the segment stored in `data`, or None if its findings belong to a text other than `text`."""
    if data == EMPTY_RESULT:
        return CheckedSegment(text, 0, [])
    digest, findings, suppressed, is_foreign = marshal.loads(data)
    if digest != compute_digest(text):
        return None
    return CheckedSegment(text, 0, _convert_from_rows(findings), _convert_from_rows(suppressed), is_foreign)


def _convert_to_rows(findings: Iterable[Finding]) -> list[Any]:
    return [
        (
            word,
            start,
            end,
            line,
            column,
            list(map(tuple, suggestions)),
            correction,
            str(reason),
            dict(contenders),
        )
        for word, start, end, line, column, suggestions, correction, reason, contenders, _ in findings
    ]


def _convert_from_rows(rows: list[Any]) -> list[Finding]:
    findings = []
    for *position, suggestion_rows, correction, reason, contenders in rows:
        suggestions = tuple(map(Suggestion._make, suggestion_rows))
        findings.append(
            Finding._make((*position, suggestions, correction, Reason(reason), frozendict(contenders), None))
        )
    return findings
