"""Splitting a word list in CSV or TSV format into rows. Unlike other tables, it may contain comments."""

from collections.abc import Iterator
from itertools import islice

from speller.errors import SpellerError
from speller.storage import csv_reader
from speller.wordlists.headings import is_entry_heading, normalize_cell
from speller.wordlists.row_parser import NUMBER, Row

_SAMPLE_LINE_COUNT = 100
_COMMENT_PREFIXES = ("# ", "##")
_NO_DELIMITER = "\0"


def merge_tsv_lines(lines: list[str]) -> list[str]:
    """Return `lines` with each multiline row joined into its first line."""
    return csv_reader.merge_multiline_rows(lines, "\t", _COMMENT_PREFIXES)


def iter_csv_rows(lines: list[str]) -> Iterator[Row]:
    """Yield the rows of `lines`, except empty rows, comments and a delimiter declaration."""
    content_lines = (line for line in lines if line.strip() and not line.lstrip().startswith("# "))
    sample = csv_reader.remove_quoted_cells(islice(content_lines, _SAMPLE_LINE_COUNT))
    declared_delimiter = csv_reader.find_declared_delimiter(lines[0]) if lines else None
    delimiter = declared_delimiter or csv_reader.detect_delimiter(sample)
    has_columns = 2 * sum(delimiter in line for line in sample) > len(sample)
    has_counts = any(delimiter in line and _ends_with_number(line, delimiter) for line in sample)
    if not (has_columns or has_counts or declared_delimiter) and is_entry_heading(normalize_cell(sample[0])):
        # In a single column, a spreadsheet quotes only the delimiter of its own locale.
        delimiter = _NO_DELIMITER
    rows = enumerate(csv_reader.merge_multiline_rows(lines, delimiter, _COMMENT_PREFIXES), 1)
    for line_number, line in islice(rows, 1 if declared_delimiter else 0, None):
        try:
            cells = _parse_line(line.strip(" "), delimiter, has_columns=has_columns)
        except SpellerError as error:
            raise SpellerError(f"line {line_number}: {error}") from None
        if any(map(str.strip, cells)):
            yield line_number, cells


def _parse_line(line: str, delimiter: str, *, has_columns: bool) -> list[str]:
    """Return the cells of `line`, or none if it is a comment."""
    if line.startswith(_COMMENT_PREFIXES) or (line.startswith("#") and has_columns and delimiter not in line):
        if has_columns and _ends_with_number(line, delimiter):
            raise SpellerError(f"{line[:80]!r} may be a comment or a row; remove or quote it")
        return []
    if line.startswith('"') and line.count('"') % 2:
        raise SpellerError("a quote is never closed; an entry must fit on one line")
    return csv_reader.parse_row(line, delimiter)


def _ends_with_number(line: str, delimiter: str) -> bool:
    return bool(NUMBER.fullmatch(line.rpartition(delimiter)[2]))
