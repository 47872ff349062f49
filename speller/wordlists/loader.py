"""Resolving the name or path of a dictionary to its files, and parsing those into a `WordList`."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple
lazy import hashlib

lazy from rapidfuzz import process
lazy from rapidfuzz.distance import OSA

from speller.errors import SpellerError
from speller.storage.decoding import reject_binary, validate_encoding, wrap_io_errors
from speller.storage.fingerprint import compute_installed_file_key
from speller.wordlists.bundled import BUNDLED_LISTS
from speller.wordlists.wordlist import WordList
lazy from speller.wordlists import hunspell_files
lazy from speller.wordlists.text_parser import parse_wordlist

type DictionaryName = str | os.PathLike[str]

MAX_WORDLIST_BYTES = 128 << 20

_MAX_NAME_DISTANCE = 4  # edits between a mistyped name and the one that is suggested for it


class DictionarySpec(NamedTuple):
    """A word list to load: a bundled name, a Hunspell name or a path."""

    dictionary: DictionaryName
    encoding: str = "utf-8"
    may_be_empty: bool = False  # True for a list that only supplements others


class WordListSource(NamedTuple):
    """One file of a word list. It is read once, so the bytes that key the cache are those that are parsed."""

    name: str
    content: bytes | None  # None for a bundled file, which is read only on a cache miss
    encoding: str
    may_be_empty: bool
    digest: bytes

    def get_key_parts(self) -> tuple[bytes, bytes]:
        """Return everything that the parsed result depends on, for use in a cache key."""
        return os.fsencode(f"{Path(self.name).suffix} {self.encoding}"), self.digest


def resolve_sources(
    dictionary: DictionaryName, encoding: str = "utf-8", may_be_empty: bool = False
) -> list[WordListSource]:
    """Return the files of `dictionary`.

    A bundled name takes precedence over a file of that name; `./name` or a `Path` selects the file.
    """
    if isinstance(dictionary, str):
        if dictionary in BUNDLED_LISTS:
            return list(map(get_bundled_source, BUNDLED_LISTS[dictionary].files))
        if Path(dictionary).name == dictionary and not os.path.lexists(dictionary):
            raise SpellerError(
                f"{dictionary}: no such file or dictionary; {describe_missing_dictionary(dictionary)}"
            )
    return [_read_source(Path(dictionary), validate_encoding(encoding), may_be_empty)]


def get_bundled_source(path: Path) -> WordListSource:
    """Return the source for the bundled file `path`, without reading it."""
    return WordListSource(str(path), None, "utf-8", False, compute_installed_file_key(path))


def read_wordlist(sources: Iterable[WordListSource]) -> WordList:
    """Parse all `sources` into one word list."""
    words = WordList()
    for name, content, encoding, may_be_empty, _ in sources:
        with wrap_io_errors(name, encoding):
            text = reject_binary((Path(name).read_bytes() if content is None else content).decode(encoding))
        if not (parse_wordlist(text, name, words) or may_be_empty):
            raise SpellerError(f"{name}: the list is empty; write one entry per line")
    return words


def find_hunspell_file(dictionary: DictionaryName) -> Path | None:
    """Return the .dic file of `dictionary`, or None if it is not a Hunspell dictionary."""
    return None if dictionary in BUNDLED_LISTS else hunspell_files.locate_dictionary(dictionary)


def describe_missing_dictionary(name: str) -> str:
    """Return advice for an error about the unknown dictionary `name`."""
    key = name.lower().replace("-", "_")
    installed_names = hunspell_files.find_installed_dictionaries()
    if case_variants := [installed for installed in installed_names if installed.lower() == key]:
        return suggest_closest_name(name, case_variants)
    return hunspell_files.get_installation_hint(name) or suggest_closest_name(name, BUNDLED_LISTS)


def suggest_closest_name(name: str, names: Collection[str]) -> str:
    """Return advice for an error about the unknown `name`: the nearest of `names`, or else all of them."""
    match = process.extractOne(
        name.lower(), list(names), scorer=OSA.distance, score_cutoff=_MAX_NAME_DISTANCE
    )
    return f"did you mean {match[0]!r}?" if match else f"choose from {', '.join(names)}"


def _read_source(path: Path, encoding: str, may_be_empty: bool) -> WordListSource:
    with wrap_io_errors(str(path), encoding), path.open("rb") as file:
        is_too_large = os.fstat(file.fileno()).st_size > MAX_WORDLIST_BYTES
        content = b"" if is_too_large else file.read(MAX_WORDLIST_BYTES + 1)  # a pipe reports no size
    if is_too_large or len(content) > MAX_WORDLIST_BYTES:
        raise SpellerError(f"{path}: over the limit of {MAX_WORDLIST_BYTES >> 20} MB for a word list")
    return WordListSource(str(path), content, encoding, may_be_empty, hashlib.sha256(content).digest())
