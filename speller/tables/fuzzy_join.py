"""Joins each row of a table to the row of the list that it matches."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from speller.storage.csv_reader import CsvRow
from speller.tables.cells import TypedText, format_confidence
from speller.tables.columns import Cells, format_label, normalize_cells
from speller.tables.matchers import RowMatcher
from speller.tables.reference_table import ReferenceRow
from speller.tables.review_file import CANDIDATE_COUNT, Decisions, ReviewItem, ReviewScope

MAX_CACHED_VALUES = 200_000


class Outcome(StrEnum):
    MATCHED = "matched"
    UNRESOLVED = "unresolved"
    REJECTED = "rejected"  # by a reviewer's decision
    EMPTY = "empty"


class _JoinResult(NamedTuple):
    outcome: Outcome
    added_cells: list[str]
    needs_review: bool = False


class FuzzyJoin:
    """Resolves rows with `matcher`, unless `decisions` has them. It adds `carried_count` carried cells."""

    def __init__(
        self, matcher: RowMatcher, decisions: Decisions[ReferenceRow], carried_count: int, scope: ReviewScope
    ) -> None:
        self.row_counts: Counter[Outcome] = Counter()
        self._matcher = matcher
        self._decisions = decisions
        self._carried_count = carried_count
        self._scope = scope
        self._review_counts: dict[Outcome, Counter[Cells]] = {
            Outcome.UNRESOLVED: Counter(),
            Outcome.MATCHED: Counter(),
        }

    def join_rows(self, rows: Iterable[CsvRow], indexes: Sequence[int]) -> Iterator[tuple[CsvRow, list[str]]]:
        """Yield each of `rows` with the cells that result from matching its columns at `indexes`."""
        results: dict[Cells, _JoinResult] = {}
        for row in rows:
            cells = normalize_cells(map(row.get_cell, indexes))
            if cells not in results:
                if len(results) > MAX_CACHED_VALUES:
                    results.clear()
                results[cells] = self._resolve_cells(cells)
            outcome, added_cells, needs_review = results[cells]
            self.row_counts[outcome] += bool(row.cells)
            if needs_review:
                self._review_counts[outcome][cells] += 1
            yield row, added_cells

    def generate_review_items(self) -> Iterator[ReviewItem]:
        """Yield the unresolved values, and then the inexact matches, each with the most frequent first."""
        for counts in self._review_counts.values():
            for cells, row_count in counts.most_common():
                candidates = self._matcher.find_candidates(cells, CANDIDATE_COUNT)
                labels = [(candidate.label, candidate.confidence) for candidate in candidates]
                yield ReviewItem(format_label(cells), row_count, labels)

    def _resolve_cells(self, cells: Cells) -> _JoinResult:
        if not any(cells):
            return _JoinResult(Outcome.EMPTY, self._format_cells(cells, None, None))
        if decision := self._decisions.find_decision(cells):
            outcome, certainty = (Outcome.MATCHED, 1.0) if decision.target else (Outcome.REJECTED, None)
            return _JoinResult(outcome, self._format_cells(cells, decision.target, certainty))
        row, confidence = self._matcher.match_row(cells)
        added_cells = self._format_cells(cells, row, confidence)
        if row is None:
            return _JoinResult(Outcome.UNRESOLVED, added_cells, self._scope is not ReviewScope.NONE)
        needs_review = self._scope is ReviewScope.INEXACT and normalize_cells(row.cells) != cells
        return _JoinResult(Outcome.MATCHED, added_cells, needs_review)

    def _format_cells(self, cells: Cells, row: ReferenceRow | None, confidence: float | None) -> list[str]:
        row = row or ReferenceRow(("",) * len(cells), ("",) * self._carried_count)
        matched_cells = [cell if isinstance(cell, TypedText) else cell.strip() for cell in row.cells]
        confidence_cell = "" if confidence is None else format_confidence(confidence)
        return [*matched_cells, confidence_cell, *row.carried_values]
