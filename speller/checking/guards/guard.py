"""The record of a guard."""

from collections.abc import Callable
from typing import final

from speller.checking.action import Action, CorrectionSource
from speller.checking.occurrence import Occurrence
from speller.results import Reason


@final
class Guard:
    """Where `applies` is true, the word gets `action` and `reason` instead of a fix.

    The guard has no effect on a correction from a more reliable source than `max_source`.
    """

    def __init__(
        self,
        reason: Reason,
        action: Action,
        applies: Callable[[Occurrence], bool],
        max_source: CorrectionSource = CorrectionSource.VOTE,
    ) -> None:
        self.reason = reason
        self.action = action
        self.applies = applies
        self.max_source: int = max_source.value


def exempt_certain_typos(applies: Callable[[Occurrence], bool]) -> Callable[[Occurrence], bool]:
    """Return the condition `applies`, restricted to occurrences that are not certain typos."""
    return lambda occurrence: not occurrence.is_certain_typo and applies(occurrence)
