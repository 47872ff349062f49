"""Runs `speller match`: loads the list, joins the table to it, and prints the summary."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from speller import progress
from speller.cli.options import CommonOptions
from speller.cli.progress_bar import ProgressBar
from speller.cli.table_files import TableFiles, open_table, print_summary
from speller.cli.table_options import TableOptions
from speller.engine import validate_min_confidence
from speller.errors import SpellerError
from speller.storage.csv_reader import CsvRow
from speller.storage.decoding import validate_encoding
from speller.tables.columns import Cells, Columns, normalize_cells
from speller.tables.fuzzy_join import FuzzyJoin, Outcome
from speller.tables.matchers import NameMatcher, RecordMatcher, RowMatcher
from speller.tables.reference_table import ReferenceRow, infer_name_column, read_reference_rows
from speller.tables.review_file import Decisions
from speller.tables.table import ROWS_PER_CHUNK, Extension
from speller.tables.workbook import is_workbook_path


class ListOptions(NamedTuple):
    """How the list given with -d is read."""

    columns: list[str]
    carried_columns: list[str]
    sheet: str | None
    encoding: str


def match_table(
    common: CommonOptions,
    options: TableOptions,
    columns: Columns,
    list_options: ListOptions,
    min_confidence: float | None,
) -> int:
    """Write the joined table and the review file. Return 1 if a value is unresolved, and otherwise 0."""
    if not common.dictionaries:
        raise SpellerError("specify the list to match against with -d")
    files = TableFiles(options, common.encoding, [*common.dictionaries, *(common.added_dictionaries or [])])
    path, carried_columns = Path(options.table), list_options.carried_columns
    with ProgressBar(path.stat().st_size if path.is_file() else 0) as progress_bar:
        table = files.open_input(columns.names[0], progress_bar)
        indexes = list(map(table.find_column, columns.names))
        added_columns = table.validate_added_columns(columns.name_match_columns(carried_columns))
        rows: Iterable[CsvRow] = table.read_rows()
        queries = []
        if not columns.is_single_name:  # the weights are estimated from the whole table
            all_rows = list(rows)
            queries = [normalize_cells(map(row.get_cell, indexes)) for row in all_rows]
            rows = _report_progress(all_rows)
        try:
            matcher = _create_matcher(
                common, columns, list_options, queries, validate_min_confidence(min_confidence)
            )
        except SpellerError as error:
            raise SpellerError(str(error).replace("--encoding", "--list-encoding")) from None
        decisions = Decisions(files.reviewed_file, matcher.find_labeled_row)
        join = FuzzyJoin(matcher, decisions, len(carried_columns), files.review_scope)
        files.write_results(
            table, Extension(added_columns, join.join_rows(rows, indexes)), join.generate_review_items
        )
    counts = join.row_counts
    outcomes = [
        outcome for outcome in Outcome if counts[outcome] or outcome in (Outcome.MATCHED, Outcome.UNRESOLVED)
    ]
    print_summary(
        counts.total(), (f"{counts[name]:,} {name}" for name in outcomes), len(decisions.unused_values)
    )
    return int(counts[Outcome.UNRESOLVED] > 0)


def _create_matcher(
    common: CommonOptions,
    columns: Columns,
    options: ListOptions,
    queries: list[Cells],
    min_confidence: float | None,
) -> RowMatcher:
    common = common._replace(encoding=validate_encoding(options.encoding))
    if not columns.is_single_name:
        rows = _load_reference_rows(common, columns, options)
        return RecordMatcher(rows, queries, columns.exact_indexes, min_confidence)
    has_workbook = any(map(is_workbook_path, common.dictionaries or []))
    if options.columns or options.carried_columns or options.sheet or has_workbook:
        rows = _load_reference_rows(common, columns, options)
        speller = common.create_speller_from_words(normalize_cells(row.cells[0] for row in rows))
        return NameMatcher(speller, rows, min_confidence)
    return NameMatcher(common.create_speller(), [], min_confidence)


def _load_reference_rows(common: CommonOptions, columns: Columns, options: ListOptions) -> list[ReferenceRow]:
    paths, names, carried_columns = common.dictionaries or [], columns.list_names, options.carried_columns
    if len(paths) != 1 or common.added_dictionaries:
        raise SpellerError(
            "several columns, --list-column and --carry need exactly one list, a table given with -d"
        )
    if options.columns or not columns.is_single_name:
        table = open_table(paths[0], common.encoding, names[0], options.sheet)
        return read_reference_rows(table, names, carried_columns)
    errors = []
    for required_column in carried_columns[:1] or [names[0], "name"]:
        try:
            table = open_table(paths[0], common.encoding, required_column, options.sheet)
        except SpellerError as error:
            errors.append(error)
        else:
            name_column = infer_name_column(table, names[0], carried_columns)
            return read_reference_rows(table, [name_column], carried_columns)
    raise errors[0]


def _report_progress(rows: list[CsvRow]) -> Iterator[CsvRow]:
    for row_count, row in enumerate(rows, 1):
        if row_count % ROWS_PER_CHUNK == 0:
            progress.report("Matching", row_count / len(rows))
        yield row
