"""Word statistics of the manuals of free software."""

import gzip
import html
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from training.datasets.packages import PackageKind, fetch_package

# Debian 12 packages.
MANUAL_PACKAGES = (
    "apache2-doc=2.4.72-1~deb12u1",
    "cmake-doc=3.25.1-1",
    "docker-doc=20.10.24+dfsg1-1+deb12u2",
    "git-doc=1:2.39.5-0+deb12u3",
    "linux-doc-6.1=6.1.197-1",
    "manpages-dev=6.03-2",
    "nodejs-doc=18.20.4+dfsg-1~deb12u3",
    "perl-doc=5.36.0-7+deb12u4",
    "postgresql-doc-15=15.20-0+deb12u1",
    "python-celery-doc=5.2.6-5",
    "python-django-doc=3:3.2.25-0+deb12u8",
    "python-flask-doc=2.2.2-3",
    "python-pandas-doc=1.5.3+dfsg-2",
    "python-pytest-doc=7.2.1-2",
    "python-setuptools-doc=66.1.1-1+deb12u2",
    "python-sklearn-doc=1.2.1+dfsg-1",
    "python-sqlalchemy-doc=1.4.46+ds1-1",
    "python3.11-doc=3.11.2-6+deb12u9",
    "sphinx-doc=5.3.0-4",
    "sqlite3-doc=3.40.1-2+deb12u2",
    "vim-doc=2:9.0.1378-2+deb12u2",
)
WORD_PATTERN = re.compile(r"(?<![\w'’\\-])[A-Za-z]{2,24}(?![\w'’])")
MIN_MANUAL_COUNT = 2
MIN_JARGON_OCCURRENCES = 5
MIN_LOWERCASE_FRACTION = 0.25


def compute_technical_counts(words: set[str]) -> dict[str, float]:
    """Return the count per billion of each of `words` that manuals share. Every manual has equal weight."""
    frequency_sums = dict.fromkeys(words & _find_shared_words(), 0.0)
    for counts in map(_count_words_ignoring_case, MANUAL_PACKAGES):
        total = counts.total()
        for word in frequency_sums.keys() & counts.keys():
            frequency_sums[word] += counts[word] / total
    return {
        word: 1e9 * frequency_sum / len(MANUAL_PACKAGES) for word, frequency_sum in frequency_sums.items()
    }


def find_jargon() -> set[str]:
    """Return the words that manuals share. A word that is seldom written in lowercase is in uppercase."""
    total_counts, spelling_counts = Counter[str](), Counter[str]()
    for package in MANUAL_PACKAGES:
        total_counts.update(_count_words_ignoring_case(package))
        spelling_counts.update(_count_words(package))
    return {
        word if spelling_counts[word] >= MIN_LOWERCASE_FRACTION * total_counts[word] else word.upper()
        for word in _find_shared_words()
        if total_counts[word] >= MIN_JARGON_OCCURRENCES
    }


def _find_shared_words() -> set[str]:
    manual_counts = Counter(
        word for package in MANUAL_PACKAGES for word in _count_words_ignoring_case(package)
    )
    return {word for word, count in manual_counts.items() if count >= MIN_MANUAL_COUNT}


@cache
def _count_words_ignoring_case(package: str) -> Counter[str]:
    counts = Counter[str]()
    for word, count in _count_words(package).items():
        counts[word.lower()] += count
    return counts


@cache
def _count_words(package: str) -> Counter[str]:
    counts = Counter[str]()
    for text in _read_pages(package):
        counts.update(WORD_PATTERN.findall(text))
    return counts


def _read_pages(package: str) -> Iterator[str]:
    """Yield the text of each HTML, POD and man page in `package`."""
    root = fetch_package(PackageKind.DEB, package)
    for path in root.rglob("*"):
        if path.is_symlink() or not path.is_file():
            continue
        if path.suffix in (".html", ".pod"):
            yield html.unescape(re.sub(r"<[^<>]*>", " ", path.read_text(encoding="utf-8", errors="replace")))
        elif "man" in path.relative_to(root).parts and path.suffix == ".gz":
            yield gzip.decompress(path.read_bytes()).decode(errors="replace")
