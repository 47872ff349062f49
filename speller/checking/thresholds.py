"""The probabilities at which a word is reported or fixed, for each kind of text."""

from typing import Final, final

# Limits on a word's log odds of being correct as written.
MAX_VOTE_LOG_ODDS: Final = 5.5  # above this at the lexical stage, it is pruned without a vote
MAX_TECHNICAL_VOTE_LOG_ODDS: Final = 4.0  # the same in technical text
# Above this at the lexical stage, technical prose is not fixed, and a subtoken needs an entry one edit away.
MAX_SUSPECT_LOG_ODDS: Final = 2.0
MAX_REPORT_LOG_ODDS: Final = 4.5  # above this at the candidate stage, it is not reported in careful text
MAX_FIX_LOG_ODDS: Final = 3.0  # above this at the candidate stage, it is never fixed
MAX_TYPO_LOG_ODDS: Final = -1.0  # below this, it counts toward the document's error rate


@final
class Thresholds:
    def __init__(self, suppress_from: float, fix_below: float, min_margin: float) -> None:
        self.suppress_from = suppress_from  # probability of "correct as written"
        self.fix_below = fix_below  # the same probability
        self.min_margin = min_margin  # best / (best + runner-up), where the runner-up may be "no match"

    def interpolate(self, other: Thresholds, weight: float) -> Thresholds:
        """Return these thresholds for a `weight` of 0, and `other` for 1."""
        return Thresholds(
            (1 - weight) * self.suppress_from + weight * other.suppress_from,
            (1 - weight) * self.fix_below + weight * other.fix_below,
            (1 - weight) * self.min_margin + weight * other.min_margin,
        )


@final
class ThresholdProfiles:
    """No thresholds suit both a learner's essay and an edited project, so each text gets a blend of three."""

    def __init__(self, document: Thresholds, large_project: Thresholds, error_prone: Thresholds) -> None:
        self._document = document
        self._large_project = large_project
        self._error_prone = error_prone

    def interpolate(self, project_weight: float, error_proneness: float) -> Thresholds:
        careful = self._document.interpolate(self._large_project, project_weight)
        return careful.interpolate(self._error_prone, error_proneness)


UNKNOWN_WORD_PROFILES: Final = ThresholdProfiles(
    document=Thresholds(suppress_from=0.85, fix_below=0.15, min_margin=0.75),
    # A large project's statistics have already accepted its own terms.
    large_project=Thresholds(suppress_from=0.55, fix_below=0.2, min_margin=0.75),
    error_prone=Thresholds(suppress_from=0.99, fix_below=0.5, min_margin=0.5),
)
KNOWN_WORD_PROFILES: Final = ThresholdProfiles(  # only --deep checks known words
    document=Thresholds(suppress_from=0.7, fix_below=0.2, min_margin=0.8),
    large_project=Thresholds(suppress_from=0.6, fix_below=0.0, min_margin=0.95),  # never fixed
    error_prone=Thresholds(suppress_from=0.85, fix_below=0.45, min_margin=0.6),
)
