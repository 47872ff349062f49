"""`speller match`: the options of a fuzzy join."""

from typing import Annotated

from speller.cli.options import CommonOptions, MinConfidence
from speller.cli.parameters import Option
from speller.cli.table_options import (
    ColumnNames,
    ExactColumns,
    OutputPath,
    ReviewAll,
    ReviewedPath,
    ReviewPath,
    Sheet,
    TableOptions,
    TablePath,
)
lazy from speller.cli.table_matching import ListOptions, match_table
lazy from speller.tables.columns import Columns


def run_match(
    common: CommonOptions,
    *,
    column: ColumnNames,
    table: TablePath = "-",
    exact: ExactColumns = None,
    sheet: Sheet = None,
    output: OutputPath = "-",
    list_column: Annotated[
        list[str] | None, Option("--list-column", metavar="NAME", help="The list's name for each --column.")
    ] = None,
    list_sheet: Annotated[
        str | None, Option("--list-sheet", metavar="NAME", help="The list's sheet.")
    ] = None,
    list_encoding: Annotated[
        str,
        Option("--list-encoding", metavar="NAME", help="Encoding of the list. --encoding is the table's."),
    ] = "utf-8",
    carry: Annotated[
        list[str] | None,
        Option("--carry", metavar="NAME", help="Copy this column from the matched row; repeatable."),
    ] = None,
    review: ReviewPath = None,
    review_all: ReviewAll = False,
    reviewed: ReviewedPath = None,
    min_confidence: MinConfidence = None,
) -> int:
    """Match a table's rows against a list, and add the matches to the table."""
    options = TableOptions(table, sheet, output, review, review_all, reviewed)
    columns = Columns.from_options(column, exact or [], list_column or [])
    list_options = ListOptions(list_column or [], carry or [], list_sheet, list_encoding)
    return match_table(common, options, columns, list_options, min_confidence)
