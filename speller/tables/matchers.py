"""Finds the rows of the list that a row of the table may stand for, by one name or by several columns."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from librt.vecs import vec
from mypy_extensions import i64

from speller.kernels.normalization import normalize_text
from speller.kernels.voting import tally_votes
from speller.ranking.unit_symbols import fold_case
from speller.results import Match, Suggestion
from speller.tables.columns import Cells, format_label, normalize_cells
from speller.tables.reference_table import ReferenceRow
lazy from speller.ranking.records.linker import MIN_CONFIDENCE, Linker


class RowCandidate(NamedTuple):
    label: str  # identifies `row` in a review file
    row: ReferenceRow
    confidence: float


class RowMatcher(Protocol):
    def match_row(self, cells: Cells) -> tuple[ReferenceRow | None, float]:
        """Return the accepted row, if any, and the confidence of the best one."""

    def find_candidates(self, cells: Cells, count: int) -> list[RowCandidate]:
        """Return the `count` most probable rows, best first."""

    def find_labeled_row(self, label: str) -> ReferenceRow | None:
        """Return the row that has `label`, ignoring case."""


class NameSource(Protocol):
    """The part of a `Speller` that a `NameMatcher` uses."""

    def match(self, name: str, *, min_confidence: float | None, with_runner_up: bool) -> Match: ...
    def suggest(self, word: str, n: int) -> list[Suggestion]: ...


class NameMatcher:
    """Matches one column with `speller`. An entry that `rows` lacks has no carried values."""

    def __init__(
        self, speller: NameSource, rows: Iterable[ReferenceRow], min_confidence: float | None
    ) -> None:
        self._speller, self._min_confidence = speller, min_confidence
        self._groups = _group_rows((normalize_text(row.cells[0]), row) for row in rows)

    def match_row(self, cells: Cells) -> tuple[ReferenceRow | None, float]:
        entry, confidence = self._match_entry(cells[0], self._min_confidence)
        return _resolve_group(self._get_group(entry), confidence) if entry else (None, confidence)

    def find_candidates(self, cells: Cells, count: int) -> list[RowCandidate]:
        candidates = []
        for word, _, confidence in self._speller.suggest(cells[0], count):
            candidates += _label_group(self._get_group(self._match_entry(word)[0] or word), confidence)
        return candidates[:count]

    def find_labeled_row(self, label: str) -> ReferenceRow | None:
        for name in dict.fromkeys([label, label.partition(" [")[0], label.rpartition(" [")[0]]):
            entry, confidence = self._match_entry(name, 1.0)
            for candidate in _label_group(self._get_group(entry), 1.0) if entry and confidence == 1 else []:
                if candidate.label.casefold() == label.casefold():
                    return candidate.row
        return None

    def _match_entry(self, name: str, min_confidence: float | None = None) -> tuple[str | None, float]:
        return self._speller.match(name, min_confidence=min_confidence, with_runner_up=False)[:2]

    def _get_group(self, entry: str) -> list[ReferenceRow]:
        return self._groups.get(entry) or [ReferenceRow((entry,))]


class RecordMatcher:
    """Matches several columns against `rows`. The error rate of each column is estimated from `queries`."""

    def __init__(
        self,
        rows: Iterable[ReferenceRow],
        queries: Iterable[Cells],
        exact_indexes: Sequence[int],
        min_confidence: float | None,
    ) -> None:
        self._groups_by_key = _group_rows((_fold_cells(normalize_cells(row.cells)), row) for row in rows)
        self._groups = [group for _, group in sorted(self._groups_by_key.items())]
        self._linker = Linker([normalize_cells(group[0].cells) for group in self._groups], exact_indexes)
        self._linker.estimate_error_rates(filter(any, queries))
        self._min_confidence = MIN_CONFIDENCE if min_confidence is None else min_confidence

    def match_row(self, cells: Cells) -> tuple[ReferenceRow | None, float]:
        if not (groups := self._rank_groups(cells)):
            return None, 0.0
        group, confidence = groups[0]
        return _resolve_group(group, confidence) if confidence >= self._min_confidence else (None, confidence)

    def find_candidates(self, cells: Cells, count: int) -> list[RowCandidate]:
        return [*_label_group(group, confidence) for group, confidence in self._rank_groups(cells)][:count]

    def find_labeled_row(self, label: str) -> ReferenceRow | None:
        return self._rows_by_label.get(label.casefold())

    @cached_property
    def _rows_by_label(self) -> dict[str, ReferenceRow]:
        return {label.casefold(): row for group in self._groups for label, row, _ in _label_group(group, 1.0)}

    def _rank_groups(self, cells: Cells) -> list[tuple[list[ReferenceRow], float]]:
        if group := self._groups_by_key.get(_fold_cells(cells)):
            return [(group, 1.0)]
        neighbors = dict(self._linker.find_neighbors(cells))
        positions = list(neighbors)
        tally = tally_votes(vec[i64](positions), vec[float](list(map(math.exp, neighbors.values()))), 1.0)
        return [
            (self._groups[positions[row]], tally.probabilities[rank]) for rank, row in enumerate(tally.rows)
        ]


def _group_rows[Key](keyed_rows: Iterable[tuple[Key, ReferenceRow]]) -> dict[Key, list[ReferenceRow]]:
    """Return, for each key, its first row with each distinct combination of carried values."""
    groups: dict[Key, dict[Cells, ReferenceRow]] = defaultdict(dict)
    for key, row in keyed_rows:
        groups[key].setdefault(row.carried_values, row)
    return {key: list(group.values()) for key, group in groups.items()}


def _resolve_group(group: list[ReferenceRow], confidence: float) -> tuple[ReferenceRow | None, float]:
    """Rows with the same cells and different carried values are ambiguous, and split the confidence."""
    return group[0] if len(group) == 1 else None, confidence / len(group)


def _label_group(group: list[ReferenceRow], confidence: float) -> list[RowCandidate]:
    """Return the rows of `group` with their labels, which have the form `Acme [17]` if there are several."""
    candidates = []
    for row in group:
        suffix = f" [{', '.join(row.carried_values)}]" if len(group) > 1 else ""
        candidates.append(
            RowCandidate(normalize_text(format_label(row.cells) + suffix), row, confidence / len(group))
        )
    return candidates


def _fold_cells(cells: Cells) -> Cells:
    return tuple(map(fold_case, cells))
