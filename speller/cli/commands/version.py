"""`speller --version`."""

from speller.cli import terminal
from speller.compilation import is_compiled
from speller.version import __version__


def run_version() -> int:
    terminal.write_report(f"speller {__version__} (compiled: {'yes' if is_compiled() else 'no'})\n")
    return terminal.EXIT_SUCCESS
