"""`speller learn`."""

from typing import Annotated

from speller.cli import terminal
from speller.cli.parameters import Argument
lazy from speller.config.personal_words import add_personal_words, get_personal_list_path


def run_learn(*, words: Annotated[list[str], Argument(metavar="WORD")]) -> int:
    """Add words to your personal list."""
    add_personal_words(map(terminal.decode_argument, words))
    terminal.print_message(f"added {terminal.format_count(len(words), 'word')} to {get_personal_list_path()}")
    return terminal.EXIT_SUCCESS
