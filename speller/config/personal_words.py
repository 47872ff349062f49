"""Edits the personal list, an ordinary word list in the user's configuration directory."""

from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
lazy from filelock import FileLock

from speller.errors import SpellerError
from speller.storage.decoding import read_limited_bytes, reject_binary, wrap_io_errors
from speller.wordlists.wordlist import WordList, validate_entry
lazy from speller.storage.atomic_write import open_atomic_writer, remove_temporary_files
lazy from speller.wordlists.loader import MAX_WORDLIST_BYTES
lazy from speller.wordlists.text_parser import format_entry, parse_wordlist

_LOCK_TIMEOUT_SECONDS = 30


def get_personal_list_path() -> Path:
    return platformdirs.user_config_path("speller", appauthor=False) / "words.txt"


def add_personal_words(words: Iterable[str], path: Path | None = None) -> None:
    """Append those of `words` that the list at `path`, by default the personal list, does not contain."""
    path = path or get_personal_list_path()
    entries = list(dict.fromkeys(map(validate_entry, words)))

    def append_entries(lines: list[str]) -> list[str]:
        # The target of an alias is removed with that alias, so it does not count as an entry.
        text = "".join(line for line in lines if not _get_alias_source(line, path))
        existing = _parse_list(text, path).entries
        return lines + [format_entry(entry) + "\n" for entry in entries if entry not in existing]

    _edit_list(path, append_entries)


def add_personal_alias(misspelling: str, correction: str) -> None:
    """Store the alias `misspelling -> correction`, replacing any earlier alias of `misspelling`."""
    path = get_personal_list_path()
    misspelling, correction = validate_entry(misspelling), validate_entry(correction)
    if misspelling == correction:
        raise SpellerError(f"{misspelling!r} cannot be an alias of itself; use `speller learn` to add a word")

    def replace_alias(lines: list[str]) -> list[str]:
        other_lines = [line for line in lines if _get_alias_source(line, path) != misspelling.lower()]
        return [*other_lines, f"{format_entry(misspelling)} -> {format_entry(correction)}\n"]

    _edit_list(path, replace_alias)


def _get_alias_source(line: str, path: Path) -> str | None:
    """Return the lowercase misspelling of the alias on `line`, or None if the line is not an alias."""
    aliases = _parse_list(line, path).aliases if "->" in line else {}
    return next((misspelling.lower() for misspelling, _ in aliases), None)


def _edit_list(path: Path, transform_lines: Callable[[list[str]], list[str]]) -> None:
    """Rewrite the list at `path` with `transform_lines`, under a lock that excludes other processes."""
    with wrap_io_errors(str(path), "utf-8", has_encoding_option=False):
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_LOCK_TIMEOUT_SECONDS):
            directory = path.resolve().parent
            remove_temporary_files(directory, [child.name for child in directory.iterdir()])
            content = read_limited_bytes(path, MAX_WORDLIST_BYTES) if path.exists() else b""
            old_text = reject_binary(content.decode())
            _parse_list(old_text, path)  # reports an existing error with its line number in the file
            if old_text and not old_text.endswith(("\n", "\r")):
                old_text += "\n"
            new_text = "".join(transform_lines(old_text.splitlines(keepends=True)))
            if new_text != old_text:
                _parse_list(new_text, path)  # an invalid list is never written
                with open_atomic_writer(path) as file:
                    file.write(new_text.encode())


def _parse_list(text: str, path: Path) -> WordList:
    words = WordList()
    parse_wordlist(text, str(path), words)
    return words
