"""The SCOWL word lists. A file is named CATEGORY-SUBCATEGORY.SIZE, and a larger size has rarer words."""

from pathlib import Path

from training.datasets.packages import PackageKind, fetch_package

VERSION = "2020.12.07-2"
PACKAGE = f"scowl={VERSION}"
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80, 95)


def read_words(max_size: int = SIZES[-1], category: str = "*") -> set[str]:
    """Return the words up to `max_size` in the categories that match the glob `category`."""
    directory = fetch_package(PackageKind.DEB, PACKAGE) / "usr/share/dict/scowl"
    paths = (path for size in SIZES if size <= max_size for path in directory.glob(f"{category}-*.{size}"))
    return {*_read_file(path) for path in paths}


def read_standard_list(dialect: str) -> set[str]:
    """Return Debian's standard list for `dialect`, which is SCOWL up to size 50."""
    root = fetch_package(PackageKind.DEB, f"w{dialect}={VERSION}")
    return set(_read_file(root / f"usr/share/dict/{dialect}-english"))


def _read_file(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").split()
