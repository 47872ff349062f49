"""A table with a header, read row by row. Each row keeps its exact source text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, chain, islice, starmap
from typing import NamedTuple

from speller.errors import SpellerError
from speller.kernels.normalization import normalize_text
from speller.storage.csv_reader import CsvRow
from speller.tables.cells import format_cells
from speller.wordlists.loader import suggest_closest_name

MAX_HEADER_LINE = 100
ROWS_PER_CHUNK = 2048
_MAX_HINT_COLUMNS = 100
_MAX_HINT_CHARS = 60
_ANY_DELIMITER = re.compile("[,;\t]")


class Extension(NamedTuple):
    """The names of the `columns` to append to a table, and each of its `rows` with the cells to append."""

    columns: list[str]
    rows: Iterable[tuple[CsvRow, Sequence[str]]]


class Table:
    """The `rows` of the table that errors call `name`. Those above `header_index` are the preamble."""

    def __init__(
        self, name: str, rows: Iterator[CsvRow], header_index: int, delimiter: str = ",", bom: str = ""
    ) -> None:
        self.name, self.delimiter, self.bom, self._rows = name, delimiter, bom, rows
        self.preamble = list(islice(rows, header_index))
        self.header = next(rows)
        self.line_ending = self.header.text[len(self.header.text.rstrip("\r\n")) :] or "\n"

    def read_rows(self, max_row_count: int | None = None) -> Iterator[CsvRow]:
        """Yield the rows below the header, once. More than `max_row_count` rows is an error."""
        column_count = len(self.header.cells)
        for row_count, row in enumerate(self._rows):
            if len(row.cells) > column_count and any(map(str.strip, row.cells[column_count:])):
                raise SpellerError(
                    f"{self.name}, line {row.line_number}: expected {column_count} cells, got "
                    f"{len(row.cells)}; put a cell that contains {self.delimiter!r} in double quotes"
                )
            if row_count == max_row_count:
                raise SpellerError(f"{self.name}: over the limit of {max_row_count:,} rows")
            yield row

    def has_column(self, column: str) -> bool:
        return bool(find_cell_indexes(self.header, column))

    def find_column(self, column: str) -> int:
        """Return the index of the one column named `column`, or raise `SpellerError`."""
        indexes = find_cell_indexes(self.header, column)
        if not indexes:
            raise create_missing_column_error(self.name, column, [self.header])
        if len(indexes) > 1:
            raise SpellerError(f"{self.name}: {len(indexes)} columns are named {column!r}; rename the others")
        return indexes[0]

    def validate_added_columns(self, names: list[str]) -> list[str]:
        """Return `names`, or raise `SpellerError` if the table would then have two columns of one name."""
        for name in names:
            if self.has_column(name) or names.count(name) > 1:
                raise SpellerError(f"{self.name}: two columns would be named {name!r}; rename or drop one")
        return names

    def format_extended(self, extension: Extension) -> Iterator[str]:
        """Yield the CSV text of the table in chunks, with the cells of `extension` appended."""
        preamble = "".join(row.text for row in self.preamble)
        header_text = self.bom + preamble + self._extend_row(self.header, extension.columns)
        lines = chain([header_text], starmap(self._extend_row, extension.rows))
        return map("".join, batched(lines, ROWS_PER_CHUNK, strict=False))

    def _extend_row(self, row: CsvRow, cells: Sequence[str]) -> str:
        """Return the text of `row` with `cells` after the header's last column. An empty line is kept."""
        if not row.cells:
            return row.text
        text, missing_count = row.text.rstrip("\r\n"), len(self.header.cells) - len(row.cells)
        line_ending = row.text[len(text) :]
        if missing_count < 0:  # trailing empty cells
            text = text.rsplit(self.delimiter, -missing_count)[0]
        padding = self.delimiter * (max(missing_count, 0) + 1)
        return text + padding + format_cells(cells, self.delimiter) + line_ending


def create_missing_column_error(name: str, column: str, rows: list[CsvRow]) -> SpellerError:
    """Return the error for the table `name`, with a hint from the likeliest header among `rows`."""
    header = max(rows, key=_count_plausible_column_names, default=CsvRow(0, [], ""))
    cells = header.cells[:_MAX_HINT_COLUMNS]
    columns = [normalize_text(cell)[:_MAX_HINT_CHARS] for cell in cells if cell.strip()]
    hint = suggest_closest_name(column, columns) if columns else "the table is empty"
    return SpellerError(f"{name}: no column is named {column!r}; {hint}")


def _count_plausible_column_names(row: CsvRow) -> int:
    """Count the cells with a letter and no delimiter. A wrongly split row has delimiters in its cells."""
    return sum(any(map(str.isalpha, cell)) and not _ANY_DELIMITER.search(cell) for cell in row.cells)


def find_cell_indexes(row: CsvRow, text: str) -> list[int]:
    """Return the indexes of the cells that equal `text` or, if none does, that equal it ignoring case."""
    cells, text = [normalize_text(cell) for cell in row.cells], normalize_text(text)
    exact_indexes = [index for index, cell in enumerate(cells) if cell == text]
    return exact_indexes or [index for index, cell in enumerate(cells) if cell.casefold() == text.casefold()]
