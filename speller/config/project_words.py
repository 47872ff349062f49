"""Adds a word to a project: to its word list if it has one, or else to `words` in its settings."""

import re
import tomllib
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from speller.config.project_config import ProjectConfig
from speller.errors import SpellerError
from speller.storage.atomic_write import open_atomic_writer
from speller.storage.decoding import reject_binary, wrap_io_errors
from speller.wordlists.text_parser import format_entry, parse_wordlist
from speller.wordlists.wordlist import WordList, validate_entry

_BYTE_ORDER_MARK = "\ufeff"
_MIN_SORTED_ITEMS = 3  # a shorter list may be in order by chance


def find_destination_file(project: ProjectConfig) -> Path:
    """Return the first word list of `project` that accepts a plain line, or else its settings file."""
    for path in project.word_lists:
        if path.suffix.lower() in (".txt", ".dic"):
            with suppress(SpellerError), wrap_io_errors(str(path), "utf-8"):
                _insert_into_word_list(path.read_text("utf-8"), path, "word")
                return path
    if project.path is None:
        raise SpellerError("there is no project to add a word to")
    return project.path


def add_project_word(project: ProjectConfig, word: str) -> None:
    """Add `word` to `project`, preserving the rest of the file. A missing settings file is created."""
    path, word = find_destination_file(project), validate_entry(word)
    insert_word = _insert_into_settings if path == project.path else _insert_into_word_list
    with wrap_io_errors(str(path), "utf-8", has_encoding_option=False):
        old_text = reject_binary(path.read_bytes().decode()) if path.exists() else ""
        prefix = _BYTE_ORDER_MARK if old_text.startswith(_BYTE_ORDER_MARK) else ""
        new_text = prefix + insert_word(old_text.removeprefix(prefix), path, word)
        if "\r\n" in old_text and "\n" not in old_text.replace("\r\n", ""):
            new_text = re.sub(r"\r?\n", "\r\n", new_text)
        if new_text != old_text:
            with open_atomic_writer(path) as file:
                file.write(new_text.encode())


def _insert_into_word_list(text: str, path: Path, word: str) -> str:
    old_entries = _parse_entries(text, path)
    if word in old_entries:
        return text
    lines = [line if line.endswith(("\n", "\r")) else line + "\n" for line in text.splitlines(keepends=True)]
    lines.insert(_find_insertion_index([line.strip() for line in lines], word), format_entry(word) + "\n")
    new_text = "".join(lines)
    if _parse_entries(new_text, path) != old_entries | {word}:
        raise SpellerError(
            f"{path}: a new line would change how the others are parsed; add {word!r} manually"
        )
    return new_text


def _insert_into_settings(text: str, path: Path, word: str) -> str:
    """Insert `word` with tomlkit, which preserves the layout, and verify the result with tomllib."""
    keys = ("tool", "speller") if path.name == "pyproject.toml" else ()
    with suppress(TOMLKitError, tomllib.TOMLDecodeError, KeyError):
        document, expected = tomlkit.parse(text), tomllib.loads(text)
        expected_words = reduce(getitem, keys, expected).setdefault("words", [])
        if word in expected_words:
            return text
        index = _find_insertion_index(expected_words, word)
        expected_words.insert(index, word)
        table: Any = reduce(getitem, keys, document)
        if "words" in table:
            table["words"].insert(index, word)
        else:
            table["words"] = [word]
        if tomllib.loads(new_text := document.as_string()) == expected:
            return new_text
    raise SpellerError(f"{path}: could not be edited safely; add {word!r} to its words manually")


def _find_insertion_index(items: list[str], word: str) -> int:
    """Return the index that keeps sorted `items` sorted, or else the end. Leading comments are skipped."""
    start = next((index for index, item in enumerate(items) if item and not item.startswith("#")), len(items))
    keys = [item.casefold() for item in items[start:]]
    if len(keys) >= _MIN_SORTED_ITEMS and keys == sorted(keys):
        return start + sum(key <= word.casefold() for key in keys)
    return len(items)


def _parse_entries(text: str, path: Path) -> set[str]:
    words = WordList()
    parse_wordlist(text, str(path), words)
    return set(words.entries)
