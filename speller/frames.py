"""Matching and clustering for pandas and Polars data frames, and for mappings of columns."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any, cast

from speller.api import Speller
from speller.engine import validate_min_confidence
from speller.errors import SpellerError
from speller.results import Match
from speller.tables.cells import convert_cells_to_text
from speller.tables.columns import Cells, Columns, format_label, normalize_cells
from speller.tables.deduplication import Deduplication
from speller.tables.matchers import NameMatcher, RecordMatcher, RowMatcher
from speller.tables.reference_table import ReferenceRow
from speller.tables.review_file import ReviewFile

type _Names = str | Sequence[str]


def match_rows(
    table: Any,
    reference: Any,
    columns: _Names,
    *,
    list_columns: _Names = (),
    exact: _Names = (),
    min_confidence: float | None = None,
) -> list[Match]:
    """Return the match of each row of `table` in `reference`, with the `position` of the matched row."""
    compared = Columns.from_options(*map(_convert_to_list, (columns, exact, list_columns)))
    queries = _read_rows(table, compared.names)
    matcher = _create_matcher(reference, compared, [], queries, min_confidence)
    matches = {query: _create_match(matcher, query) for query in set(queries)}
    return [matches[query] for query in queries]


def match_table[Frame](
    table: Frame,
    reference: Any,
    columns: _Names,
    *,
    list_columns: _Names = (),
    exact: _Names = (),
    carry: _Names = (),
    min_confidence: float | None = None,
) -> Frame:
    """Return a copy of `table`, with its index, and with the columns that `speller match` adds."""
    compared = Columns.from_options(*map(_convert_to_list, (columns, exact, list_columns)))
    carried_columns, queries = _convert_to_list(carry), _read_rows(table, compared.names)
    matcher = _create_matcher(reference, compared, carried_columns, queries, min_confidence)
    results = {query: matcher.match_row(query) if any(query) else (None, None) for query in set(queries)}
    positions = [row and row.position for row, _ in map(results.__getitem__, queries)]
    added_values = [
        [None if position is None else values[position] for position in positions]
        for values in (_get_column(reference, name) for name in (*compared.list_names, *carried_columns))
    ]
    added_values.insert(len(compared.names), [results[query][1] for query in queries])
    return _append_columns(table, compared.name_match_columns(carried_columns), added_values)


def cluster_table[Frame](
    table: Frame, columns: _Names, *, exact: _Names = (), min_confidence: float | None = None
) -> Frame:
    """Return a copy of `table`, with its index, and with the columns that `speller cluster` adds."""
    compared = Columns.from_options(_convert_to_list(columns), _convert_to_list(exact))
    rows, names = _read_rows(table, compared.names), compared.name_cluster_columns()
    deduplication = Deduplication(
        rows, compared.exact_indexes, validate_min_confidence(min_confidence), ReviewFile()
    )
    cells = {row: (number, *canonical) for row, (number, canonical) in deduplication.describe_rows().items()}
    added_values = [
        [cells[row][index] or None if any(row) else None for row in rows] for index in range(len(names))
    ]
    return _append_columns(table, names, added_values)


def _create_matcher(
    reference: Any,
    columns: Columns,
    carried_columns: list[str],
    queries: list[Cells],
    min_confidence: float | None,
) -> RowMatcher:
    min_confidence = validate_min_confidence(min_confidence)
    carried_values = [_get_column(reference, name) for name in carried_columns]
    rows = [
        ReferenceRow(cells, tuple(str(values[position]) for values in carried_values), position)
        for position, cells in enumerate(_read_rows(reference, columns.list_names))
        if any(cells)
    ]
    if not rows:
        raise SpellerError(f"reference has no value in the columns {columns.list_names}")
    if columns.is_single_name:
        return NameMatcher(Speller.from_words([row.cells[0] for row in rows]), rows, min_confidence)
    return RecordMatcher(rows, queries, columns.exact_indexes, min_confidence)


def _create_match(matcher: RowMatcher, query: Cells) -> Match:
    if not any(query):
        return Match(None, 0.0, None)
    row, confidence = matcher.match_row(query)
    runner_up = next((other.label for other in matcher.find_candidates(query, 2) if other.row != row), None)
    return Match(row and format_label(row.cells), confidence, runner_up).with_position(row and row.position)


def _convert_to_list(names: _Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _get_column_names(frame: Any) -> list[Any]:
    if not isinstance(frame, Mapping) and not hasattr(frame, "columns"):
        raise TypeError(f"expected a data frame or a mapping of columns, got {type(frame).__name__}")
    return list(frame if isinstance(frame, Mapping) else frame.columns)


def _get_column(frame: Any, name: str) -> list[Any]:
    if (names := _get_column_names(frame)).count(name) != 1:
        raise SpellerError(f"expected one column named {name!r}, got the columns {names}")
    return list(frame[name])


def _read_rows(frame: Any, names: list[str]) -> list[Cells]:
    return list(
        zip(
            *(normalize_cells(convert_cells_to_text(_get_column(frame, name))) for name in names), strict=True
        )
    )


def _append_columns[Frame](frame: Frame, names: list[str], values: Sequence[list[Any]]) -> Frame:
    for name in names:
        if name in _get_column_names(frame) or names.count(name) > 1:
            raise SpellerError(f"two columns would be named {name!r}; rename or drop one")
    return cast(Frame, _assign_columns(frame, dict(zip(names, values, strict=True))))


def _assign_columns(frame: Any, columns: dict[str, list[Any]]) -> Any:
    if isinstance(frame, Mapping):
        return {**frame, **columns}
    if hasattr(frame, "with_columns"):
        return frame.with_columns(
            sys.modules["polars"].Series(*column, strict=False) for column in columns.items()
        )
    # A nullable array keeps integers exact beside missing values.
    return frame.assign(**{name: sys.modules["pandas"].array(column) for name, column in columns.items()})
