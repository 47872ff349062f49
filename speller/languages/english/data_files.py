"""Reading the bundled English data files, and caching the tables that are built from them."""

from collections.abc import Callable, Iterable

from speller.kernels.buffer import Buffer
from speller.storage.buffer_cache import BufferData, load_buffers
from speller.storage.fingerprint import compute_installed_file_key
from speller.wordlists.bundled import ENGLISH_DIRECTORY


def read_data_file(file_name: str) -> str:
    """Return the text of a bundled file, without its first line, which credits the source."""
    return (ENGLISH_DIRECTORY / file_name).read_text(encoding="utf-8").partition("\n")[2]


def read_lowercase_words(file_name: str) -> list[str]:
    """Return the words in the first column of a bundled file."""
    text = read_data_file(file_name).lower()
    return text.split()[:: 2 if "\t" in text else 1]


def load_tables(name: str, file_names: Iterable[str], build: Callable[[], BufferData]) -> dict[str, Buffer]:
    """Return the cached result of `build`, which reads the bundled files `file_names`."""
    file_keys = [compute_installed_file_key(ENGLISH_DIRECTORY / file_name) for file_name in file_names]
    return load_buffers([name.encode(), *file_keys], build)
