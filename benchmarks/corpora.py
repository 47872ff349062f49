"""Readers for the corpora directory and for the bundled word lists."""

import csv
from pathlib import Path
from typing import NamedTuple

from training.datasets.corpora import get_corpus_name, read_labeled_queries
from training.datasets.packages import PackageKind, fetch_package

REPOSITORY_ROOT = Path(__file__).parents[1]
DICTIONARIES_DIRECTORY = REPOSITORY_ROOT / "dictionaries"


class Corpus(NamedTuple):
    """Misspelled words, names or sentences. An expected answer is empty if no entry is correct."""

    name: str
    queries: list[str]
    expected: list[str]


def read_corpus(path: Path) -> Corpus:
    rows = read_labeled_queries(path)
    return Corpus(get_corpus_name(path), [row.query for row in rows], [row.expected for row in rows])


def read_english_corpora(corpora_directory: Path) -> list[Corpus]:
    """Return the corpora of English misspellings."""
    paths = sorted(corpora_directory.glob("*.words.tsv"))
    return [read_corpus(path) for path in paths if get_corpus_name(path) != "german"]


def read_name_corpora(corpora_directory: Path) -> list[tuple[list[str], Corpus]]:
    """Return the reference names and the labeled queries of each corpus in `names/`."""
    corpora = []
    for path in sorted(corpora_directory.glob("names/*.tsv")):
        with path.with_suffix(".csv").open(encoding="utf-8", newline="") as file:
            corpora.append(([row["name"] for row in csv.DictReader(file)], read_corpus(path)))
    return corpora


def read_phrase_corpora(corpora_directory: Path) -> list[Corpus]:
    """Return the corpora of search queries."""
    return [read_corpus(path) for path in sorted(corpora_directory.glob("phrases/*.tsv"))]


def read_edited_prose(corpora_directory: Path) -> str:
    """Return the concatenation of the plain-text corpora of edited prose."""
    paths = sorted(corpora_directory.glob("*.clean.txt"))
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def read_bundled_counts(pattern: str) -> dict[str, int]:
    """Return the count of each entry in the bundled lists that match the glob `pattern`, without aliases."""
    counts: dict[str, int] = {}
    for path in sorted(DICTIONARIES_DIRECTORY.glob(pattern)):
        lines = path.read_text(encoding="utf-8").splitlines()
        entry_lines = (line for line in lines if not line.startswith("#") and " -> " not in line)
        for entry, count in csv.reader(entry_lines, delimiter="\t"):
            counts[entry] = max(int(count), counts.get(entry, 0))
    return counts


def fetch_large_word_list() -> Path:
    """Return the path of SCOWL's largest British list, which has 662,000 words."""
    package = fetch_package(PackageKind.DEB, "wbritish-insane=2020.12.07-2")
    return package / "usr/share/dict/british-english-insane"
