"""Findings as `path:line:column: word -> suggestions` lines."""

import unicodedata
from operator import itemgetter
from typing import override

from speller.checking.checked_segment import CheckedSegment
from speller.reporters.escaping import colorize, escape_line
from speller.reporters.messages import (
    format_location,
    format_suggestions,
    format_summary,
    format_word,
    merge_suppressed,
)
from speller.reporters.reporter import Reporter, ReporterOptions
from speller.results import Finding, Reason
from speller.workspace.source_file import SourceFile
lazy from speller.workspace.line_context import get_line_context

_EXCERPT_CONTEXT_CHARS = 36  # on each side of the word
_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")


class TextReporter(Reporter):
    def __init__(self, options: ReporterOptions) -> None:
        self._options = options

    @override
    def format_segment(self, file: SourceFile, segment: CheckedSegment) -> str:
        if self._options.explain:
            return "".join([_format_explanation(file.path, *item) for item in merge_suppressed(segment)])
        return "".join([self._format_finding(file.path, segment, finding) for finding in segment.findings])

    def _format_finding(self, path: str, segment: CheckedSegment, finding: Finding) -> str:
        use_color = self._options.use_color
        word = colorize(format_word(finding.word), "red", use_color=use_color)
        excerpt = format_excerpt(segment, finding, use_color=use_color) if self._options.show_excerpts else ""
        label = "" if finding.correction is None else " [fixable]"
        if finding.reason == Reason.FILE_NAME:
            label = " [file name]"
        return f"{format_location(path, finding)} {word} -> {format_suggestions(finding)}{label}\n{excerpt}"


def format_excerpt(segment: CheckedSegment, finding: Finding, *, use_color: bool) -> str:
    """Return the line of `segment` around `finding`, and a second line that underlines the word."""
    before, after = get_line_context(segment, finding, _EXCERPT_CONTEXT_CHARS)
    before, after = (escape_line(text.replace("\t", " ")) for text in (before.lstrip(), after.rstrip()))
    word = format_word(finding.word)
    underline = colorize("^" * _measure_width(word), "red", use_color=use_color)
    return (
        f"    {before}{colorize(word, 'red', use_color=use_color)}{after}\n"
        f"    {' ' * _measure_width(before)}{underline}\n"
    )


def _format_explanation(path: str, finding: Finding, is_suppressed: bool) -> str:
    """Return a line with the action and the reason for `finding`, then a line with its vote."""
    action = "spared" if is_suppressed else "reported" if finding.correction is None else "fixable"
    message = format_word(finding.word) if is_suppressed else format_summary(finding)
    votes = [(escape_line(suggestion.word), suggestion.confidence) for suggestion in finding.suggestions]
    votes += [(f"({hypothesis})", probability) for hypothesis, probability in finding.contenders.items()]
    votes.sort(key=itemgetter(1), reverse=True)
    shares = ", ".join(f"{label} {probability:.0%}" for label, probability in votes)
    vote_line = f"    {shares}\n" if votes else ""
    return f"{format_location(path, finding)} {message} [{action}: {finding.reason}]\n{vote_line}"


def _measure_width(text: str) -> int:
    """Return the number of terminal cells that `text` occupies."""
    return sum(
        2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
        for character in text
        if unicodedata.category(character) not in _ZERO_WIDTH_CATEGORIES
    )
