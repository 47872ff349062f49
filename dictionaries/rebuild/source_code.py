"""Counts the independent software packages whose source code or manual uses a word."""

import gzip
import re
import string
from collections import Counter
from collections.abc import Iterator

from dictionaries.rebuild.manuals import MANUAL_PACKAGES
from speller.kernels.auxiliary_lists import MAX_PACKAGE_COUNT
from training.datasets.known_typos import find_known_corrections
from training.datasets.packages import PackageKind, fetch_package

# Debian 12 packages. None is among the projects that train or validate the error detector.
SOURCE_PACKAGES = (
    "ansible=7.7.0+dfsg-3+deb12u1",
    "emacs-el=1:28.2+1-15+deb12u4",
    "erlang-src=1:25.2.3+dfsg-1+deb12u4",
    "ffmpeg-doc=7:5.1.9-0+deb12u1",
    "fpc-source-3.2.2=3.2.2+dfsg-20",
    "freebsd-manpages=12.2-1",
    "golang-1.19-src=1.19.8-2",
    "golang-github-docker-docker-dev=20.10.24+dfsg1-1+deb12u2",
    "libbio-perl-perl=1.7.8-1",
    "libboost1.81-dev=1.81.0-5+deb12u1",
    "libpython3.11-testsuite=3.11.2-6+deb12u9",
    "libruby3.1=3.1.7+really3.1.2-0+deb12u1",
    "libvtk9-dev=9.1.0+really9.1.0+dfsg2-5+deb12u1",
    "mediawiki=1:1.39.17-1+deb12u2",
    "mingw-w64-common=10.0.0-3",
    "node-typescript=4.8.4+ds1-2",
    "octave-common=7.3.0-2",
    "perl-modules-5.36=5.36.0-7+deb12u4",
    "puppet-agent=7.23.0-1+deb12u1",
    "python3-astropy=5.2.1-2+deb12u1",
    "python3-sage=9.5-6",
    "python3-scipy=1.10.1-2",
    "python3-twisted=22.4.0-4+deb12u1",
    "qtbase5-dev=5.15.8+dfsg-11+deb12u3",
    "racket-common=8.7+dfsg1-1",
    "rust-src=1.63.0+dfsg1-2",
    "sbcl-source=2:2.2.9-1",
    "tcllib=1.21+dfsg-1",
    "vim-runtime=2:9.0.1378-2+deb12u2",
    "wordpress=6.1.17+dfsg1-0+deb12u1",
)
FILE_SUFFIXES = frozenset(
    "1 2 3 3pm 3tcl 4 5 7 8 9 c cc cpp el erl go h hpp html hxx inc js lisp m md pas php pl pm pod pp ps1 py "
    "pyx rb rkt rs rst s scrbl tcl ts txx vim".split()
)
MAX_MEAN_LINE_LENGTH = 200  # a file with longer lines is minified or holds data
WORD_LENGTHS = range(3, 15)
MIN_WIDESPREAD_COUNT = 5  # a package counts twice for a word that has this many uses in it
MIN_PACKAGE_COUNT = 2

_TOKEN_BYTES = (string.ascii_letters + string.digits + "'").encode() + bytes(range(128, 256))
_SEPARATORS_TO_SPACES = bytes(code if code in _TOKEN_BYTES else ord(" ") for code in range(256))
_IDENTIFIER_PATTERN = re.compile(rb"'*([A-Za-z]{3,40})\d*'*")  # not a hash, a contraction or accented
_SUBTOKEN_PATTERN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def compute_package_counts(entries: set[str]) -> dict[str, int]:
    """Return the package count of each lowercase word or subtoken that is correct and not in `entries`."""
    package_counts, use_counts = Counter[str](), Counter[str]()
    for counts in map(_count_uses, SOURCE_PACKAGES + MANUAL_PACKAGES):
        package_counts.update({word: 1 + (count >= MIN_WIDESPREAD_COUNT) for word, count in counts.items()})
        use_counts.update(counts)
    words = {word for word, count in package_counts.items() if count >= MIN_PACKAGE_COUNT}
    words = {word for word in words - entries if len(word) in WORD_LENGTHS}
    for word, correction in find_known_corrections(words).items():
        # A widespread word that is more frequent than its supposed correction, as `arange` is, is a term.
        if not (package_counts[word] >= MAX_PACKAGE_COUNT and 0 < use_counts[correction] < use_counts[word]):
            words.discard(word)
    return {word: min(package_counts[word], MAX_PACKAGE_COUNT) for word in words}


def _count_uses(package: str) -> Counter[str]:
    """Count the lowercase subtokens in `package`. Each distinct token of a file counts once."""
    token_counts, use_counts = Counter[bytes](), Counter[str]()
    for content in _read_source_files(package):
        token_counts.update(set(content.translate(_SEPARATORS_TO_SPACES).split()))
    for token, count in token_counts.items():
        if identifier := _IDENTIFIER_PATTERN.fullmatch(token):
            for subtoken in _SUBTOKEN_PATTERN.findall(identifier[1].decode()):
                use_counts[subtoken.lower()] += count
    return use_counts


def _read_source_files(package: str) -> Iterator[bytes]:
    for path in fetch_package(PackageKind.DEB, package).rglob("*"):
        suffix = path.name.removesuffix(".gz").rpartition(".")[2]
        if suffix in FILE_SUFFIXES and path.is_file(follow_symlinks=False):
            content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            if len(content) <= MAX_MEAN_LINE_LENGTH * (content.count(b"\n") + 1):
                yield content
