"""Suppresses the words and the patterns that other spell checkers are configured to accept.

The words are not added to the vocabulary: many are misspellings, which must never become corrections.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence

from speller.checking.checked_segment import CheckedSegment
from speller.config.importers.parsing import ImportedSettings
from speller.results import Finding, Reason
from speller.wordlists.wordlist import MAX_ENTRY_LENGTH
from speller.workspace.filters.suppression import suppress_findings
from speller.workspace.line_context import get_line_context

_COMPOUND_CHARS = re.compile(r"[\w-]*")
_MAX_COMPOUND_PARTS = 4  # on each side of a word


def suppress_accepted_words(segment: CheckedSegment, imports: Sequence[ImportedSettings]) -> CheckedSegment:
    """Suppress each finding that is inside a word, an identifier or a pattern that `imports` accept."""
    if not segment.findings:
        return segment
    patterns = [*settings.text_patterns for settings in imports]
    span_lists = [[match.span() for match in pattern.finditer(segment.text)] for pattern in patterns]

    def is_accepted(finding: Finding) -> bool:
        offset = finding.start - segment.start
        for spans in span_lists:
            index = bisect_right(spans, offset, key=lambda span: span[0])
            if index and offset < spans[index - 1][1]:
                return True
        texts = set(_iter_enclosing_words(segment, finding))
        return any(settings.accepts_word(text) for settings in imports for text in texts)

    return suppress_findings(segment, is_accepted, Reason.ACCEPTED)


def _iter_enclosing_words(segment: CheckedSegment, finding: Finding) -> Iterator[str]:
    """Yield the word of `finding`, its identifier, and each hyphenated compound around that."""
    yield finding.word
    before, after = get_line_context(segment, finding, MAX_ENTRY_LENGTH)
    left_parts = _COMPOUND_CHARS.findall(before[::-1])[0][::-1].split("-")
    right_parts = _COMPOUND_CHARS.findall(after)[0].split("-")
    for start in range(len(left_parts))[-_MAX_COMPOUND_PARTS:]:
        for end in range(len(right_parts))[:_MAX_COMPOUND_PARTS]:
            yield "-".join(left_parts[start:]) + finding.word + "-".join(right_parts[: end + 1])


def remove_accepted_counts(counts: Counter[str], imports: Sequence[ImportedSettings]) -> Counter[str]:
    accepted = {word for word in counts for settings in imports if settings.accepts_word(word)}
    return Counter({word: count for word, count in counts.items() if word not in accepted})
