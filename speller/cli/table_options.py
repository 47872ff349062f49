"""The parameters that `speller match` and `speller cluster` share."""

from typing import Annotated, NamedTuple

from speller.cli.parameters import Argument, Option

TablePath = Annotated[str, Argument(metavar="TABLE", help="A CSV, TSV or .xlsx file. Default: stdin.")]
ColumnNames = Annotated[
    list[str], Option("--column", "-c", metavar="NAME", help="A column to compare; repeatable.")
]
ExactColumns = Annotated[
    list[str] | None, Option("--exact", metavar="NAME", help="A column that must be equal; repeatable.")
]
Sheet = Annotated[
    str | None,
    Option("--sheet", metavar="NAME", help="The table's sheet. Default: the first with the column."),
]
OutputPath = Annotated[
    str, Option("--output", "-o", metavar="FILE", help="The output file. Default: stdout.")
]
ReviewPath = Annotated[
    str | None, Option("--review", metavar="FILE", help="Write the unresolved values to this file.")
]
ReviewAll = Annotated[
    bool, Option("--review-all", help="Also review the accepted values that are not exact.")
]
ReviewedPath = Annotated[
    str | None, Option("--reviewed", metavar="FILE", help="Apply the decisions in this review file.")
]


class TableOptions(NamedTuple):
    """The files of one run. A path of `-` stands for stdin or stdout."""

    table: str
    sheet: str | None
    output: str
    review: str | None
    review_all: bool
    reviewed: str | None
