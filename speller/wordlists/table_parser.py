"""Selecting the entry and count columns of a table, and dropping its title, header and total."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from speller.errors import SpellerError
from speller.wordlists import headings
from speller.wordlists.headings import normalize_cell
from speller.wordlists.row_parser import NUMBER, Row

_SAMPLE_ROW_COUNT = 8  # rows that are searched for the header
_SINGLE_COLUMN_SAMPLE_ROW_COUNT = 3


def has_header(rows: Iterator[Row]) -> bool:
    """Return whether `rows` start with the header of several columns, possibly below a title."""
    return _find_header(list(islice(rows, _SAMPLE_ROW_COUNT))) is not None


def select_columns(rows: Iterator[Row], *, is_spreadsheet: bool) -> Iterable[Row]:
    """Return the data rows among `rows`, each reduced to its entry and its optional count.

    The header of a single column is recognized only if `is_spreadsheet`.
    """
    sample = list(islice(rows, _SAMPLE_ROW_COUNT))
    header_index = _find_header(sample)
    body: Iterable[Row]
    if header_index is None:
        start = _find_single_column_start(sample) if is_spreadsheet else 0
        body = map(remove_empty_cells, chain(sample[start:], rows))
    else:
        header, sample_body = sample[header_index], sample[header_index + 1 :]
        columns = _choose_columns(header, sample_body)
        body = (_select_cells(row, columns, len(header[1])) for row in chain(sample_body, rows))
    return _remove_total(list(map(_reject_multiline_entry, body)), has_header=header_index is not None)


def remove_empty_cells(row: Row) -> Row:
    """Return `row` with its cells after the first unquoted, and without those that are empty."""
    line_number, cells = row
    if len(cells) == 1:
        return row
    return line_number, [cells[0], *(value for cell in cells[1:] if (value := cell.strip().strip('"')))]


def _find_header(sample: list[Row]) -> int | None:
    """Return the index in `sample` of the header of several columns, if there is one.

    A header has a known entry heading, or has numbers in the row below it.
    """
    header_index = None
    for index, (_, cells) in enumerate(sample):
        names = list(map(normalize_cell, cells))
        if any(map(NUMBER.fullmatch, names[1:])):
            break
        if sum(map(bool, names)) > 1 and all(map(headings.is_possible_heading, names[1:])):
            next_row = next((row for _, row in sample[index + 1 :] if sum(map(bool, row)) > 1), [])
            is_above_numbers = any(NUMBER.fullmatch(normalize_cell(cell)) for cell in next_row)
            if any(map(headings.is_entry_heading, names)):
                if is_above_numbers or header_index is None:
                    header_index = index
            elif is_above_numbers and header_index is None:
                return index
    return header_index


def _find_single_column_start(sample: list[Row]) -> int:
    """Return the index in `sample` of the first entry of a single-column table, and 0 for other tables."""
    if any(len(remove_empty_cells(row)[1]) > 1 for row in sample):
        return 0
    for index, (line_number, (cell, *_)) in enumerate(sample[:_SINGLE_COLUMN_SAMPLE_ROW_COUNT]):
        name, cells_below = normalize_cell(cell), [cells[0] for _, cells in sample[index + 1 :]]
        if index == 0 and headings.is_generic_entry_heading(name):
            return 1
        # In a list of lowercase words, `city` is an entry.
        resembles_entries = cell.islower() and 2 * sum(map(str.islower, cells_below)) >= len(cells_below)
        if cells_below and not resembles_entries and headings.is_entry_heading(name):
            if index == 0 or line_number > sample[index - 1][0] + 1:  # an empty row follows a title
                return index + 1
            raise SpellerError(
                f"line {line_number}: {cell!r} may be a header below a title; "
                "remove the rows above it, or if it is an entry, start the file with the header `name`"
            )
    return 0


def _choose_columns(header: Row, sample: list[Row]) -> list[int]:
    """Return the index of the entry column, then that of the count column if there is one."""
    names = list(map(normalize_cell, header[1]))
    count_columns = [column for column, name in enumerate(names) if headings.is_count_heading(name)]
    text_columns = [
        column
        for column, name in enumerate(names)
        if _contains_text(sample, column) and not headings.is_identifier_heading(name)
    ] or [0]
    text_columns = [column for column in text_columns if column not in count_columns] or text_columns
    entry_columns = (
        [column for column in text_columns if headings.is_generic_entry_heading(names[column])]
        or [column for column in text_columns if headings.is_entry_heading(names[column])]
        or text_columns
    )
    count_columns = [column for column in count_columns if column != entry_columns[0]]
    _reject_ambiguous_columns(header, entry_columns, "entries", preferred_heading="name")
    _reject_ambiguous_columns(header, count_columns, "counts", preferred_heading="count")
    return [entry_columns[0], *count_columns[:1]]


def _contains_text(rows: list[Row], column: int) -> bool:
    values = (cells[column] for _, cells in rows if column < len(cells))
    return any(value.strip() and not NUMBER.fullmatch(normalize_cell(value)) for value in values)


def _reject_ambiguous_columns(header: Row, columns: list[int], content: str, preferred_heading: str) -> None:
    line_number, cells = header
    if len(columns) > 1 and normalize_cell(cells[columns[0]]) != preferred_heading:
        choices = " or ".join(repr(cells[column][:40]) for column in columns[:2])
        raise SpellerError(f"line {line_number}: the {content} may be {choices}; keep one of these columns")


def _select_cells(row: Row, columns: list[int], column_count: int) -> Row:
    line_number, cells = row
    if any(map(str.strip, cells[column_count:])):
        raise SpellerError(
            f"line {line_number}: more columns than the header has; put the entry in double quotes"
        )
    return remove_empty_cells((line_number, [cells[column] if cells[column:] else "" for column in columns]))


def _reject_multiline_entry(row: Row) -> Row:
    """Return `row`, unless two stray quotes have merged the rows between them into its entry."""
    line_number, cells = row
    if "\n" in cells[0]:
        raise SpellerError(
            f"line {line_number}: an entry must fit on one line; look for a stray double quote"
        )
    return row


def _remove_total(rows: list[Row], *, has_header: bool) -> list[Row]:
    """Return `rows` without the last if it is a total. The label is not enough: `total` is also a word."""
    if len(rows) < 2 or not headings.is_total_label(normalize_cell(rows[-1][1][0])):
        return rows
    *body, (line_number, (label, *total_cells)) = rows
    counts = [float(cells[1]) for _, cells in body if cells[1:] and NUMBER.fullmatch(cells[1])]
    if not (total_cells and counts and NUMBER.fullmatch(total_cells[0])):
        return body if has_header and not label.islower() else rows
    total = float(total_cells[0])
    if math.isclose(total, sum(counts)):
        return body
    if total > max(counts) and not label.islower():
        raise SpellerError(
            f"line {line_number}: {label!r} may be a total; remove it, or move it up if it is an entry"
        )
    return rows
