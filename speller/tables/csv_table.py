"""Opens CSV or TSV text as a table: finds its delimiter and its header."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice

from speller.errors import SpellerError
from speller.storage.csv_reader import CsvRow, find_declared_delimiter, read_rows
from speller.tables.table import MAX_HEADER_LINE, Table, create_missing_column_error, find_cell_indexes


def parse_table(name: str, lines: Iterable[str], required_column: str) -> Table:
    """Return the table in `lines`. Its header is the first row that contains `required_column`."""
    lines = iter(lines)
    first_lines = list(islice(lines, MAX_HEADER_LINE)) or [""]
    bom = "\ufeff" if first_lines[0].startswith("\ufeff") else ""
    first_lines[0] = first_lines[0].removeprefix(bom)
    delimiter, header_index = _detect_layout(name, first_lines, required_column)
    return Table(
        name, read_rows(chain(first_lines, lines), delimiter, name=name), header_index, delimiter, bom
    )


def _detect_layout(name: str, first_lines: list[str], column: str) -> tuple[str, int]:
    """Return the delimiter and the index of the header row."""
    default_delimiters = "\t,;" if name.lower().endswith(".tsv") else ",;\t"
    delimiters = find_declared_delimiter(first_lines[0]) or default_delimiters
    layouts, all_rows = [], []
    for priority, delimiter in enumerate(delimiters):
        rows: list[CsvRow] = []
        with suppress(SpellerError):  # the delimiter is wrong, or `first_lines` ends inside a cell
            rows.extend(read_rows(first_lines, delimiter, name=name, strict=False))
        all_rows += rows
        for index, row in enumerate(rows):
            if find_cell_indexes(row, column):
                # A single cell may be a title, or a whole line that another delimiter would split.
                is_single_cell = sum(bool(cell.strip()) for cell in row.cells) == 1
                has_longer_rows = any(len(later.cells) > len(row.cells) for later in rows[index:])
                layouts.append((is_single_cell, index, has_longer_rows, priority))
    if not layouts:
        raise create_missing_column_error(name, column, all_rows)
    _, header_index, _, priority = min(layouts)
    return delimiters[priority], header_index
