"""Finds repeated words, such as `the the`."""

import re
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from speller.checking.action import Action, Decision
from speller.checking.tokenized_segment import TokenizedSegment
from speller.formats.lines import get_line_bounds
from speller.formats.span import SpanKind
from speller.kernels.scanner import ScannedText, find_repeated_letter_run
from speller.results import Finding, Reason, Suggestion

_PAIR: Final = r"(?i)(?<![^\s(\"“*])([a-z]++)(\s++)\1(?![^\s.,;:!?)\"”*])(?! \1\b)"
# A quotation or a comment may continue on the next line. Elsewhere a marker starts a list item or a heading.
_LINE_BREAK: Final = r" ?\r?\n[ \t>]*+(?P<marker>[#*%;]++|//[/!]?+|--)?[ \t]*+"
_LINE_WINDOW_CHARS: Final = 80
# Grammar or emphasis repeats these words.
_REPEATABLE_WORDS: Final = frozenset(
    "had that do her very so no yes ha ho oh bye blah far many much more long really well now there "
    "please again never yeah sie die das der nous vous".split()
)
# The code that a comment or a string contains repeats these words.
_REPEATABLE_KEYWORDS: Final = frozenset(["end", "done", "nil", "null", "true", "false", "float", "double"])
# These are correct when the first word ends a phrase, as in `log in in the morning` and `what it is is`.
_PHRASE_END: Final = (
    r"(?i)\b(?:(?:log|sign|check|fill|opt|plug|buil[dt]|turn|pass|switch|go|rel[yi]|depend)\w*(?: it| them)? "
    r"(?:in|on|off|out|up)|wh\w+ \w+(?: \w+)? (?:is|was))\Z"
)
_LAST_WORD: Final = r"[^\W_][\w'’]*\Z"


def find_repeated_words(segment: TokenizedSegment, may_fix: bool) -> list[Decision]:
    """Return a decision on each pair, with the single word as its suggestion."""
    decisions: list[Decision] = []
    masked_text = segment.masked.text
    for start, end in _find_pairs(ScannedText(masked_text), segment.masked.visible_bounds):
        match = re.compile(_PAIR).match(masked_text, start)
        if match is not None and _is_accidental(segment, match):
            word, kind = match[1], segment.masked.get_kind(start)
            is_prose = kind is None or kind is SpanKind.PROSE or kind is SpanKind.COMMENT
            reason = Reason.REPEATED_WORD if is_prose else Reason(str(kind))
            suggestion = Suggestion(word, len(word) + 1, 1.0)
            action = Action.REPORT
            if may_fix and (is_prose or kind is SpanKind.STRING) and _is_removable(segment, match):
                action, reason = Action.FIX, Reason.REPEATED_WORD
            decisions.append(Decision(start, segment.text[start:end], action, reason, (suggestion,)))
    return decisions


def _find_pairs(text: ScannedText, bounds: vec[i64]) -> list[tuple[int, int]]:
    """Return the start and end of each two equal words in `text`, within the ranges of `bounds`."""
    pairs: list[tuple[int, int]] = []
    for index in range(i64(0), len(bounds), 2):
        start, end = find_repeated_letter_run(text, bounds[index], bounds[index + 1])
        while start >= 0:
            pairs.append((start, end))
            start, end = find_repeated_letter_run(text, end, bounds[index + 1])
    return pairs


def replace_repeated_word(finding: Finding, pair: str, text_after: str, replacement: str) -> Finding | None:
    """Return `finding` with `replacement` for `pair`, or None if a line break in `pair` cannot be kept."""
    first_word, second_word = pair.split()[0], re.search(_LAST_WORD, pair)
    separator = pair[len(first_word) : second_word.start()] if second_word else ""
    if not separator.strip(" \t"):
        return finding._replace(correction=replacement)
    # The separator includes the comment marker or indentation of the second line.
    if not (first_word.isalpha() and text_after[:1] == " " and text_after[1:2].isalpha()):
        return None
    return finding._replace(end=finding.end + 1, correction=replacement + separator)


def _is_removable(segment: TokenizedSegment, match: re.Match[str]) -> bool:
    """Return whether both words are in the same kind of span, and no grammar explains the repetition."""
    masked, first_end = segment.masked, match.end(1)
    text_before = masked.text[max(first_end - _LINE_WINDOW_CHARS, 0) : first_end]
    is_quoted = text_before.endswith(('"' + match[1], "“" + match[1])) and masked.text.startswith(
        ('"', "”"), match.end()
    )
    return masked.get_kind(match.start()) is masked.get_kind(match.end(2)) and not (
        is_quoted or re.search(_PHRASE_END, text_before)
    )


def _is_accidental(segment: TokenizedSegment, match: re.Match[str]) -> bool:
    masked_text, start = segment.masked.text, match.start()
    gap, word = segment.text[match.start(2) : match.end(2)], segment.text[match.end(2) : match.end()]
    if word != match[1].lower() or (len(word) == 1 and word != "a") or word in segment.word_counts:
        return False
    if word in _REPEATABLE_WORDS or masked_text.endswith(word + " ", 0, start):
        return False
    if word in _REPEATABLE_KEYWORDS and segment.masked.get_kind(start) is not SpanKind.PROSE:
        return False
    if gap == " ":
        return True
    if not segment.is_whole:  # a stream may be split at any line break, which must not change its findings
        return False
    line_break = re.fullmatch(_LINE_BREAK, gap)
    if line_break is None or (
        line_break["marker"] and segment.masked.get_kind(start) is not SpanKind.COMMENT
    ):
        return False
    # A word that is alone on its line may be a heading or a label.
    line_start = get_line_bounds(masked_text, start, _LINE_WINDOW_CHARS)[0]
    return " " in masked_text[line_start:start].lstrip()
