"""Decides whether two adjacent words are one word with a stray space, by the vote on their phrase."""

import re
from typing import NamedTuple

from speller.checking.action import Action, Decision
from speller.checking.classifier import OccurrenceClassifier
from speller.checking.occurrence import UnknownWord
from speller.checking.word_analyzer import SegmentAnalysis
from speller.formats.lines import get_line_bounds
from speller.kernels.tokenizer import tokenize_words
from speller.ranking.suggester import Suggester
from speller.results import Reason, Suggestion

# Probabilities of the joined word.
_MIN_JARGON_FIX_PROBABILITY = 0.93
_MIN_FIX_PROBABILITY = 0.85
_MIN_REPORT_PROBABILITY = 0.6
_MIN_PLAUSIBLE_PROBABILITY = 0.1  # from here, neither half is fixed by itself
_PHRASE_COUNT = 5
_WINDOW_CHARS = 40
_PREVIOUS_WORD = r"(?<!\S)[^\W\d_]++ \Z"
_NEXT_WORD = r" [^\W\d_]++(?![^\s.,;:!?])"


class _Join(NamedTuple):
    start: int
    end: int
    word: str
    probability: float
    unknown_halves: list[UnknownWord]


def join_split_words(
    classifier: OccurrenceClassifier,
    analysis: SegmentAnalysis,
    pairs: list[tuple[int, int]],
    decisions: list[Decision],
    min_action: Action,
) -> list[Decision]:
    """Return `decisions`, with one decision in place of those on the halves of each split word in `pairs`."""
    decisions_by_offset = {decision.offset: decision for decision in decisions}
    joins = [
        join for start, end in pairs if (join := _score_join(classifier.suggester, analysis, start, end))
    ]
    joined_offsets: set[int] = set()
    for join in sorted(joins, key=lambda join: -join.probability):
        offsets = (join.start, analysis.segment.text.index(" ", join.start) + 1)
        if not joined_offsets.isdisjoint(offsets):
            continue
        decision = _decide_join(classifier, analysis, join)
        for offset in offsets:
            half = decisions_by_offset.get(offset)
            if decision is not None:
                decisions_by_offset.pop(offset, None)
            elif half is not None and half.action is Action.FIX:
                half.action, half.reason = Action.REPORT, Reason.UNSURE
        if decision is not None:
            decisions_by_offset[join.start] = decision
            joined_offsets.update(offsets)
    return [decision for decision in decisions_by_offset.values() if decision.action >= min_action]


def _score_join(suggester: Suggester, analysis: SegmentAnalysis, start: int, end: int) -> _Join | None:
    """Return the join of the pair from `start` to `end`, if both halves are words and it is plausible."""
    segment = analysis.segment
    line_start, line_end = get_line_bounds(segment.masked.text, start, _WINDOW_CHARS + end - start)
    before, after = segment.masked.text[line_start:start], segment.masked.text[end:line_end]
    first, _, second = segment.text[start:end].partition(" ")
    left_token, right_token = (before + first).split()[-1], (second + after or " ").split(" ")[0]
    if [word for token in (left_token, right_token) for _, word in tokenize_words(token)] != [first, second]:
        return None
    halves = [analysis.words[half] for half in (first, second) if half in segment.word_counts]
    if any(half.lexical.is_exact_match for half in halves):
        return None
    if not suggester.vocabulary.language.is_english:  # without bigrams, the vote cannot be certain
        return _Join(start, end, first + second, _MIN_REPORT_PROBABILITY, halves)
    previous, following = re.search(_PREVIOUS_WORD, before), re.match(_NEXT_WORD, after)
    phrase = f"{previous[0] if previous else ''}{first} {second}{following[0] if following else ''}"
    suggestions = suggester.suggest(phrase, _PHRASE_COUNT)
    probability = sum(
        item.confidence for item in suggestions if (first + second).lower() in item.word.lower().split()
    )
    return (
        _Join(start, end, first + second, probability, halves)
        if probability >= _MIN_PLAUSIBLE_PROBABILITY
        else None
    )


def _decide_join(classifier: OccurrenceClassifier, analysis: SegmentAnalysis, join: _Join) -> Decision | None:
    """Return the decision on the pair, or None if its halves are more probably words of their own."""
    if join.probability < _MIN_REPORT_PROBABILITY or all(map(UnknownWord.is_identifier, join.unknown_halves)):
        return None
    pair = analysis.segment.text[join.start : join.end]
    guard = classifier.find_position_guard(analysis, join.start, pair, join.unknown_halves[0])
    is_jargon = len(join.unknown_halves) == 1 and join.unknown_halves[0].lexical.is_jargon  # as in `col or`
    is_certain = join.probability >= (_MIN_JARGON_FIX_PROBABILITY if is_jargon else _MIN_FIX_PROBABILITY)
    action, reason = Action.FIX if is_certain else Action.REPORT, Reason.SPLIT
    if guard is not None:
        action, reason = guard.action, guard.reason
    suggestions = (Suggestion(join.word, 1, min(join.probability, 1.0)),)
    return None if action is Action.SUPPRESS else Decision(join.start, pair, action, reason, suggestions)
