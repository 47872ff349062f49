"""Lenient readers for the configuration files of other tools."""

import re
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
lazy import configparser
lazy import gzip
lazy import json
lazy import tomllib

lazy import yaml

from speller.storage.decoding import MAX_CONFIG_BYTES
from speller.wordlists.wordlist import normalize_accepted_word

_JSON_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_JSON_COMMENT = rf"(?s){_JSON_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)"
_JSON_TRAILING_COMMA = rf"{_JSON_STRING}|,(?=\s*+[]}}])"


class ImportedSettings:
    """What the tools that are configured in `directory` leave alone."""

    def __init__(self, directory: str) -> None:
        self.directory = directory
        self.exclude: list[str] = []  # gitignore patterns
        self.text_patterns: list[re.Pattern[str]] = []  # a match in the text covers the words inside it
        self.word_patterns: list[re.Pattern[str]] = []  # a match in a word or an identifier covers all of it
        self._words: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._words or self.exclude or self.text_patterns or self.word_patterns)

    def add_words(self, words: Iterable[str]) -> None:
        self._words.update(map(normalize_accepted_word, words))

    def accepts_word(self, word: str) -> bool:
        is_listed = normalize_accepted_word(word) in self._words
        return is_listed or any(pattern.search(word) for pattern in self.word_patterns)


class ConfigSource(NamedTuple):
    """A file in which a tool may be configured."""

    path: str  # relative to the configured directory, with forward slashes
    read_table: Callable[[Any, Path, ImportedSettings], None]  # takes the tool's table and its directory
    table_keys: tuple[str, ...] = ()  # lead from the top of the file to the tool's table
    required_text: str = ""  # a file without it is not parsed

    @property
    def entry_name(self) -> str:
        return self.path.partition("/")[0]


def read_config_text(path: Path) -> str:
    """Return the text at `path`, or an empty string unless it is a regular file within the size limit."""
    if not path.is_file() or path.stat().st_size > MAX_CONFIG_BYTES:
        return ""
    if path.suffix != ".gz":
        return path.read_text("utf-8-sig", "replace")
    with gzip.open(path, "rt", encoding="utf-8-sig", errors="replace") as file:
        return file.read(MAX_CONFIG_BYTES)


def parse_config_text(text: str, suffix: str) -> Any:
    """Parse `text` as TOML, YAML or JSON with comments, according to `suffix`, or else as INI."""
    if not text:
        return {}
    if suffix == ".toml":
        return tomllib.loads(text)
    if suffix in (".yaml", ".yml"):
        return yaml.load(text, yaml.BaseLoader)  # keeps every scalar a string, even `no`
    if suffix in (".json", ".jsonc"):
        return json.loads(re.sub(_JSON_TRAILING_COMMA, r"\1", re.sub(_JSON_COMMENT, r"\1", text)))
    parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    parser.read_string(text)
    return parser


def list_strings(value: Any) -> list[str]:
    """Return the strings in `value`, which is a string or a list."""
    # Nested lists are skipped, because YAML aliases can make them exponentially large.
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]


def compile_patterns(value: Any, flags: int = 0) -> list[re.Pattern[str]]:
    """Return the regular expressions in `value`, except those in a dialect that Python rejects."""
    patterns = []
    for text in filter(None, list_strings(value)):
        with suppress(re.PatternError), warnings.catch_warnings(action="ignore"):
            # Rust's flag R makes `$` match before CRLF, and `.` not match CR.
            patterns.append(re.compile(re.sub(r"^\(\?([a-z]*)R", r"(?\1u", text), flags))
    return patterns


def split_items(value: Any) -> list[str]:
    """Return the items of `value`, a comma-separated string or a list of such strings."""
    strings = list_strings(value)
    return [item for part in re.split("[,\n]", ",".join(strings)) if (item := part.strip(" \t\"'"))]


def read_word_file(path: Path) -> list[str]:
    """Return the words in the file at `path`, without `#` comments. An unreadable file has none."""
    with suppress(OSError, EOFError):
        lines = read_config_text(path).splitlines()
        return [word for line in lines for word in line.partition("#")[0].split()]
    return []
