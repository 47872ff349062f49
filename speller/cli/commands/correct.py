"""`speller correct`."""

from speller.cli import terminal
from speller.cli.options import CommonOptions, MinConfidence, WordFormat, Words
from speller.cli.word_input import iter_query_batches
lazy from speller.reporters.json_encoding import format_json_line


def run_correct(
    common: CommonOptions,
    *,
    words: Words = None,
    min_confidence: MinConfidence = None,
    output_format: WordFormat = "text",
) -> int:
    """Print only the correction of each word or phrase."""
    speller = common.create_speller()
    unresolved_count = 0
    for batch in iter_query_batches(words, common.encoding):
        rows = list(zip(batch, speller.correct_many(batch, min_confidence=min_confidence), strict=True))
        _write_rows(rows, as_json=output_format == "json")
        unresolved_count += sum(correction is None and bool(word.strip()) for word, correction in rows)
    if not unresolved_count:
        return terminal.EXIT_SUCCESS
    terminal.print_message(f"{unresolved_count:,} unresolved")
    return terminal.EXIT_FINDINGS


def _write_rows(rows: list[tuple[str, str | None]], *, as_json: bool) -> None:
    if as_json:
        records = ({"word": word, "correction": correction} for word, correction in rows)
        terminal.write_report("".join(map(format_json_line, records)))
    else:
        lines = [f"{correction or _escape_newlines(word)}\n" for word, correction in rows]
        terminal.write_data("".join(lines))


def _escape_newlines(word: str) -> str:
    """Return `word` on one line. A command-line argument may contain line breaks."""
    return word.replace("\r", "\\r").replace("\n", "\\n")
