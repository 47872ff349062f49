"""Loading word lists from test input."""

from speller.wordlists.loader import read_wordlist, resolve_sources
from tests.helpers.files import write_file


def load_list(name, content, encoding="utf-8"):
    """Write `content` to the file `name`, and return the `WordList` that it parses to."""
    return read_wordlist(resolve_sources(write_file(name, content), encoding))
