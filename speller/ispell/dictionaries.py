"""Resolves the dictionary names that clients of ispell use."""

from pathlib import Path
lazy import tempfile

import platformdirs

from speller.config.project_config import find_project_config
from speller.config.resolver import ConfigOverrides, ResolvedConfig, resolve_config
from speller.wordlists.bundled import BUNDLED_LISTS
from speller.wordlists.loader import DictionarySpec, find_hunspell_file, resolve_sources
lazy from speller.storage.atomic_write import open_atomic_writer
lazy from speller.wordlists.hunspell_files import find_installed_dictionaries

_DEFAULT_NAME = "default"  # stands for the dictionaries of the project
_AFFIX_STUB = "SET UTF-8\nWORDCHARS '’\n".encode()
_ALIASES = frozendict(
    {
        "en": "english",
        "en_US": "american-english",
        "american": "american-english",
        "en_GB": "british-english",
        "british": "british-english",
    }
)


def describe_dictionaries() -> str:
    """Return the output of `hunspell -D`, which names an affix file for each dictionary.

    Emacs reads the word characters from these files. Hunspell's own would join words that speller checks
    separately, so the files are stubs in the cache, or in a temporary directory if that is read-only.
    """
    bundled = [name for name, bundled_list in BUNDLED_LISTS.items() if bundled_list.language != "plain"]
    names = list(dict.fromkeys([_DEFAULT_NAME, *bundled, *_ALIASES, *find_installed_dictionaries()]))
    directory = platformdirs.user_cache_path("speller", appauthor=False) / "ispell"
    try:
        _write_affix_stubs(directory, names)
    except OSError:
        directory = Path(tempfile.mkdtemp(prefix="speller-"))
        _write_affix_stubs(directory, names)
    paths = "".join(f"{directory / name}\n" for name in names)
    return f"AVAILABLE DICTIONARIES:\n{paths}LOADED DICTIONARY:\n{directory / _DEFAULT_NAME}.aff\n"


def load_config(names: str | None, personal_list_path: Path | None) -> ResolvedConfig:
    """Return the settings of the working directory, with the comma-separated dictionaries `names`.

    The list at `personal_list_path` is added if it exists. A missing dictionary raises `SpellerError` here,
    before any index is built.
    """
    specs = tuple(DictionarySpec(_resolve_name(name)) for name in (names or "").split(",") if name)
    added: tuple[DictionarySpec, ...] = ()
    if personal_list_path and personal_list_path.exists():
        added = (DictionarySpec(personal_list_path, may_be_empty=True),)
    overrides = ConfigOverrides(None if names == _DEFAULT_NAME else specs or None, added)
    config = resolve_config(overrides, find_project_config(Path()), is_prose=True)
    for spec in config.dictionaries:
        if not find_hunspell_file(spec.dictionary):
            resolve_sources(*spec)
    return config


def _resolve_name(name: str) -> str:
    """Return speller's name for `name`. A language without a region, such as `de`, gets an installed one."""
    if alias := _ALIASES.get(name.replace("-", "_")):
        return alias
    if name in BUNDLED_LISTS or Path(name).exists() or find_hunspell_file(name):
        return name
    regional = [other for other in find_installed_dictionaries() if other.startswith(f"{name}_")]
    return max(regional, key=f"{name}_{name.upper()}".__eq__, default=name)


def _write_affix_stubs(directory: Path, names: list[str]) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    for path in (directory / f"{name}.aff" for name in names):
        if not path.exists() or path.read_bytes() != _AFFIX_STUB:
            with open_atomic_writer(path) as file:
                file.write(_AFFIX_STUB)
