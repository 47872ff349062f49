"""Runs `speller cluster`: groups the rows of the table, and prints the summary."""

from speller.cli import terminal
from speller.cli.table_files import TableFiles, print_summary
from speller.cli.table_options import TableOptions
from speller.engine import validate_min_confidence
from speller.tables.cells import TypedText
from speller.tables.columns import Columns, normalize_cells
from speller.tables.deduplication import Deduplication
from speller.tables.table import Extension
from speller.wordlists.wordlist import MAX_ENTRIES


def cluster_table(
    options: TableOptions, columns: Columns, encoding: str, min_confidence: float | None
) -> int:
    """Write the table with its clusters, and the review file. Return the exit status."""
    files, min_confidence = TableFiles(options, encoding), validate_min_confidence(min_confidence)
    table = files.open_input(columns.names[0])
    indexes = list(map(table.find_column, columns.names))
    added_columns = table.validate_added_columns(columns.name_cluster_columns())
    rows = list(table.read_rows(MAX_ENTRIES))
    keys = [normalize_cells(map(row.get_cell, indexes)) for row in rows]
    deduplication = Deduplication(keys, columns.exact_indexes, min_confidence, files.reviewed_file)
    added_cells = {
        key: [TypedText(number), *cells] for key, (number, cells) in deduplication.describe_rows().items()
    }
    empty_cells = [""] * len(added_columns)
    extension = Extension(
        added_columns, zip(rows, (added_cells.get(key, empty_cells) for key in keys), strict=True)
    )
    files.write_results(table, extension, lambda: deduplication.list_review_items(files.review_scope))
    details = [terminal.format_count(deduplication.cluster_count, "cluster")]
    print_summary(sum(bool(row.cells) for row in rows), details, len(deduplication.decisions.unused_values))
    return 0
