"""Imports what a project tells other spell checkers to leave alone. Each tool has one module."""

from collections.abc import Container
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path

from speller.config.importers import codespell, cspell, typos
from speller.config.importers.parsing import ImportedSettings, parse_config_text, read_config_text

_SOURCES = (*codespell.SOURCES, *typos.SOURCES, *cspell.SOURCES)
IMPORTED_NAMES = frozenset(source.entry_name for source in _SOURCES)


def import_settings(directory: str, entry_names: Container[str]) -> ImportedSettings:
    """Return the settings in the configuration files of `directory`, which contains `entry_names`."""
    settings = ImportedSettings(directory)
    for source in _SOURCES:
        if source.entry_name not in entry_names:
            continue
        with suppress(Exception):  # an error in another tool's file must not stop a check
            path = Path(directory, source.path)
            text = read_config_text(path)
            # Most shared files do not mention the tool, and need not be parsed.
            if all(keyword in text for keyword in (*source.table_keys, source.required_text)):
                table = reduce(getitem, source.table_keys, parse_config_text(text, path.suffix))
                source.read_table(table, path.parent, settings)
    return settings
