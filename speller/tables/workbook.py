"""Opens one sheet of an Excel workbook as a table, through openpyxl."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import Any
lazy from zipfile import ZipFile

lazy import openpyxl

from speller.errors import SpellerError
from speller.storage.csv_reader import CsvRow
from speller.storage.decoding import wrap_io_errors
from speller.tables.cells import TypedText, format_cells
from speller.tables.table import MAX_HEADER_LINE, Table, create_missing_column_error, find_cell_indexes

MAX_EXPANDED_BYTES = 256 * 2**20
MAX_CELL_COUNT = 20_000_000  # with the empty cells that precede a value in its row
MAX_ROW_COUNT = 2**20  # Excel's own limit
_UNSUPPORTED_SUFFIXES = (".xls", ".xlsb", ".xlsm", ".ods")
_COMPOUND_FILE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # of both legacy and encrypted workbooks


class WorkbookTable(Table):
    """The sheet `sheet_name` of the workbook `path`, or else the first sheet that has `required_column`.

    A formula is read as the result that the workbook stores for it.
    """

    def __init__(self, path: str, required_column: str, sheet_name: str | None = None) -> None:
        self.content = read_workbook_file(path)
        sheets = {sheet.title: sheet for sheet in open_workbook(path, self.content).worksheets}
        if sheet_name is not None:
            titles = [title for title in sheets if title.casefold() == sheet_name.casefold()]
            if not titles:
                raise SpellerError(f"{path}: no sheet is named {sheet_name!r}; it has {list(sheets)}")
            sheets = {titles[0]: sheets[titles[0]]}
        searched_rows = []
        for self.sheet_name, sheet in sheets.items():
            rows = read_sheet_rows(path, sheet)
            first_rows = list(islice(rows, MAX_HEADER_LINE))
            headers = [row for row in first_rows if find_cell_indexes(row, required_column)]
            if headers:  # a row of one cell may be a title
                header = next((row for row in headers if sum(map(bool, row.cells)) > 1), headers[0])
                all_rows = _pad_header([*chain(first_rows, rows)], header)
                super().__init__(path, iter(all_rows), header.line_number - 1)
                return
            searched_rows += first_rows
        raise create_missing_column_error(path, required_column, searched_rows)


def is_workbook_path(path: str) -> bool:
    """Return whether `path` names an `.xlsx` file. Any other kind of workbook is an error."""
    suffix = Path(path).suffix.lower()
    if suffix in _UNSUPPORTED_SUFFIXES:
        raise SpellerError(f"{path}: {suffix} workbooks are not supported; use .xlsx or CSV")
    if suffix == ".xlsx" and not find_spec("openpyxl"):
        raise SpellerError(f"{path}: a workbook needs the excel extra; install speller[excel]")
    return suffix == ".xlsx"


def read_workbook_file(path: str) -> bytes:
    """Return the bytes of the workbook `path`, after checking its format and its expanded size."""
    with wrap_io_errors(path, "utf-8"), Path(path).open("rb") as file:
        content = file.read(MAX_EXPANDED_BYTES + 1)
    if content.startswith(_COMPOUND_FILE_SIGNATURE):
        raise SpellerError(
            f"{path}: the workbook is encrypted or a legacy .xls; save it as .xlsx with no password"
        )
    with wrap_workbook_errors(path):
        if len(content) > MAX_EXPANDED_BYTES or _measure_expanded_size(content) > MAX_EXPANDED_BYTES:
            raise SpellerError(
                f"{path}: the workbook expands past the limit of {MAX_EXPANDED_BYTES >> 20} MB"
            )
    return content


def open_workbook(path: str, content: bytes) -> Any:
    with wrap_workbook_errors(path):
        return openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=True)


def read_sheet_rows(path: str, sheet: Any) -> Iterator[CsvRow]:
    """Yield the rows of the read-only `sheet`, without their trailing empty cells."""
    sheet.reset_dimensions()  # the declared ones may be wrong
    value_rows, cell_count = sheet.iter_rows(values_only=True), 0
    for row_number in range(1, MAX_ROW_COUNT + 2):
        with wrap_workbook_errors(path):
            if (values := next(value_rows, None)) is None:
                return
        if (cell_count := cell_count + len(values)) > MAX_CELL_COUNT:
            break
        cells = [
            "" if value is None else value if isinstance(value, str) else TypedText(value) for value in values
        ]
        while cells and not cells[-1]:
            cells.pop()
        yield _create_row(row_number, cells)
    raise SpellerError(f"{path}: over the limit of {MAX_ROW_COUNT:,} rows or {MAX_CELL_COUNT:,} cells")


@contextmanager
def wrap_workbook_errors(path: str) -> Iterator[list[warnings.WarningMessage]]:
    """Convert openpyxl's errors, which have no common class, and collect its warnings of dropped content."""
    try:
        with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
            yield caught
    except SpellerError, MemoryError:
        raise
    except Exception as error:
        cause = str(error).partition("\n")[0]
        raise SpellerError(f"{path}: the workbook is damaged or is not an .xlsx file ({cause})") from None


def _measure_expanded_size(content: bytes) -> int:
    return sum(part.file_size for part in ZipFile(BytesIO(content)).infolist())


def _create_row(row_number: int, cells: list[str]) -> CsvRow:
    return CsvRow(row_number, cells, format_cells(cells, ",") + "\n")


def _pad_header(rows: list[CsvRow], header: CsvRow) -> list[CsvRow]:
    """Return `rows` with `header` as wide as any of them, so that an added column overwrites no cell."""
    padding = [""] * (max(len(row.cells) for row in rows) - len(header.cells))
    rows[header.line_number - 1] = _create_row(header.line_number, header.cells + padding)
    return rows
