"""Writes workbooks, and refuses to replace one with a copy that would lose its content."""

import re
from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

lazy import openpyxl

from speller.errors import SpellerError
from speller.tables.cells import TypedText
from speller.tables.table import MAX_HEADER_LINE, Extension, Table
from speller.tables.workbook import (
    MAX_ROW_COUNT,
    WorkbookTable,
    open_workbook,
    read_sheet_rows,
    read_workbook_file,
    wrap_workbook_errors,
)

_MAX_CELL_CHARS = 32_767
_MAX_COLUMN_COUNT = 16_384
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# The parts of the file that openpyxl writes back in full, or that Excel recreates.
_PRESERVED_PART = re.compile(
    r".*(/|\.rels)|\[Content_Types]\.xml|docProps/.*|xl/(workbook|styles|sharedStrings|calcChain)\.xml"
    r"|xl/(theme|worksheets|tables|printerSettings)/[^/]+|xl/comments.*|xl/drawings/[^/]+\.vml"
)
_FORMULA_RESULT = re.compile(rb"(?:</f>|<f\b[^<>]*/>)\s*<v>[^<]")


def create_workbook(path: str, rows: Iterable[Sequence[str]]) -> bytes:
    """Return a workbook with one sheet of `rows`. Errors call it `path`."""
    workbook = openpyxl.Workbook()
    for row_number, cells in enumerate(rows, 1):
        _write_cells(path, workbook.active, row_number, 1, cells)
    return _serialize_workbook(workbook)


def extend_workbook(path: str, table: Table, extension: Extension) -> bytes:
    """Return `table` as a workbook with the cells of `extension`. Its other sheets are kept."""
    rows, width = chain([(table.header, extension.columns)], extension.rows), len(table.header.cells)
    if not isinstance(table, WorkbookTable):
        extended = ([*map(row.get_cell, range(width)), *cells] for row, cells in rows)
        return create_workbook(path, chain((row.cells for row in table.preamble), extended))
    workbook, _ = _load_editable_workbook(table.name, table.content)
    sheet = workbook[table.sheet_name]
    # A formula with no stored result, or the rest of a merged cell, is read as empty but is in use.
    used_columns = [cell.column for cell in sheet._cells.values() if cell.value is not None]
    width = max([width, *used_columns, *(cells.max_col for cells in sheet.merged_cells.ranges)])
    for row, cells in rows:
        _write_cells(path, sheet, row.line_number, width + 1, cells)
    return _serialize_workbook(workbook)


def find_lost_content(path: str, content: bytes) -> str | None:
    """Describe something that a copy of the workbook `content` would lack, if there is anything."""
    with wrap_workbook_errors(path):
        archive = ZipFile(BytesIO(content))
        for name in archive.namelist():
            if not _PRESERVED_PART.fullmatch(name):
                return f"its part {name}"
            if name.startswith("xl/worksheets/") and _FORMULA_RESULT.search(archive.read(name)):
                return "the stored results of its formulas"
    return _load_editable_workbook(path, content)[1]


def validate_replacement(path: str, source: Table | None, columns: Sequence[str]) -> None:
    """Raise `SpellerError` unless the workbook `path` is absent, is `source`, or is an earlier output.

    An earlier output has the added `columns`, and no sheet that `source` lacks.
    """
    if not Path(path).is_file() or not Path(path).stat().st_size:
        return
    content = read_workbook_file(path)
    lost_content = find_lost_content(path, content)
    if not lost_content and not (isinstance(source, WorkbookTable) and source.content == content):
        sheets = {sheet.title: sheet for sheet in open_workbook(path, content).worksheets}
        kept_sheets = list(sheets)[:1]
        if isinstance(source, WorkbookTable):
            kept_sheets = open_workbook(source.name, source.content).sheetnames
        first_rows = (*islice(read_sheet_rows(path, sheet), MAX_HEADER_LINE) for sheet in sheets.values())
        if sheets.keys() - kept_sheets:
            lost_content = "its other sheets"
        elif columns and not any(
            [*filter(None, row.cells)][-len(columns) :] == list(columns) for row in first_rows
        ):
            lost_content = "its cells"
    if lost_content:
        raise SpellerError(f"overwriting {path} would lose {lost_content}; specify a new file")


def _load_editable_workbook(path: str, content: bytes) -> tuple[Any, str | None]:
    """Return the workbook, and a description of any content that openpyxl warns that it drops."""
    with wrap_workbook_errors(path) as caught:
        workbook = openpyxl.load_workbook(BytesIO(content), rich_text=True)
    messages = [str(warning.message) for warning in caught if "default style" not in str(warning.message)]
    return workbook, f"content ({messages[0]})" if messages else None


def _write_cells(path: str, sheet: Any, row_number: int, first_column: int, cells: Sequence[str]) -> None:
    if row_number > MAX_ROW_COUNT or first_column + len(cells) > _MAX_COLUMN_COUNT + 1:
        raise SpellerError(f"{path}: the table has more rows or columns than a sheet can hold; write CSV")
    for column, text in enumerate(cells, first_column):
        if isinstance(text, TypedText):
            sheet.cell(row_number, column, text.value)
        elif len(text) > _MAX_CELL_CHARS or _CONTROL_CHARACTER.search(text):
            raise SpellerError(
                f"{path}, row {row_number}: a cell has a control character or over {_MAX_CELL_CHARS:,} "
                "characters, which a workbook cannot hold; write CSV"
            )
        elif text:
            sheet.cell(row_number, column, text).data_type = "s"  # never a formula


def _serialize_workbook(workbook: Any) -> bytes:
    buffer = BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()
