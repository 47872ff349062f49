"""The immutable records that the library returns."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, NamedTuple

# The null hypotheses of a vote, as keys of `Finding.contenders`.
NO_MATCH: Final = "none of these"
CORRECT_AS_WRITTEN: Final = "right as typed"


class Reason(StrEnum):
    """Why a word is fixed, only reported, or suppressed. `docs/checking.md` explains each value."""

    SURE = "sure"
    DIALECT = "dialect"
    ALIAS = "alias"
    SPLIT = "split"

    IDENTIFIER = "identifier"
    FILE_NAME = "file-name"
    STRING = "string"
    LAYOUT = "layout"
    REFERENCED = "referenced"
    MAYBE_CODE = "maybe-code"
    ENCODED = "encoded"
    HYPHENATED = "hyphenated"
    QUOTED = "quoted"
    CAPITALS = "capitals"
    COMPOUND = "compound"
    DERIVED = "derived"
    UNSURE = "unsure"
    TOO_FAR = "too-far"
    POSSESSIVE = "possessive"
    REPEATED_WORD = "doubled"
    LOOKALIKE = "lookalike"

    FOREIGN = "foreign"
    SIC = "sic"
    NAME = "name"
    ACRONYM = "acronym"
    LISTED = "listed"
    IN_CODE = "in-code"
    FREQUENT = "repeated"
    LIKELY_CORRECT = "likely-right"
    BASELINE = "baseline"
    ACCEPTED = "accepted"

    def __repr__(self) -> str:
        return repr(self.value)


class Suggestion(NamedTuple):
    word: str
    distance: int  # edit distance between the query and the folded spelling that matched
    confidence: float  # probability in the vote


class _MatchFields(NamedTuple):
    entry: str | None  # None if no entry reaches the confidence threshold
    confidence: float  # probability of the best entry; 1 for an exact match
    runner_up: str | None  # the best entry that was not chosen


class Match(_MatchFields):
    """A tuple of three fields. `position`, outside the tuple, is the index of the matched row, if known."""

    position: int | None = None

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"cannot set {name!r}: a Match is immutable")

    def with_position(self, position: int | None) -> Match:
        match = Match(*self)
        vars(match)["position"] = position
        return match


class Voter(NamedTuple):
    """One neighbor's contribution to a vote. The no-match hypothesis has no spelling, word or distance."""

    spelling: str | None
    word: str | None
    distance: float | None
    weight: float
    share: float


class Finding(NamedTuple):
    word: str
    start: int  # text[start:end] is the word
    end: int
    line: int  # line and column are 1-based; a column counts characters
    column: int
    suggestions: tuple[Suggestion, ...]
    correction: str | None  # the replacement that `fix` would write, if any
    reason: str  # why the word is fixed, or which guard prevented the fix
    contenders: Mapping[str, float] = frozendict()  # probabilities of the null hypotheses
    path: str | None = None  # the file that contains the word, if any
