"""Reports words in which a digit or a letter of another script stands for a letter, as in `wor1d`."""

import re

from speller.checking.action import Action, Decision
from speller.checking.tokenized_segment import TokenizedSegment
from speller.formats.span import SpanKind
from speller.results import Reason, Suggestion

_CODE_WINDOW_CHARS = 2000
_NAME_WINDOW_CHARS = 40
_CAPITALIZED_WORD_BEFORE = r"\w +[A-Z][\w-]*+ \Z"  # within a sentence


def report_lookalikes(segment: TokenizedSegment) -> list[Decision]:
    return [
        Decision(
            offset,
            word,
            Action.REPORT,
            Reason.LOOKALIKE,
            (Suggestion(restored, sum(map(str.__ne__, word, restored)), 1.0),),
        )
        for offset, word, restored in segment.unknown.lookalikes
        if not (word.isascii() and _is_code(segment, offset, word))
    ]


def _is_code(segment: TokenizedSegment, offset: int, word: str) -> bool:
    """Return whether the digits of `word` are a mask, or it is a value, an identifier or a brand name."""
    text, masked = segment.text, segment.masked
    if word[0].isupper() and re.search(
        _CAPITALIZED_WORD_BEFORE, text[max(offset - _NAME_WINDOW_CHARS, 0) : offset]
    ):
        return True
    if not text.startswith(word, offset) or masked.get_kind(offset) in (SpanKind.STRING, SpanKind.MAYBE_CODE):
        return True
    start, end = max(offset - _CODE_WINDOW_CHARS, 0), offset + _CODE_WINDOW_CHARS
    return segment.is_whole and text.count(word, start, end) > masked.text.count(word, start, end)
