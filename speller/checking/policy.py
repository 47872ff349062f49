"""Chooses the action for an occurrence. The vote decides, unless a guard limits the action."""

from typing import Final, final

from speller.checking.action import Action, CorrectionSource
from speller.checking.features.scaling import normalize_range
from speller.checking.guards.guard import Guard
from speller.checking.guards.registry import GUARDS
from speller.checking.occurrence import Occurrence
from speller.checking.thresholds import (
    MAX_REPORT_LOG_ODDS,
    UNKNOWN_WORD_PROFILES,
    ThresholdProfiles,
    Thresholds,
)
from speller.checking.word_statistics import compute_size_level
from speller.formats.span import SpanKind
from speller.results import Reason

_SMALL_PROJECT_LEVEL: Final = float(compute_size_level(1000))
_LARGE_PROJECT_LEVEL: Final = float(compute_size_level(16_000))
# Probabilities of "correct as written" from which a word is suppressed.
_SUPPRESS_SUBTOKEN_FROM: Final = 0.3
_SUPPRESS_NAME_FROM: Final = 0.97  # an upper limit, because error-prone text has names and jargon too
# Below this probability in a large software project, the detector outweighs the guards of real words.
_CERTAIN_TYPO_BELOW: Final = 0.1
_FIX_TRANSPOSITION_BELOW: Final = 0.35
_MIN_TRANSPOSITION_LENGTH: Final = 6
_MIN_DISTANT_MARGIN: Final = 0.55  # for a candidate two or more edits away, where a tie suggests a real word
_FIX_REASONS: Final = (Reason.SURE, Reason.DIALECT, Reason.ALIAS)  # by `CorrectionSource`


@final
class Policy:
    """`strict` reports every unknown word of the prose. `min_confidence` replaces the thresholds of a fix.

    `unsafe_fixes` also corrects the prose in strings, and removes repeated words.
    """

    def __init__(
        self, strict: bool = False, min_confidence: float | None = None, unsafe_fixes: bool = False
    ) -> None:
        self.strict = strict
        self.min_confidence = min_confidence
        self.unsafe_fixes = unsafe_fixes
        self._guards = [guard for guard in GUARDS if not (unsafe_fixes and guard.reason is Reason.STRING)]

    def decide(
        self, occurrence: Occurrence, profiles: ThresholdProfiles = UNKNOWN_WORD_PROFILES
    ) -> tuple[Action, Reason]:
        project_weight = normalize_range(
            float(occurrence.word.project.size_level), _SMALL_PROJECT_LEVEL, _LARGE_PROJECT_LEVEL
        )
        thresholds = _interpolate_thresholds(occurrence, profiles, project_weight)
        occurrence.is_certain_typo = (
            occurrence.word.prefers_technical
            and occurrence.vote.correct < project_weight * _CERTAIN_TYPO_BELOW
        )
        occurrence.is_confident = self._is_confident(occurrence, thresholds)
        occurrence.is_likely_correct = _is_likely_correct(occurrence, thresholds)
        source = _get_source(occurrence)
        guard = self.find_guard(occurrence, source)
        if guard is None:
            return Action.FIX, _FIX_REASONS[source]
        return Action.REPORT if self.strict and not occurrence.is_in_code else guard.action, guard.reason

    def find_guard(self, occurrence: Occurrence, source: CorrectionSource) -> Guard | None:
        """Return the first guard that applies to a correction of `occurrence` from `source`."""
        reliability = int(source)
        for guard in self._guards:
            if reliability <= guard.max_source and guard.applies(occurrence):
                return guard
        return None

    def _is_confident(self, occurrence: Occurrence, thresholds: Thresholds) -> bool:
        if not occurrence.word.is_fixable:
            return False
        vote = occurrence.vote
        runner_up = max(vote.runner_up, vote.no_match)
        if self.min_confidence is not None:
            return vote.best > self.min_confidence * (vote.best + max(runner_up, vote.correct))
        best, min_margin = occurrence.get_best_candidate(), thresholds.min_margin
        if best is not None and best.edit_count > 1:
            min_margin = max(min_margin, _MIN_DISTANT_MARGIN)
        fix_below = thresholds.fix_below
        if _is_unlisted_transposition(occurrence):
            fix_below = max(fix_below, _FIX_TRANSPOSITION_BELOW)
        return vote.best > min_margin * (vote.best + runner_up) and vote.correct < fix_below


def _is_unlisted_transposition(occurrence: Occurrence) -> bool:
    """Swapping two letters of a long entry seldom gives a word, however often a project repeats it."""
    lexical, features = occurrence.word.lexical, occurrence.word.candidates.features
    is_unlisted = lexical.package_count == 0 and not (lexical.is_in_any_list() or occurrence.word.is_known)
    is_transposition = features.difference.is_anagram and features.edit_count == 1
    return is_transposition and is_unlisted and lexical.length >= _MIN_TRANSPOSITION_LENGTH


def _interpolate_thresholds(
    occurrence: Occurrence, profiles: ThresholdProfiles, project_weight: float
) -> Thresholds:
    word, error_proneness = occurrence.word, occurrence.error_rate.error_proneness
    if word.is_known and occurrence.span_kind is not SpanKind.PROSE:
        project_weight = 1.0  # technical writing uses ordinary words in ways that surprise a model
    if word.is_known or word.prefers_technical:  # a project's error-prone files have its jargon too
        error_proneness *= 1 - project_weight
    return profiles.interpolate(project_weight, error_proneness)


def _is_likely_correct(occurrence: Occurrence, thresholds: Thresholds) -> bool:
    word = occurrence.word
    if word.is_pruned or (word.log_odds > MAX_REPORT_LOG_ODDS and not occurrence.error_rate.is_error_prone):
        return True
    threshold = thresholds.suppress_from
    if occurrence.is_in_code:
        threshold = _SUPPRESS_SUBTOKEN_FROM
    elif word.lexical.is_capitalized or word.lexical.is_jargon:
        threshold = min(threshold, _SUPPRESS_NAME_FROM)
    return occurrence.vote.correct >= threshold and not occurrence.is_confident


def _get_source(occurrence: Occurrence) -> CorrectionSource:
    if occurrence.is_alias:
        return CorrectionSource.ALIAS
    if occurrence.is_dialect_variant and not occurrence.is_in_code:
        return CorrectionSource.DIALECT
    return CorrectionSource.VOTE
