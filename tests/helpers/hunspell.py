"""Small Hunspell dictionaries, and Spellers for the installed ones."""

import os
from functools import cache

import pytest

from speller import Speller
from speller.wordlists.hunspell_files import find_installed_dictionaries
from tests.helpers.files import write_file

RULES = """SET UTF-8
COMPOUNDFLAG C
SFX E Y 3
SFX E 0 ami .
SFX E 0 ův .
SFX E 0 ech .
"""
STEMS = "6\nžralok/EC\nstrom/EC\nkámen/C\nPraha\nzahrad/EC\nbzw.\n"


def write_dictionary(name="qq_QQ", stems=STEMS, rules=RULES, encoding="utf-8"):
    """Write `name`.dic and `name`.aff, and return the path of the former. `qq` has no frequency list."""
    write_file(f"{name}.aff", rules.encode(encoding))
    return write_file(f"{name}.dic", stems.encode(encoding))


@cache
def load_installed_speller(*names):
    """Return `Speller(*names)`. A missing dictionary skips the test, unless the environment forbids it."""
    missing_names = [
        name for name in names if name != "english" and name not in find_installed_dictionaries()
    ]
    if missing_names and not os.environ.get("SPELLER_TESTS_NEED_DICTIONARIES"):
        pytest.skip(f"{missing_names[0]} is not installed")
    return Speller(*names)
