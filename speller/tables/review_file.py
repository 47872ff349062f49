"""The review file: uncertain values with their candidates, and a reviewer's decision for each."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from speller.errors import SpellerError
from speller.kernels.normalization import normalize_text
from speller.tables.cells import TypedText, format_confidence
from speller.tables.columns import Cells, format_label
from speller.tables.table import Table
from speller.wordlists.wordlist import MAX_ENTRIES

VALUE_COLUMN = "value"
DECISION_COLUMN = "decision"
CANDIDATE_COUNT = 3
_CANDIDATE_COLUMNS = [
    f"candidate_{number}{suffix}"
    for number in range(1, CANDIDATE_COUNT + 1)
    for suffix in ("", "_confidence")
]
_COLUMNS = [VALUE_COLUMN, "rows", *_CANDIDATE_COLUMNS, DECISION_COLUMN]
_REJECTIONS = ("none", "no", "-")
_MAX_QUOTED_CHARS = 80  # of a cell in an error message


class ReviewScope(Enum):
    """Which values a run collects for review."""

    NONE = auto()
    UNRESOLVED = auto()
    INEXACT = auto()  # also the accepted ones that are not exact


class ReviewItem(NamedTuple):
    value: str
    row_count: int
    candidates: list[tuple[str, float]]  # labels and confidences, best first


class ReviewRow(NamedTuple):
    line_number: int
    cells: dict[str, str]  # by standard column
    notes: list[str]  # the cells in the columns that the reviewer added

    @property
    def is_decided(self) -> bool:
        return bool(self.cells[DECISION_COLUMN].strip())


class ReviewFile:
    """The rows of the review file `table`, or of a new one. It needs only `value` and `decision`."""

    def __init__(self, table: Table | None = None) -> None:
        self.name = table.name if table else ""
        self.note_columns: list[str] = []
        self.rows: list[ReviewRow] = []
        if table:
            self._read_table(table)

    def generate_rows(self, items: Iterable[ReviewItem]) -> Iterator[list[str]]:
        """Yield the header and `items` with their notes, and then the other decided or annotated rows."""
        yield [*_COLUMNS, *self.note_columns]
        kept_rows = {row.line_number: row for row in self.rows if row.is_decided or any(row.notes)}
        undecided = {_get_value(row): row.line_number for row in kept_rows.values() if not row.is_decided}
        for value, row_count, candidates in items:
            cells = [*(label, format_confidence(confidence)) for label, confidence in candidates]
            cells += [""] * (len(_CANDIDATE_COLUMNS) - len(cells))
            saved_value = _find_saved_value(value, undecided.__contains__)
            notes = (
                kept_rows.pop(undecided.pop(saved_value)).notes
                if saved_value
                else [""] * len(self.note_columns)
            )
            yield [value, TypedText(row_count), *cells, "", *notes]
        for row in kept_rows.values():
            yield [*row.cells.values(), *row.notes]

    def _read_table(self, table: Table) -> None:
        indexes = {
            column: table.find_column(column)
            for column in _COLUMNS
            if column in (VALUE_COLUMN, DECISION_COLUMN) or table.has_column(column)
        }
        note_indexes = [index for index in range(len(table.header.cells)) if index not in indexes.values()]
        self.note_columns = list(map(table.header.get_cell, note_indexes))
        for row in table.read_rows(MAX_ENTRIES):
            cells = {
                column: row.get_cell(indexes[column]) if column in indexes else "" for column in _COLUMNS
            }
            self.rows.append(ReviewRow(row.line_number, cells, list(map(row.get_cell, note_indexes))))


class Decision[Target](NamedTuple):
    target: Target | None  # None for a rejection


class Decisions[Target]:
    """The decisions in `review_file`: a candidate's number, a label that `find_target` knows, or `none`."""

    def __init__(self, review_file: ReviewFile, find_target: Callable[[str], Target | None]) -> None:
        self._find_target = find_target
        self._decisions: dict[str, Decision[Target]] = {}
        for row in review_file.rows:
            try:
                if row.is_decided:
                    self._add_decision(row)
            except SpellerError as error:
                raise SpellerError(f"{review_file.name}, line {row.line_number}: {error}") from None
        self.unused_values = set(self._decisions)  # those that `find_decision` was not asked for

    def find_decision(self, cells: Cells) -> Decision[Target] | None:
        saved_value = self._decisions and _find_saved_value(format_label(cells), self._decisions.__contains__)
        if not saved_value:
            return None
        self.unused_values.discard(saved_value)
        return self._decisions[saved_value]

    def _add_decision(self, row: ReviewRow) -> None:
        value, text = _get_value(row), normalize_text(row.cells[DECISION_COLUMN])
        target = self._resolve_label(text)  # an entry such as `1` or `None` takes precedence
        if target is None and text.lower() not in _REJECTIONS:
            target = self._resolve_label(
                normalize_text(row.cells.get(f"candidate_{text.removesuffix('.0')}", ""))
            )
            if target is None:
                raise SpellerError(
                    f"the decision {text[:_MAX_QUOTED_CHARS]!r} does not identify one row of the list; "
                    "expected a candidate's number, an entry, or none"
                )
        if self._decisions.setdefault(value, Decision(target)).target != target:
            raise SpellerError(f"{value[:_MAX_QUOTED_CHARS]!r} has two different decisions")

    def _resolve_label(self, label: str) -> Target | None:
        target = self._find_target(label)
        return self._find_target(label[1:]) if target is None and label.startswith("'") else target


def _get_value(row: ReviewRow) -> str:
    return normalize_text(row.cells[VALUE_COLUMN])


def _find_saved_value(value: str, is_saved: Callable[[str], bool]) -> str | None:
    """A spreadsheet may keep the apostrophe that escapes a formula, and drops a number's leading zeros."""
    return next(
        filter(is_saved, (value, f"'{value}", value.lstrip("0") if value.isdecimal() else value)), None
    )
