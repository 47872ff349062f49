"""Looks up a folded word in the bundled lists of English words, proper names and given names."""

from functools import cache
from typing import Final

from mypy_extensions import i64

from speller.kernels.auxiliary_lists import ENGLISH, NAME, RARE, TERM
from speller.kernels.normalization import fold_letters
from speller.kernels.string_table import StringTable, build_string_table
from speller.languages.english.auxiliary_lists import get_english_count, load_auxiliary_lists
from speller.languages.english.data_files import load_tables, read_lowercase_words
from speller.ranking.names.value_tables import VALUES_BY_SPELLING

GIVEN_NAMES_FILE: Final = "unlisted/given-names.txt"
_MIN_RARE_WORD_LENGTH: Final = 7  # a typo in a shorter word often gives a rare word by chance


def is_known_word(word: str) -> bool:
    """Return whether `word` is valid. The English dictionary includes countries and frequent surnames."""
    lists: i64 = ENGLISH | RARE | TERM if len(word) >= _MIN_RARE_WORD_LENGTH else ENGLISH
    return _get_flags(word) & lists != 0 or word in VALUES_BY_SPELLING or is_given_name(word)


def is_technical_term(word: str) -> bool:
    return len(word) >= _MIN_RARE_WORD_LENGTH and _get_flags(word) & (TERM | ENGLISH) == TERM


def is_listed_name(word: str) -> bool:
    """Return whether `word` is in the English dictionary or in the list of surnames and places."""
    return _get_flags(word) & (ENGLISH | NAME) != 0


def is_proper_noun(word: str) -> bool:
    """Return whether the English dictionary has `word`, but not as a common lowercase word."""
    return _get_flags(word) & ENGLISH != 0 and get_english_count(word) == 0


def is_given_name(word: str) -> bool:
    return _load_given_names().find_id(word) >= 0


def _get_flags(word: str) -> i64:
    return load_auxiliary_lists().get_flags(word)


@cache
def _load_given_names() -> StringTable:
    return StringTable(load_tables("given names", [GIVEN_NAMES_FILE], _build_given_names)["names"])


def _build_given_names() -> dict[str, bytes]:
    names = {fold_letters(name) for name in read_lowercase_words(GIVEN_NAMES_FILE)}
    return {"names": build_string_table(sorted(names))}
