"""Imports the accepted words, the excluded files and the ignored patterns of typos."""

from pathlib import Path
from typing import Any

from speller.config.importers.parsing import ConfigSource, ImportedSettings, compile_patterns, list_strings


def _read_table(table: Any, directory: Path, settings: ImportedSettings) -> None:
    settings.exclude += list_strings(table.get("files", {}).get("extend-exclude"))
    for section in (table.get("default", {}), *table.get("type", {}).values()):
        settings.text_patterns += compile_patterns(section.get("extend-ignore-re"))
        for kind in ("words", "identifiers"):
            settings.word_patterns += compile_patterns(section.get(f"extend-ignore-{kind}-re"))
            for word, correction in section.get(f"extend-{kind}", {}).items():
                if word.lower() == correction.lower():  # this is how typos accepts a word
                    settings.add_words([word])


SOURCES = (
    ConfigSource("typos.toml", _read_table),
    ConfigSource("_typos.toml", _read_table),
    ConfigSource(".typos.toml", _read_table),
    ConfigSource("pyproject.toml", _read_table, ("tool", "typos")),
    ConfigSource("Cargo.toml", _read_table, ("workspace", "metadata", "typos")),
    ConfigSource("Cargo.toml", _read_table, ("package", "metadata", "typos")),
)
