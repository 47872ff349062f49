"""The word lists of the Code Spell Checker project. Each of these packages has the MIT license."""

import gzip
from functools import cache
from pathlib import Path

from dictionaries.rebuild.cspell_trie import parse_trie
from training.datasets.packages import PackageKind, fetch_package

VERSIONS = {
    "aws": "4.0.17",
    "companies": "3.2.14",
    "cpp": "7.2.1",
    "css": "4.1.2",
    "data-science": "2.0.17",
    "docker": "1.1.17",
    "dotnet": "5.0.15",
    "en-gb-mit": "3.1.32",
    "en_us": "4.4.43",
    "fullstack": "3.2.9",
    "git": "3.1.1",
    "golang": "6.0.30",
    "html": "4.0.16",
    "java": "5.0.12",
    "k8s": "1.0.13",
    "latex": "5.1.0",
    "node": "5.0.9",
    "people-names": "1.1.16",
    "php": "4.1.3",
    "python": "4.5.4",
    "r": "2.1.1",
    "ruby": "5.1.4",
    "rust": "4.1.2",
    "shell": "1.2.0",
    "software-terms": "5.4.11",
    "sql": "2.2.1",
    "typescript": "3.2.3",
}


def fetch_dictionary(name: str) -> Path:
    """Return the root directory of the package `@cspell/dict-NAME`."""
    return fetch_package(PackageKind.NPM, f"@cspell/dict-{name}@{VERSIONS[name]}")


@cache
def read_words(name: str) -> set[str]:
    """Return the words of the dictionary `name`, without forbidden words and compound fragments."""
    directory = fetch_dictionary(name)
    paths = [*directory.glob("*"), *directory.glob("dict/*")]
    list_paths = (path for path in paths if path.name.removesuffix(".gz").endswith((".txt", ".trie")))
    lines = {line.strip("*") for path in list_paths for line in _read_lines(path)}
    forbidden_words = {line[1:] for line in lines if line.startswith("!")}
    return set(filter(str.isalpha, lines - forbidden_words))


def read_english_words() -> set[str]:
    return read_words("en_us") | read_words("en-gb-mit")


def _read_lines(path: Path) -> list[str]:
    data = path.read_bytes()
    text = (gzip.decompress(data) if path.suffix == ".gz" else data).decode()
    return list(parse_trie(text)) if ".trie" in path.suffixes else text.splitlines()
