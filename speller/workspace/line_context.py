"""Extracts the text around a finding."""

import re

from speller.checking.checked_segment import CheckedSegment
from speller.results import Finding

_LINE_BREAK = re.compile("[\r\n]")


def get_line_context(segment: CheckedSegment, finding: Finding, max_chars: int) -> tuple[str, str]:
    """Return up to `max_chars` characters before `finding` and after it, within its line."""
    start, end = finding.start - segment.start, finding.end - segment.start
    before = _LINE_BREAK.split(segment.text[max(start - max_chars, 0) : start])[-1]
    after = _LINE_BREAK.split(segment.text[end : end + max_chars])[0]
    return before.removeprefix("\ufeff"), after
