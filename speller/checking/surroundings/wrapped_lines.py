"""Reads the context of a word across the line breaks of a wrapped paragraph or comment."""

import re

from speller.checking.features.context_features import CONTEXT_WINDOW_CHARS, ContextFeatures
from speller.checking.tokenized_segment import TokenizedSegment
from speller.formats.lines import split_lines
from speller.languages.language import Language

_WINDOW_CHARS = 120
_MIN_WRAPPED_WORD_COUNT = 2
_LINE_PREFIX = r"[\s>#*/!%;]*+"  # indentation, and the markers of a quotation or a comment
_NEXT_LINE_WORD = r" ?\r?\n[ \t>#*/!%;]*+([^\W\d_]++)"
# A sentence goes on after a comma, a title or a function word.
_OPEN_ENDING = r"(?:,|\b(?:[DM]rs?|Ms|Prof|St)\.|\b(?:an?|the|and|or|by|from|to|with|of|for|at|in|as|via))\Z"


def read_across_line_break(
    segment: TokenizedSegment, offset: int, word: str, language: Language
) -> ContextFeatures | None:
    """Return the context that `word` has on one line with the previous one, if it continues a sentence."""
    previous_line = _get_continued_line(segment, offset)
    if not _is_open(previous_line):
        return None
    before, end = previous_line + " ", offset + len(word) + CONTEXT_WINDOW_CHARS
    text, masked_text = before + segment.text[offset:end], before + segment.masked.text[offset:end]
    return ContextFeatures(text, masked_text, len(before), word, language)


def list_joins_across_lines(segment: TokenizedSegment, offset: int, word: str) -> list[str]:
    """Return `word` joined to the last word of the previous line, and to the first one of the next line."""
    joins = [last + word for last in _get_continued_line(segment, offset).split()[-1:]]
    following = (
        re.compile(_NEXT_LINE_WORD).match(segment.text, offset + len(word)) if segment.is_whole else None
    )
    return joins if following is None else [*joins, word + following[1]]


def _get_continued_line(segment: TokenizedSegment, offset: int) -> str:
    """Return the previous line if the word at `offset` is the next one in its paragraph or comment."""
    window = (segment.previous_text + segment.text[max(offset - _WINDOW_CHARS, 0) : offset])[-_WINDOW_CHARS:]
    lines = split_lines(window + " ")
    if len(lines) < 2:
        return ""
    marker, previous_marker = lines[-1].strip(), re.findall(_LINE_PREFIX, lines[-2])[0].strip()
    is_same_block = previous_marker.endswith(marker) if marker else "#" not in previous_marker
    return lines[-2].rstrip() if is_same_block else ""


def _is_open(line: str) -> bool:
    """Return whether `line` ends in mid-sentence, or in a capitalized word that may be a given name."""
    words = line.split()
    if len(words) >= _MIN_WRAPPED_WORD_COUNT and words[-1].istitle() and words[-1].isalpha():
        return True
    return len(words) > 1 and re.search(_OPEN_ENDING, words[-1]) is not None
