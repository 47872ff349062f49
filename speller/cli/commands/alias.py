"""`speller alias`."""

from typing import Annotated

from speller.cli import terminal
from speller.cli.parameters import Argument
lazy from speller.config.personal_words import add_personal_alias, get_personal_list_path
lazy from speller.kernels.tokenizer import tokenize_words


def run_alias(
    *,
    misspelling: Annotated[str, Argument(metavar="TYPED")],
    correction: Annotated[str, Argument(metavar="MEANT")],
) -> int:
    """Always correct TYPED to MEANT."""
    misspelling, correction = terminal.decode_argument(misspelling), terminal.decode_argument(correction)
    add_personal_alias(misspelling, correction)
    terminal.print_message(f"saved {misspelling} -> {correction} in {get_personal_list_path()}")
    if tokenize_words(misspelling) != [(0, misspelling)]:
        terminal.print_message(
            f"{misspelling} is not one plain word, so `correct` applies the alias but `fix` does not"
        )
    return terminal.EXIT_SUCCESS
