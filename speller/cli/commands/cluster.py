"""`speller cluster`: the options of deduplicating a table."""

from typing import Annotated

from speller.cli.options import MinConfidence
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
lazy from speller.cli.table_clustering import cluster_table
lazy from speller.tables.columns import Columns


def run_cluster(
    *,
    column: ColumnNames,
    table: TablePath = "-",
    exact: ExactColumns = None,
    sheet: Sheet = None,
    output: OutputPath = "-",
    encoding: Annotated[str, Option("--encoding", metavar="NAME", help="Encoding of the files.")] = "utf-8",
    review: ReviewPath = None,
    review_all: ReviewAll = False,
    reviewed: ReviewedPath = None,
    min_confidence: MinConfidence = None,
) -> int:
    """Group the rows of a table that name the same thing, and add their clusters to the table."""
    options = TableOptions(table, sheet, output, review, review_all, reviewed)
    return cluster_table(options, Columns.from_options(column, exact or []), encoding, min_confidence)
