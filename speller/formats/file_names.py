"""What the name of a file says about its role. Names are in lowercase, and `/` separates directories.

Patterns are strings, which the `re` module compiles and caches on first use: most files need none of them.
"""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Literal


class SkipReason(StrEnum):
    """Why a directory walk does not check a file."""

    BINARY = "binary"
    DATA = "data"
    TEST_DATA = "test data"
    GENERATED = "generated"
    MINIFIED = "minified"
    LOCK_FILE = "lock file"
    LICENSE = "license"
    CREDITS = "credits"
    SECRETS = "secrets"
    PATCH = "patch"
    BACKUP = "backup"


# Suffixes and complete names, which apply unless a format claims the file.
_NAMES_BY_REASON = {
    SkipReason.BINARY: """
        .png .jpg .jpeg .gif .ico .icns .bmp .webp .avif .tif .tiff .psd .pdf .ps .eps .mp3 .mp4 .ogg
        .wav .flac .webm .mov .avi .ttf .otf .woff .woff2 .eot .zip .gz .tgz .bz2 .xz .zst .7z .tar .jar
        .whl .egg .deb .rpm .so .a .o .dll .dylib .lib .exe .bin .wasm .class .pyc .pyd .mo .db .sqlite
        .npy .npz .pkl .pickle .h5 .parquet .xls .xlsx .doc .ppt .pptx .ds_store""",
    SkipReason.DATA: """
        .csv .tsv .tab .dat .data .jsonl .ndjson .geojson .json5 .arb .har .log .svg .map .dic .aff .dict
        .lst .list .words .wordlist .xpm .xbm .pbm .pgm .ppm .obj .stl .ply .afm .bdf .fa .fasta .fastq
        .gff .gff3 .gb .pdb .cif .vcf .ics .arff .rtf .bib .ris .mbox .rdf .ttl .owl .kml .gpx .xlf
        .xliff .resx .strings .pbxproj .storyboard .xib .drawio .sln .speller-baseline .codespellignore
        .codespellrc words manifest""",
    SkipReason.TEST_DATA: ".snap .golden .expected .out .output .stdout .stderr .approved .result .ref",
    SkipReason.GENERATED: """
        config.guess config.sub config.status config.rpath aclocal.m4 libtool libtool.m4 ltoptions.m4
        install-sh depcomp missing ylwrap test-driver gradlew gradlew.bat mvnw mvnw.cmd pkg-info""",
    SkipReason.LOCK_FILE: ".lock .lockfile .resolved .sum",
    SkipReason.CREDITS: "authors contributors maintainers credits thanks .mailmap",
    SkipReason.SECRETS: ".env .pem .key .crt .cer .csr .pub .asc .sig .gpg .netrc .npmrc .pypirc .htpasswd",
    SkipReason.PATCH: ".patch .diff .rej",
    SkipReason.BACKUP: ".bak .orig .old .swp .tmp",
}
_REASON_BY_NAME = {name: reason for reason, names in _NAMES_BY_REASON.items() for name in names.split()}
# A pattern applies to any format. It runs only if the name contains one of its literals.
_PATTERNS = (
    (SkipReason.MINIFIED, ("min.", ".bundle."), r".*(?:[.-]min|\.bundle)\.(?:[cm]?js|css)"),
    (SkipReason.LOCK_FILE, ("lock.",), r".*[.-]lock\.(?:json|ya?ml|hcl)|pylock\.(?:.*\.)?toml"),
    (SkipReason.LOCK_FILE, ("shrinkwrap.",), r"npm-shrinkwrap\.json"),
    (
        SkipReason.GENERATED,
        ("_pb2", ".pb.", "cmakecache."),
        r".*_pb2(?:_grpc)?\.pyi?|.*\.pb\.\w+|cmakecache\.txt",
    ),
    (SkipReason.GENERATED, (".dart",), r".*\.(?:g|freezed|mocks)\.dart"),
    (SkipReason.SECRETS, (".env.",), r"\.env\.(?!example|sample|template|dist).*"),
)
_PATTERN_LITERALS = tuple(literal for _, literals, _ in _PATTERNS for literal in literals)

