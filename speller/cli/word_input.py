"""The input of `suggest` and `correct`: queries from the arguments, or one for each line of stdin."""

import sys
from collections.abc import Iterator

from speller.cli import terminal
lazy from speller.formats.lines import iter_blocks, split_lines
lazy from speller.workspace.source_file import STDIN_PATH, SourceFile


def iter_query_batches(arguments: list[str] | None, encoding: str) -> Iterator[list[str]]:
    """Yield the queries in batches. A batch from stdin ends where the available input does."""
    if arguments and arguments != ["-"]:
        yield list(map(terminal.decode_argument, arguments))
        return
    if sys.stdin and sys.stdin.isatty():
        terminal.print_message("type one word or phrase per line; press Ctrl-D to finish")
    for block in iter_blocks(SourceFile(STDIN_PATH, encoding).read_chunks()):
        yield [line.rstrip("\r\n") for line in split_lines(block.removeprefix("\ufeff"))]
