"""Moves findings from the reported list of a segment to its suppressed list."""

from collections.abc import Callable
from operator import attrgetter

from speller.checking.checked_segment import CheckedSegment
from speller.results import Finding, Reason


def suppress_findings(
    segment: CheckedSegment, should_suppress: Callable[[Finding], bool], reason: Reason
) -> CheckedSegment:
    """Return `segment` with each finding that satisfies `should_suppress` suppressed for `reason`."""
    if not segment.findings:
        return segment
    reported, suppressed = [], list(segment.suppressed)
    for finding in segment.findings:
        if should_suppress(finding):
            suppressed.append(finding._replace(correction=None, reason=reason))
        else:
            reported.append(finding)
    return segment._replace(findings=reported, suppressed=sorted(suppressed, key=attrgetter("start")))
