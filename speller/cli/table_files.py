"""The files of `speller match` and `speller cluster`: opens them, and guards them against overwriting."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from speller.cli import terminal
from speller.cli.progress_bar import ProgressBar
from speller.cli.table_options import TableOptions
from speller.errors import SpellerError
from speller.formats.lines import iter_blocks, split_lines
from speller.storage.atomic_write import open_atomic_writer
from speller.storage.decoding import validate_encoding, wrap_io_errors
from speller.tables.cells import format_cells
from speller.tables.csv_table import parse_table
from speller.tables.review_file import DECISION_COLUMN, ReviewFile, ReviewItem, ReviewScope
from speller.tables.table import Extension, Table
from speller.tables.workbook import WorkbookTable, is_workbook_path
from speller.workspace.source_file import STDIN_PATH, SourceFile
lazy from speller.tables.workbook_writer import (
    create_workbook,
    extend_workbook,
    find_lost_content,
    validate_replacement,
)

type _Content = bytes | Iterable[str]  # a workbook, or chunks of text


class TableFiles:
    """The input, output and review files in `options`. No output may replace one of `list_paths`."""

    def __init__(self, options: TableOptions, encoding: str, list_paths: Sequence[str] = ()) -> None:
        self._options, self._encoding = options, validate_encoding(encoding)
        self._validate_paths(list_paths)
        self.review_scope = ReviewScope.UNRESOLVED if options.review else ReviewScope.NONE
        if options.review_all:
            self.review_scope = ReviewScope.INEXACT
        self.reviewed_file = self._read_review_file(options.reviewed)
        self._replaced_review_file = self._read_replaced_review_file()

    def open_input(self, required_column: str, progress_bar: ProgressBar | None = None) -> Table:
        return open_table(
            self._options.table, self._encoding, required_column, self._options.sheet, progress_bar
        )

    def write_results(
        self, table: Table, extension: Extension, get_review_items: Callable[[], Iterable[ReviewItem]]
    ) -> None:
        """Write `table` with `extension`, and then the review file. After an error, neither is replaced."""
        output, review = self._options.output, self._options.review
        with ExitStack() as stack:
            write_review = stack.enter_context(self._open_output(review)) if review else None
            write_table = stack.enter_context(self._open_output(output))
            if is_workbook_path(output):
                validate_replacement(output, table, extension.columns)
                write_table(extend_workbook(output, table, extension))
                if isinstance(table, WorkbookTable) and (
                    lost := find_lost_content(table.name, table.content)
                ):
                    terminal.print_message(f"{output} may differ from {table.name} in {lost}")
            else:
                write_table(table.format_extended(extension))
            if review and write_review:
                rows = self._replaced_review_file.generate_rows(get_review_items())
                write_review(
                    create_workbook(review, rows) if is_workbook_path(review) else _format_rows(rows, table)
                )

    def _validate_paths(self, list_paths: Sequence[str]) -> None:
        options = self._options
        for flag, path, protected_paths in (
            ("--output", options.output, [*list_paths, options.reviewed]),
            ("--review", options.review, [*list_paths, options.table, options.output]),
        ):
            if any(_is_same_file(path, protected_path) for protected_path in protected_paths):
                raise SpellerError(
                    f"{flag} would overwrite {path}, which this run also uses; specify another file"
                )
            is_workbook_path(path or "")
        if options.review == options.output:
            raise SpellerError("--output and --review cannot both be stdout")
        if options.review_all and not options.review:
            raise SpellerError("--review-all needs a file to write; specify it with --review")

    def _read_review_file(self, path: str | None) -> ReviewFile:
        return ReviewFile(open_table(path, self._encoding, DECISION_COLUMN) if path else None)

    def _read_replaced_review_file(self) -> ReviewFile:
        """Return the current content of the --review file, whose decisions and notes must be kept."""
        path = self._options.review
        if not path or not Path(path).is_file() or not Path(path).stat().st_size:
            return ReviewFile()
        try:
            review_file = self._read_review_file(path)
        except SpellerError:
            raise SpellerError(f"--review would overwrite {path}, which is not a review file") from None
        if any(row.is_decided for row in review_file.rows) and not _is_same_file(
            path, self._options.reviewed
        ):
            raise SpellerError(f"{path} contains decisions; to keep them, pass it to --reviewed too")
        if is_workbook_path(path):
            validate_replacement(path, None, [])
        return review_file

    @contextmanager
    def _open_output(self, name: str) -> Iterator[Callable[[_Content], None]]:
        """Yield a function that writes to `name`. A regular file is replaced atomically on exit."""
        encode, path = SourceFile(name, self._encoding).create_encoder(), Path(name)

        def write_stdout(content: _Content) -> None:
            assert not isinstance(content, bytes)
            for text in content:
                terminal.write_data(text, encode)

        if name == STDIN_PATH:
            yield write_stdout
            return
        is_device = path.exists() and not path.is_file()
        with (
            wrap_io_errors(name, self._encoding),
            path.open("wb") if is_device else open_atomic_writer(path) as file,
        ):
            yield lambda content: file.writelines(
                [content] if isinstance(content, bytes) else map(encode, content)
            )


def open_table(
    path: str,
    encoding: str,
    required_column: str,
    sheet: str | None = None,
    progress_bar: ProgressBar | None = None,
) -> Table:
    """Return the table in the workbook or text file `path`, whose header contains `required_column`."""

    def read_lines() -> Iterator[str]:
        for block in iter_blocks(SourceFile(path, encoding).read_chunks()):
            for line in split_lines(block):
                yield line
                if progress_bar:
                    progress_bar.advance(len(line))

    if is_workbook_path(path):
        return WorkbookTable(path, required_column, sheet)
    if sheet is not None:
        raise SpellerError(f"{path}: the sheet {sheet!r} is specified, but only an .xlsx file has sheets")
    return parse_table("stdin" if path == STDIN_PATH else path, read_lines(), required_column)


def print_summary(row_count: int, details: Iterable[str], unused_decision_count: int) -> None:
    summary = f"{terminal.format_count(row_count, 'row')}: {', '.join(details)}"
    if unused_decision_count:
        summary += f"; {terminal.format_count(unused_decision_count, 'decision')} matched no row"
    terminal.print_message(summary)


def _format_rows(rows: Iterable[list[str]], table: Table) -> list[str]:
    """Return `rows` as text with the BOM, the delimiter and the line ending of `table`."""
    return [table.bom + "".join(format_cells(cells, table.delimiter) + table.line_ending for cells in rows)]


def _is_same_file(first: str | None, second: str | None) -> bool:
    return bool(first and second and first != STDIN_PATH and Path(first).resolve() == Path(second).resolve())
