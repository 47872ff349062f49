"""What can be done about a word, and the record of what was decided."""

from enum import IntEnum
from typing import final

from speller.results import Reason, Suggestion


class Action(IntEnum):
    SUPPRESS = 0
    REPORT = 1
    FIX = 2


class CorrectionSource(IntEnum):
    """Where a correction comes from, least reliable first."""

    VOTE = 0
    DIALECT = 1
    ALIAS = 2


@final
class Decision:
    """The action for the word at `offset` in a segment, with the probabilities of the null hypotheses."""

    def __init__(
        self,
        offset: int,
        word: str,
        action: Action,
        reason: Reason,
        suggestions: tuple[Suggestion, ...],
        no_match: float = 0.0,
        correct: float = 0.0,
    ) -> None:
        self.offset = offset
        self.word = word
        self.action = action
        self.reason = reason
        self.suggestions = suggestions
        self.no_match = no_match
        self.correct = correct
