"""The output of the pipeline: a segment of text and its findings."""

from collections.abc import Sequence
from typing import NamedTuple

from speller.kernels.casing import is_uppercase
from speller.results import Finding


class CheckedSegment(NamedTuple):
    text: str  # whole lines
    start: int  # offset in the document
    findings: list[Finding]
    suppressed: Sequence[Finding] = ()  # the other unknown words, if the checker explains its decisions
    is_foreign: bool = False  # whether it was skipped as a document in another language

    def apply_corrections(self) -> str:
        """Return the text with the correction of each finding that has one."""
        pieces, copied_end = [], 0
        for finding in self.findings:
            if finding.correction is not None:
                pieces += [self.text[copied_end : finding.start - self.start], finding.correction]
                copied_end = finding.end - self.start
        return "".join([*pieces, self.text[copied_end:]])

    def get_corrections(self) -> list[Finding]:
        """Return the findings that have a correction."""
        return [finding for finding in self.findings if finding.correction is not None]

    def count_unfixed(self) -> int:
        return len(self.findings) - len(self.get_corrections())


def adapt_replacement(entry: str, word: str) -> str:
    """Return `entry` with the apostrophe style of `word`, and in uppercase if `word` is."""
    entry = entry.replace("'", "’") if "’" in word else entry
    return entry.upper() if is_uppercase(word) else entry