_REQUIREMENTS_NAME = r"(?:.*[-_.])?(?:requirements|constraints).*"
_LICENSE_LITERALS = ("licen", "copy", "gpl", "notice", "patents", "authors")
_LICENSE_NAME = (
    r"(?:.*[-_.])?(?:(?:un)?licen[cs]es?|copying|copyright|[al]?gpl)(?:[-_.].*)?"
    r"|(?:notice|patents)(?:\..*)?|authors\..*"
)
_MAX_CACHED_DIRECTORY_COUNT = 64
_TEST_DATA_TREES = (
    "/testdata/ /__fixtures__/ /__snapshots__/ /test/fixtures/ /tests/fixtures/ /spec/fixtures/"
    " /test/resources/"
).split()
_TEST_DATA_DIRECTORY_NAMES = frozenset("test_data test-data fixtures snapshots golden goldens".split())
_TEST_DIRECTORY_NAMES = frozenset("t test tests spec regress".split())
_TEST_SUBDIRECTORY_NAMES = frozenset(
    "data files results expected reference input inputs output outputs".split()
)
_EXPECTED_OUTPUT_NAME = (
    r"(?:.*[-_.])?(?:expected|golden|approved|verified|snapshot)(?:[-_.].*|outputs?\..*|\d++\..*)?"
)
_WORD_LIST_NAME = (
    r"(?:.*[-_.])?(?:(?:stop|bad|ignored?|known)?words|(?:word|allow|deny|white|black|block)list"
    r"|vocab(?:ulary)?|dict(?:ionary)?|labels|typos|misspellings)(?:[-_.].*)?"
)
# Flyway's versioned, undo, baseline and repeatable migrations, and the timestamped ones of SQLx.
_MIGRATION_NAME = r"(?:[vub]\d[\d._]*|r)__.*\.sql|\d++_.*\.sql"


def find_name_skip_reason(name: str) -> SkipReason | None:
    """Return why the file `name` is skipped, even if its suffix belongs to a format."""
    for literal in _PATTERN_LITERALS:
        if literal in name:
            return next((reason for reason, _, pattern in _PATTERNS if re.fullmatch(pattern, name)), None)
    return None


def find_suffix_skip_reason(name: str, suffix: str) -> SkipReason | None:
    """Return why the file `name`, which no format claims, is skipped."""
    if name.endswith("~"):
        return SkipReason.BACKUP
    return _REASON_BY_NAME.get(name) or _REASON_BY_NAME.get(suffix)


def is_requirements_file(directory: str, name: str) -> bool:
    """Return whether `name`, which ends in `.txt` or `.in`, is that of a pip requirements file."""
    may_match = "requirements" in name or "constraints" in name
    return f"/{directory}".endswith("/requirements") or (
        may_match and bool(re.fullmatch(_REQUIREMENTS_NAME, name))
    )


def is_license_name(name: str) -> bool:
    may_match = any(literal in name for literal in _LICENSE_LITERALS)
    return may_match and re.fullmatch(_LICENSE_NAME, name) is not None


def is_word_list_name(name: str) -> bool:
    return re.fullmatch(_WORD_LIST_NAME, name) is not None


def is_test_data(directory: str, name: str) -> bool:
    """Return whether a test probably reads the file `name` in `directory`, or compares its output with it."""
    directory_kind = _classify_directory(directory)
    if directory_kind == "test data":
        return not name.startswith("readme")
    is_text = name.endswith(".txt") or "." not in name
    if directory_kind == "tests":
        if is_text and ("output" in name or "input" in name):
            return True
        is_text = is_text or name.endswith((".md", ".html", ".rst", ".xml", ".yaml", ".yml"))
    return (is_text or ".expected." in name) and re.fullmatch(_EXPECTED_OUTPUT_NAME, name) is not None


@lru_cache(maxsize=_MAX_CACHED_DIRECTORY_COUNT)
def _classify_directory(directory: str) -> Literal["test data", "tests", "other"]:
    """Classify `directory`. It may be absolute, so an ambiguous name counts only in its last two parts."""
    *_, parent_name, name = f"/{directory}".split("/")
    if (
        any(part in f"/{directory}/" for part in _TEST_DATA_TREES)
        or not _TEST_DATA_DIRECTORY_NAMES.isdisjoint((parent_name, name))
        or (parent_name in _TEST_DIRECTORY_NAMES and name in _TEST_SUBDIRECTORY_NAMES)
    ):
        return "test data"
    return "other" if _TEST_DIRECTORY_NAMES.isdisjoint((parent_name, name)) else "tests"


def is_checksummed_migration(directory: str, name: str) -> bool:
    """Return whether the SQL file `name` is a migration, whose checksum a database may have recorded."""
    return "/migrat" in f"/{directory}" or re.fullmatch(_MIGRATION_NAME, name) is not None
