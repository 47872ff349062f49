"""Reading CSV and TSV as spreadsheets export it: the dialect, the delimiter and multiline cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from speller.errors import SpellerError

if TYPE_CHECKING:
    from _csv import Reader

MAX_CELL_CHARS = 10_000_000

_DELIMITER_DECLARATION = re.compile(r'"?sep=([^"\r\n])"?[,;]*\s*')
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n ])"(?:[^"]++|"")*+"')


class CsvRow(NamedTuple):
    line_number: int  # of the row's first line, from 1
    cells: list[str]
    text: str  # the source lines of the row, unchanged

    def get_cell(self, column: int) -> str:
        """Return the cell at index `column`, or an empty string if the row is shorter."""
        return self.cells[column] if column < len(self.cells) else ""


def find_declared_delimiter(first_line: str) -> str | None:
    """Return the delimiter that `first_line` declares with Excel's `sep=;`, if it does."""
    declaration = _DELIMITER_DECLARATION.fullmatch(first_line)
    return declaration[1] if declaration else None


def remove_quoted_cells(lines: Iterable[str]) -> list[str]:
    """Return `lines` without their quoted cells, so that every remaining delimiter separates two cells."""
    return _QUOTED_CELL.sub("", "\n".join(lines)).split("\n")


def detect_delimiter(unquoted_lines: list[str]) -> str:
    """Return the delimiter that occurs in the most of `unquoted_lines`. A comma loses ties."""
    return max(";\t,", key=lambda delimiter: sum(delimiter in line for line in unquoted_lines))


def read_rows(lines: Iterable[str], delimiter: str, *, name: str, strict: bool = True) -> Iterator[CsvRow]:
    """Yield the rows of `lines`, which keep their line endings. Errors call the file `name`.

    With `strict`, an unclosed or misplaced double quote is an error.
    """
    row_lines: list[str] = []

    def record_lines() -> Iterator[str]:
        for line in lines:
            row_lines.append(line)
            yield line

    line_number = 1
    try:
        for cells in _create_reader(record_lines(), delimiter, strict=strict):
            yield CsvRow(line_number, cells, "".join(row_lines))
            line_number += len(row_lines)
            row_lines.clear()
    except csv.Error as error:
        raise SpellerError(f"{name}, line {line_number}: {_describe_error(error)}") from None


def parse_row(row_text: str, delimiter: str) -> list[str]:
    """Return the cells of the single row `row_text`."""
    try:
        return next(_create_reader([row_text], delimiter, strict=False))
    except csv.Error as error:
        raise SpellerError(_describe_error(error)) from None


def merge_multiline_rows(lines: list[str], delimiter: str, comment_prefixes: tuple[str, ...]) -> list[str]:
    """Return `lines` with each row that has a multiline quoted cell joined into its first line.

    The row's other lines become empty, which preserves line numbers. A line with a stray double quote, or one
    that starts with one of `comment_prefixes`, is unchanged.
    """
    rows = lines.copy()
    for start, line in enumerate(rows):
        if '"' in line and line.count('"') % 2 and not line.lstrip().startswith(comment_prefixes):
            reader = _create_reader(map(lines.__getitem__, range(start, len(lines))), delimiter, strict=True)
            with suppress(csv.Error):
                next(reader)
                end = start + reader.line_num
                rows[start:end] = ["\n".join(lines[start:end]), *[""] * (reader.line_num - 1)]
    return rows


def _create_reader(lines: Iterable[str], delimiter: str, *, strict: bool) -> Reader:
    if csv.field_size_limit() < MAX_CELL_CHARS:
        csv.field_size_limit(MAX_CELL_CHARS)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _describe_error(error: csv.Error) -> str:
    is_too_long = "field limit" in str(error)
    cause = (
        f"a cell is over the limit of {MAX_CELL_CHARS:,} characters"
        if is_too_long
        else f"not valid CSV ({error})"
    )
    return f"{cause}; look for a stray double quote"
