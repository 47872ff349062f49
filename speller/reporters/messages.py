"""The parts of a finding's message that several output formats share."""

from operator import attrgetter

from speller.checking.checked_segment import CheckedSegment
from speller.reporters.escaping import escape_line, escape_path
from speller.results import Finding

_MAX_SUGGESTION_COUNT = 3
_MAX_CONFIDENCE_RATIO = 20  # between the best suggestion and any other that is shown


def get_likely_suggestions(finding: Finding) -> list[str]:
    """Return the suggestions of `finding` that are probable enough to appear in its message."""
    suggestions = finding.suggestions[:_MAX_SUGGESTION_COUNT]
    return [
        suggestion.word
        for suggestion in suggestions
        if _MAX_CONFIDENCE_RATIO * suggestion.confidence >= suggestions[0].confidence
    ]


def merge_suppressed(segment: CheckedSegment) -> list[tuple[Finding, bool]]:
    """Return all unknown words of `segment` in text order, each with whether it is suppressed."""
    suppressed_starts = {finding.start for finding in segment.suppressed}
    findings = sorted([*segment.findings, *segment.suppressed], key=attrgetter("start"))
    return [(finding, finding.start in suppressed_starts) for finding in findings]


def format_location(path: str, finding: Finding) -> str:
    return f"{escape_path(path)}:{finding.line}:{finding.column}:"


def format_word(word: str) -> str:
    """Return `word` escaped and on one line. A doubled word may span two."""
    return escape_line(" ".join(word.split()))


def format_suggestions(finding: Finding) -> str:
    return escape_line(", ".join(get_likely_suggestions(finding))) or "(no suggestions)"


def format_summary(finding: Finding) -> str:
    """Return `word -> suggestions` for `finding`."""
    return f"{format_word(finding.word)} -> {format_suggestions(finding)}"


def format_corrections(path: str, corrections: list[Finding]) -> str:
    """Return a line for each of the `corrections` that were written to `path`."""
    return "".join(
        f"{format_location(path, finding)} {format_word(finding.word)} -> "
        f"{format_word(finding.correction or '')}\n"
        for finding in corrections
    )
