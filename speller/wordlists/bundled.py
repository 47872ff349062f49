"""The word lists that are distributed with speller."""

from pathlib import Path
from typing import NamedTuple

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
# The data is inside the package in a wheel, and next to the package in a clone.
_IS_WHEEL = (_PACKAGE_DIRECTORY / "dictionaries").is_dir()
DATA_DIRECTORY = (_PACKAGE_DIRECTORY if _IS_WHEEL else _PACKAGE_DIRECTORY.parent) / "dictionaries"
ENGLISH_DIRECTORY = DATA_DIRECTORY / "english"
_CITIES_DIRECTORY = DATA_DIRECTORY / "cities"


class BundledList(NamedTuple):
    files: tuple[Path, ...]
    description: str
    source: str
    language: str = "plain"


def _create_english_list(description: str, *dialects: str) -> BundledList:
    files = tuple(ENGLISH_DIRECTORY / f"{name}.txt" for name in ("common", *dialects))
    return BundledList(files, description, "SCOWL; counts from SymSpell and CMU Sphinx", "english")


DEFAULT_DICTIONARY = "english"
BUNDLED_LISTS = {
    "english": _create_english_list("British and American spellings (the default)", "british", "american"),
    "british-english": _create_english_list("British spellings", "british"),
    "american-english": _create_english_list("American spellings", "american"),
    "cities": BundledList(
        (_CITIES_DIRECTORY / "germany.txt", _CITIES_DIRECTORY / "elsewhere.txt"),
        "cities of 15,000 and up",
        "GeoNames",
    ),
    "german-cities": BundledList((_CITIES_DIRECTORY / "germany.txt",), "those in Germany", "GeoNames"),
}
