"""Imports the accepted words, the skipped files and the ignored patterns of codespell."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Any

from speller.config.importers.parsing import (
    ConfigSource,
    ImportedSettings,
    compile_patterns,
    read_word_file,
    split_items,
)

_LONG_OPTIONS = frozendict({"-L": "ignore-words-list", "-I": "ignore-words", "-S": "skip"})
_VALUE_SEPARATOR = r"(?:(?<=^-[LIS])|[= ])[= ]*"


def _read_table(table: Any, directory: Path, settings: ImportedSettings) -> None:
    settings.add_words(split_items(table.get("ignore-words-list")))
    for name in split_items(table.get("ignore-words")):
        settings.add_words(read_word_file(directory / name))
    settings.exclude += map(_convert_skip_pattern, split_items(table.get("skip")))
    settings.text_patterns += compile_patterns(table.get("ignore-regex"))
    settings.text_patterns += compile_patterns(table.get("ignore-multiline-regex"), re.DOTALL)


def _read_hook_arguments(table: Any, directory: Path, settings: ImportedSettings) -> None:
    """Read the arguments of the codespell hook. `table` is a pre-commit configuration."""
    for hook in (*repository.get("hooks", []) for repository in table["repos"]):
        if hook.get("id") == "codespell":
            arguments = (argument for argument in hook.get("args", []) if isinstance(argument, str))
            tokens = [*_split_argument(argument) for argument in arguments]
            for option, value in pairwise(filter(None, tokens)):
                key = _LONG_OPTIONS.get(option, option.removeprefix("--"))
                _read_table({key: value}, directory, settings)


def _convert_skip_pattern(pattern: str) -> str:
    """Return the gitignore form of `pattern`, a glob in which `*` also matches a slash."""
    if "/" not in pattern.rstrip("/"):
        return pattern
    is_unanchored = re.match(r"\*+/", pattern)
    path = pattern[is_unanchored.end() :] if is_unanchored else pattern.removeprefix("./")
    return ("**/" if is_unanchored else "/") + re.sub(r"(?<![^/])\*+(?=[^*/])", "**/*", path)


def _split_argument(argument: str) -> list[str]:
    """Split an option from an attached value, as in `-Lword` or `--ignore-words=path`."""
    return re.split(_VALUE_SEPARATOR, argument, maxsplit=1) if argument.startswith("-") else [argument]


SOURCES = (
    ConfigSource(".codespellrc", _read_table, ("codespell",)),
    ConfigSource("setup.cfg", _read_table, ("codespell",)),
    ConfigSource("pyproject.toml", _read_table, ("tool", "codespell")),
    ConfigSource(".pre-commit-config.yaml", _read_hook_arguments, required_text="codespell"),
)
