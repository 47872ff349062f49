"""Reads a project's settings from `speller.toml`, or from `[tool.speller]` in `pyproject.toml`."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
lazy import tomllib

from speller.errors import SpellerError
from speller.storage.decoding import MAX_CONFIG_BYTES, read_limited_bytes, reject_binary, wrap_io_errors
from speller.wordlists.bundled import BUNDLED_LISTS
from speller.wordlists.loader import (
    DictionaryName,
    describe_missing_dictionary,
    find_hunspell_file,
    suggest_closest_name,
)
lazy from speller.formats.registry import get_format
lazy from speller.languages.registry import get_language
lazy from speller.wordlists import hunspell_files

CONFIG_FILE_NAMES = ("speller.toml", "pyproject.toml")  # in order of precedence within a directory
_LIST_KEYS = ("dictionaries", "words", "exclude", "ignore-patterns")
CONFIG_KEYS = (*_LIST_KEYS, "language", "syntaxes")
_WORD_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".dic")


class ProjectConfig(NamedTuple):
    path: Path | None = None  # of the settings file; None for the defaults
    dictionaries: tuple[DictionaryName, ...] = ()
    words: tuple[str, ...] = ()
    word_lists: tuple[Path, ...] = ()
    exclude: tuple[str, ...] = ()  # gitignore patterns, relative to the directory of `path`
    ignore_patterns: tuple[re.Pattern[str], ...] = ()
    language: str | None = None
    syntaxes: tuple[tuple[str, str], ...] = ()  # a gitignore pattern, and the syntax of the files that match


def load_project_config(directory: str) -> ProjectConfig | None:
    """Return the settings stored in `directory` itself, or None if it has none."""
    for name in CONFIG_FILE_NAMES:
        path = Path(directory, name)
        if path.is_file() and (table := _read_table(path)) is not None:
            try:
                return _parse_table(path, table)
            except SpellerError as error:
                section = " [tool.speller]" if name == "pyproject.toml" else ""
                raise SpellerError(f"{path}:{section} {error}") from None
    return None


def find_project_config(directory: str | os.PathLike[str]) -> ProjectConfig:
    """Return the nearest settings in or above `directory`, or the defaults."""
    real_path = Path(directory).resolve()
    return select_nearest_config(load_project_config(str(path)) for path in (real_path, *real_path.parents))


def select_nearest_config(configs: Iterable[ProjectConfig | None]) -> ProjectConfig:
    """Return the first of `configs`, the settings of a directory and of its ancestors, or the defaults."""
    return next(filter(None, configs), ProjectConfig())


def _read_table(path: Path) -> Any:
    """Return speller's table in the TOML file at `path`, or None if the file has none."""
    is_dedicated_file = path.name == "speller.toml"
    with wrap_io_errors(str(path), "utf-8", has_encoding_option=False):
        content = read_limited_bytes(path, MAX_CONFIG_BYTES)
        # An unrelated pyproject.toml is not parsed, so its syntax errors are not reported.
        if not (is_dedicated_file or b"speller" in content.replace(b"\0", b"")):
            return None
        text = reject_binary(content.decode("utf-8-sig"))
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise SpellerError(f"{path}: not valid TOML: {error}") from None
    if not is_dedicated_file:
        tools = document.get("tool")
        return tools.get("speller") if isinstance(tools, dict) else None
    if document.keys() & {"tool", "speller"}:
        raise SpellerError(f"{path}: keys must be at the top level; remove the table header")
    return document


def _parse_table(path: Path, table: Any) -> ProjectConfig:
    _validate_table(table)
    directory = path.parent
    dictionary_names, words, exclude, patterns = (table.get(key, []) for key in _LIST_KEYS)
    dictionaries = tuple(_resolve_dictionary(directory, name) for name in dictionary_names)
    if alias := next((word for word in words if "->" in word), None):
        raise SpellerError(f"words contains the alias {alias!r}; move it to a word list, and name that file")
    return ProjectConfig(
        path=path,
        dictionaries=dictionaries,
        words=tuple(word for word in words if not word.lower().endswith(_WORD_LIST_SUFFIXES)),
        word_lists=tuple(directory / word for word in words if word.lower().endswith(_WORD_LIST_SUFFIXES)),
        exclude=tuple(exclude),
        ignore_patterns=tuple(map(_compile_ignore_pattern, patterns)),
        language=table.get("language"),
        syntaxes=tuple(table.get("syntaxes", {}).items()),
    )


def _validate_table(table: Any) -> None:
    if not isinstance(table, dict):
        raise SpellerError("must be a table")
    for key, value in table.items():
        if key not in CONFIG_KEYS:
            raise SpellerError(f"unknown key {key!r}; {suggest_closest_name(key, CONFIG_KEYS)}")
        if key == "language":
            if not isinstance(value, str):
                raise SpellerError('language must be a string, such as language = "english"')
            get_language(value)
        elif key == "syntaxes":
            if not (isinstance(value, dict) and all(isinstance(syntax, str) for syntax in value.values())):
                raise SpellerError('syntaxes must be a table, such as syntaxes = { "*.tpl" = "html" }')
            for syntax in value.values():
                get_format(syntax)
        elif not (isinstance(value, list) and all(isinstance(item, str) and item.strip() for item in value)):
            raise SpellerError(f'{key} must be a list of strings, such as {key} = ["..."]')


def _resolve_dictionary(directory: Path, name: str) -> DictionaryName:
    """Look `name` up among the bundled lists, then in `directory`, then among installed dictionaries."""
    if name in BUNDLED_LISTS:
        return name
    path = directory / name
    if hunspell_path := find_hunspell_file(path) or (
        None if path.is_file() else hunspell_files.find_installed_dictionary(name)
    ):
        return hunspell_path
    if not path.exists():
        raise SpellerError(
            f"dictionaries contains {name!r}, which is not a file or a dictionary; "
            f"{describe_missing_dictionary(name)}"
        )
    return path


def _compile_ignore_pattern(pattern: str) -> re.Pattern[str]:
    if "\b" in pattern:
        raise SpellerError(
            f"ignore-patterns contains {pattern!r}: in double quotes, TOML reads \\b as a backspace; "
            "put the pattern in single quotes"
        )
    try:
        return re.compile(pattern, re.MULTILINE)
    except (re.PatternError, OverflowError, RecursionError) as error:
        raise SpellerError(
            f"ignore-patterns contains {pattern!r}, which is not a valid regular expression: {error}"
        ) from None
