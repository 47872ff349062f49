"""Imports the word lists, the custom dictionaries, the ignored paths and the ignored patterns of cspell."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

from speller.config.importers.parsing import (
    ConfigSource,
    ImportedSettings,
    compile_patterns,
    list_strings,
    parse_config_text,
    read_config_text,
    read_word_file,
    split_items,
)

# Markers of compounds and of case. A forbidden word keeps its `!`, and so matches nothing.
_WORD_MARKERS = "*+~"
_MISSPELLING_DICTIONARY_KINDS = ("flag-words", "suggest-words")
_ROOT_VARIABLE = r"^\$\{(?:cwd|root|workspaceRoot|workspaceFolder(?::[^}]*)?)\}/"
_REGEX_LITERAL = r"(?s)/(.+)/([a-z]*)"
_REGEX_FLAGS = frozendict(i=re.IGNORECASE, m=re.MULTILINE, s=re.DOTALL, x=re.VERBOSE)


def _read_table(table: Any, directory: Path, settings: ImportedSettings) -> None:
    """Read `table`, and the files that it imports, each of them once."""
    pending, visited, root = [(table, directory)], set[Path](), Path(settings.directory)
    while pending:
        table, directory = pending.pop()
        table = {key.removeprefix("cSpell."): value for key, value in table.items()}  # VS Code's prefix
        for section in (table, *(table.get("overrides") or []), *(table.get("languageSettings") or [])):
            settings.add_words(word.strip(_WORD_MARKERS) for word in _extract_words(section, directory, root))
        for pattern in list_strings(table.get("ignorePaths")):
            settings.exclude += _expand_braces(re.sub(rf"{_ROOT_VARIABLE}|^\./", "/", pattern))
        for literal in list_strings(table.get("ignoreRegExpList")):
            if match := re.fullmatch(_REGEX_LITERAL, literal):  # anything else is the name of a pattern
                flags = sum({_REGEX_FLAGS.get(flag, 0) for flag in match[2]})
                settings.text_patterns += compile_patterns(match[1], flags)
        imports = {_resolve_path(name, directory, root) for name in split_items(table.get("import"))}
        for path in sorted(imports - visited):
            visited.add(path)
            with suppress(Exception):  # an import may be a package or a script
                pending.append((dict(parse_config_text(read_config_text(path), path.suffix)), path.parent))


def _extract_words(section: Any, directory: Path, root: Path) -> Iterator[str]:
    for key in ("words", "ignoreWords", "userWords"):
        yield from split_items(section.get(key))
    custom_dictionaries = (section.get("customDictionaries") or {}).values()  # VS Code's form
    for definition in (*(section.get("dictionaryDefinitions") or []), *custom_dictionaries):
        if isinstance(definition, dict) and definition.get("kind") not in _MISSPELLING_DICTIONARY_KINDS:
            yield from split_items(definition.get("words")) + split_items(definition.get("ignoreWords"))
            if "path" in definition:
                yield from read_word_file(_resolve_path(definition["path"], directory, root))


def _resolve_path(name: str, directory: Path, root: Path) -> Path:
    """Resolve `name` against `directory`, or against `root` if it starts with a variable such as `${cwd}`."""
    relative_name, variable_count = re.subn(_ROOT_VARIABLE, "", name)
    return ((root if variable_count else directory) / relative_name).resolve()


def _expand_braces(pattern: str) -> list[str]:
    """Return a pattern for each alternative in the first `{a,b}` of `pattern`."""
    match = re.search(r"\{([^{}]*)\}", pattern)
    if match is None:
        return [pattern]
    return [pattern[: match.start()] + item + pattern[match.end() :] for item in match[1].split(",")]


_STEMS = ("cspell", ".cspell", "cspell.config", ".cspell.config")
_SUFFIXES = ("json", "jsonc", "yaml", "yml", "toml")
_FILE_NAMES = (*map(".".join, product(_STEMS, _SUFFIXES)), "cSpell.json", ".cSpell.json")
_PATHS = (
    *_FILE_NAMES,
    *(f".config/{name}" for name in _FILE_NAMES),
    *(f".vscode/{stem}.json" for stem in ("cspell", "cSpell", ".cspell", "settings")),
)
SOURCES = (
    *(ConfigSource(path, _read_table) for path in _PATHS),
    ConfigSource("package.json", _read_table, ("cspell",)),
)
