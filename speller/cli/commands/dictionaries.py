"""`speller dictionaries`."""

from speller.cli import terminal
from speller.reporters.escaping import escape_line
lazy from speller.wordlists.bundled import BUNDLED_LISTS
lazy from speller.wordlists.hunspell_files import find_installed_dictionaries
lazy from speller.wordlists.loader import read_wordlist, resolve_sources


def run_dictionaries() -> int:
    """List the bundled and installed dictionaries."""
    for name, bundled in BUNDLED_LISTS.items():
        entry_count = len(read_wordlist(resolve_sources(name)).entries)
        terminal.write_report(f"{name:17}{entry_count:>8,}  {bundled.description}; from {bundled.source}\n")
    for name, path in find_installed_dictionaries().items():
        terminal.write_report(escape_line(f"{name:17}{'':8}  Hunspell: {path}") + "\n")
    return terminal.EXIT_SUCCESS
