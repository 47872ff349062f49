"""The interface that every output format of `speller check` implements."""

from typing import NamedTuple, Protocol

from speller.checking.checked_segment import CheckedSegment
from speller.workspace.source_file import SourceFile
from speller.workspace.workspace import Workspace


class ReporterOptions(NamedTuple):
    workspace: Workspace
    explain: bool = False  # also show suppressed words, reasons and votes
    show_excerpts: bool = False
    use_color: bool = False


class Reporter(Protocol):
    def format_segment(self, file: SourceFile, segment: CheckedSegment) -> str:
        """Return the output for the findings in `segment`, which is a part of `file`."""
        ...

    def format_footer(self, *, is_successful: bool) -> str:
        """Return the output that follows the last file. `is_successful` is False if any file failed."""
        return ""
