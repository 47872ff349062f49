"""The last step of the pipeline: converts decisions to findings, with lines, columns and corrections."""

import re
from typing import Final

from mypy_extensions import i64

from speller.checking.action import Action, Decision
from speller.checking.checked_segment import CheckedSegment, adapt_replacement
from speller.checking.repeated_words import replace_repeated_word
from speller.checking.tokenized_segment import TokenizedSegment
from speller.formats.lines import count_line_breaks, find_line_starts
from speller.formats.span import SpanKind
from speller.ranking.suggester import round_probability
from speller.results import CORRECT_AS_WRITTEN, NO_MATCH, Finding, Reason

_SAFE_IN_COMMENT: Final = r"[\w '’.-]+"  # an alias with other characters could end the comment


def create_checked_segment(segment: TokenizedSegment, decisions: list[Decision]) -> CheckedSegment:
    text = segment.text
    findings: list[Finding] = []
    suppressed: list[Finding] = []
    decisions = sorted(decisions, key=_get_offset)
    line_starts = find_line_starts(text, [decision.offset for decision in decisions])
    line: i64 = segment.line
    previous_line_start: i64 = 0
    corrected_end = 0
    for decision, line_start in zip(decisions, line_starts, strict=True):
        if line_start > previous_line_start:
            line += count_line_breaks(text, previous_line_start, line_start)
            previous_line_start = line_start
        has_byte_order_mark = line == 1 and text[0] == "\ufeff"
        column = decision.offset - line_start + (0 if has_byte_order_mark else 1)
        finding = _create_finding(segment, decision, line, column)
        if finding.correction is not None:
            if finding.start < corrected_end:  # as for a repeated word whose second copy is half of a word
                finding = finding._replace(correction=None)
            corrected_end = finding.end
        (suppressed if decision.action is Action.SUPPRESS else findings).append(finding)
    return CheckedSegment(text, segment.start, findings, suppressed)


def _get_offset(decision: Decision) -> int:
    return decision.offset


def _create_finding(segment: TokenizedSegment, decision: Decision, line: int, column: int) -> Finding:
    word, reason, start = decision.word, decision.reason, segment.start + decision.offset
    correction: str | None = None
    if decision.action is Action.FIX and reason is not Reason.REPEATED_WORD:
        correction = adapt_replacement(decision.suggestions[0].word, word)
        kind = segment.masked.get_kind(decision.offset)
        if not (
            (correction.isascii() and correction.isalpha()) or _can_insert(segment, kind, word, correction)
        ):
            correction, reason = None, Reason.STRING if kind is SpanKind.STRING else Reason.MAYBE_CODE
    has_vote = decision.correct > 0.0  # a repeated word has none
    no_match, correct = round_probability(decision.no_match), round_probability(decision.correct)
    contenders = frozendict({NO_MATCH: no_match, CORRECT_AS_WRITTEN: correct} if has_vote else {})
    finding = Finding(
        word, start, start + len(word), line, column, decision.suggestions, correction, reason, contenders
    )
    if decision.action is Action.FIX and reason is Reason.REPEATED_WORD:
        end = decision.offset + len(word)
        single_word = decision.suggestions[0].word
        return replace_repeated_word(finding, word, segment.text[end : end + 2], single_word) or finding
    return finding


def _can_insert(segment: TokenizedSegment, kind: SpanKind | None, word: str, correction: str) -> bool:
    """Return whether `correction` can replace `word` without being read as a delimiter or as markup."""
    if kind is SpanKind.STRING:
        return all(character.isalpha() or character == " " or character in word for character in correction)
    if kind is SpanKind.COMMENT:
        return re.fullmatch(_SAFE_IN_COMMENT, correction) is not None
    return segment.file_format.can_insert(correction)
