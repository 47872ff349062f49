"""The list that a table is matched against, read from a table whose other columns can be carried along."""

from collections.abc import Sequence
from typing import NamedTuple

from speller.errors import SpellerError
from speller.tables.table import Table
from speller.wordlists.wordlist import MAX_ENTRIES, validate_entry


class ReferenceRow(NamedTuple):
    cells: tuple[str, ...]  # in the matched columns
    carried_values: tuple[str, ...] = ()
    position: int | None = None  # among the rows of the list, from 0


def read_reference_rows(
    table: Table, columns: Sequence[str], carried_columns: Sequence[str]
) -> list[ReferenceRow]:
    """Return the rows of `table` that have a value in one of `columns`."""
    indexes, carried_indexes = (list(map(table.find_column, names)) for names in (columns, carried_columns))
    rows = []
    for position, row in enumerate(table.read_rows(MAX_ENTRIES)):
        cells = tuple(map(row.get_cell, indexes))
        if any(map(str.strip, cells)):
            try:
                if len(cells) == 1:
                    validate_entry(cells[0])
            except SpellerError as error:
                raise SpellerError(f"{table.name}, line {row.line_number}: {error}") from None
            rows.append(ReferenceRow(cells, tuple(map(row.get_cell, carried_indexes)), position))
    if not rows:
        raise SpellerError(f"{table.name}: the column {columns[0]!r} is empty")
    return rows


def infer_name_column(table: Table, query_column: str, carried_columns: Sequence[str]) -> str:
    """Return the first of these that `table` has: `query_column`, `name`, its only uncarried column."""
    carried_indexes = {table.find_column(column) for column in carried_columns}
    other_columns = [
        cell for index, cell in enumerate(table.header.cells) if cell.strip() and index not in carried_indexes
    ]
    for column in (query_column, "name", *(other_columns if len(other_columns) == 1 else [])):
        if table.has_column(column):
            return column
    raise SpellerError(f"{table.name}: cannot infer the column of names; specify it with --list-column")
