"""Error reporting for the training commands."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from speller.errors import SpellerError

ERROR_EXIT_STATUS = 2


@contextmanager
def exit_on_error() -> Iterator[None]:
    """Print the message of an input or I/O error that the block raises, and exit without a traceback."""
    try:
        yield
    except (SpellerError, OSError) as error:
        print(f"training: {error}", file=sys.stderr)
        raise typer.Exit(ERROR_EXIT_STATUS) from None
