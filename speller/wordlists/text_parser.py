"""Parsing the text of a word list: plain lines, `word count` lines, codespell's lines and tables."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from speller.errors import SpellerError
from speller.wordlists.captions import remove_captions
from speller.wordlists.count_detection import has_space_separated_counts
from speller.wordlists.headings import is_total_label, normalize_cell
from speller.wordlists.row_parser import ARROW, Row, RowParser
from speller.wordlists.table_parser import has_header, remove_empty_cells, select_columns
from speller.wordlists.wordlist import MAX_ENTRIES, WordList
lazy from speller.wordlists.csv_parser import iter_csv_rows, merge_tsv_lines

_BATCH_LINE_COUNT = 256
_HUNSPELL_SAMPLE_LINE_COUNT = 200


def parse_wordlist(text: str, name: str, words: WordList) -> int:
    """Add the rows of `text` to `words`, and return their number.

    The suffix of the file name `name` selects the format, and errors start with `name`.
    """
    if max(text.count("\n"), text.count("\r")) > MAX_ENTRIES:
        raise SpellerError(f"{name}: over the limit of {MAX_ENTRIES:,} lines")
    lines = text.removeprefix("\ufeff").splitlines()
    suffix, parser = name.lower().rpartition(".")[2], RowParser(words)
    try:
        if suffix == "csv":
            parser.add_rows(select_columns(iter_csv_rows(lines), is_spreadsheet=True))
        elif suffix == "tsv":
            lines = _strip_lines(merge_tsv_lines(lines))
            rows = _split_lines(lines, _detect_count_separator(lines, name))
            parser.add_rows(select_columns(rows, is_spreadsheet=True))
        else:
            lines = remove_captions(_strip_lines(lines))
            _add_plain_lines(lines, _detect_count_separator(lines, name), parser)
        parser.reject_alias_cycle()
    except SpellerError as error:
        raise SpellerError(f"{name}, {error}") from None
    return parser.row_count


def format_entry(entry: str) -> str:
    """Return the line of a plain list that parses as `entry`, which is quoted if necessary."""
    needs_quotes = (
        entry[-1].isdigit() or entry[-1] in ",:" or any(mark in entry for mark in ('"', "#", ARROW))
    )
    return '"' + entry.replace('"', '""') + '"' if needs_quotes else entry


def _strip_lines(lines: list[str]) -> list[str]:
    """Return `lines` without comments and surrounding whitespace."""
    return [_remove_comment(line) if "#" in line else line for line in map(str.strip, lines)]


def _remove_comment(line: str) -> str:
    if line.startswith("#"):
        return ""
    quote_end = line.rfind('"') + 1 if '"' in line.partition("#")[0] else 0
    return line[:quote_end] + re.split(r"\s#(?!\d)", line[quote_end:], maxsplit=1)[0].rstrip()


def _detect_count_separator(lines: list[str], name: str) -> str:
    """Return the character that precedes the counts in `lines`, if there are any: a tab or a space."""
    _reject_hunspell_stems(lines, name)
    text = "".join(lines)
    may_use_spaces = "\t" not in text and any(digit in text for digit in "0123456789")
    return " " if may_use_spaces and has_space_separated_counts(lines) else "\t"


def _reject_hunspell_stems(lines: list[str], name: str) -> None:
    sample = list(islice(filter(None, lines), _HUNSPELL_SAMPLE_LINE_COUNT))
    starts_with_stem_count = len(sample) > 1 and sample[0].isdigit()
    if starts_with_stem_count and (name.lower().endswith(".dic") or re.search(r"\w/\w", "\n".join(sample))):
        raise SpellerError(
            "line 1: this is a Hunspell dictionary, whose stems need their .aff rules; "
            "put the .aff file beside it, under the same name"
        )


def _split_lines(lines: Iterable[str], separator: str, first_line_number: int = 1) -> Iterator[Row]:
    for line_number, line in enumerate(lines, first_line_number):
        if line:
            yield line_number, line.rsplit(None, 1) if separator == " " else line.split(separator)


def _add_plain_lines(lines: list[str], separator: str, parser: RowParser) -> None:
    """Add `lines` in batches. Only a batch with quotes, aliases or an error is parsed row by row."""
    _, last_cells = next(_split_lines(reversed(lines), separator), (0, []))
    may_have_total = len(last_cells) > 1 and is_total_label(normalize_cell(last_cells[0]))
    if may_have_total or has_header(_split_lines(lines, separator)):
        parser.add_rows(select_columns(_split_lines(lines, separator), is_spreadsheet=False))
        return
    for start in range(0, len(lines), _BATCH_LINE_COUNT):
        batch = lines[start : start + _BATCH_LINE_COUNT]
        if _try_add_batch(content_lines := list(filter(None, batch)), separator, parser.words):
            parser.row_count += len(content_lines)
        else:
            parser.add_rows(map(remove_empty_cells, _split_lines(batch, separator, start + 1)))


def _try_add_batch(lines: list[str], separator: str, words: WordList) -> bool:
    """Add `lines` and return True if all are bare entries, or all are an entry with an integer count."""
    text = "\n".join(lines)
    if '"' in text or ARROW in text:
        return False
    # Adding is idempotent, so after an error the caller can add the rows again to find the line number.
    with suppress(SpellerError):
        if separator == "\t" and separator not in text:
            words.add_many(lines)
            return True
        rows = re.findall(rf"(?m)^([^\t\n]+){separator}([0-9]+)$", text)
        if len(rows) == len(lines):
            words.add_many([entry for entry, _ in rows], [float(count) for _, count in rows])
            return True
    return False
