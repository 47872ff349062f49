"""Finds the text that directives in comments, or the `ignore-patterns` setting, exclude from a check."""

import re
from collections.abc import Callable, Sequence

lazy from speller.checking.directives import DirectiveParser

_MARKER = r"pell(?i:er|-?checker)?:"  # every directive contains this


class IgnoredRangeFinder:
    """Reads the successive segments of one document. `is_known` tests whether a word is in a dictionary."""

    def __init__(self, ignore_patterns: Sequence[re.Pattern[str]], is_known: Callable[[str], bool]) -> None:
        self._ignore_patterns = ignore_patterns
        self._is_known = is_known
        self._parser: DirectiveParser | None = None

    def find_ranges(self, text: str, is_whole: bool) -> list[tuple[int, int]]:
        """Return the start and end of each ignored range of `text`. Ranges are unsorted and may overlap."""
        ranges = [match.span() for pattern in self._ignore_patterns for match in pattern.finditer(text)]
        if self._parser is None and re.search(_MARKER, text):
            self._parser = DirectiveParser(self._is_known)
        return ranges if self._parser is None else [*ranges, *self._parser.find_ranges(text, is_whole)]
