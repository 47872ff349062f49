"""Words such as `config` and `backend`, which the dictionaries lack but programmers write and mistype."""

from speller.kernels.auxiliary_lists import TERM
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.languages.english.data_files import read_lowercase_words

SOFTWARE_TERM_FILES = ("unlisted/jargon.txt", "unlisted/terms.txt")
MIN_SOFTWARE_TERM_LENGTH = 6  # shorter terms often differ by one letter on purpose


def list_software_terms() -> list[str]:
    """Return the words that software manuals share and that a curated list of terms confirms, sorted."""
    jargon = {
        word for word in read_lowercase_words(SOFTWARE_TERM_FILES[0]) if len(word) >= MIN_SOFTWARE_TERM_LENGTH
    }
    return sorted(word for word in jargon if load_auxiliary_lists().get_flags(word) & TERM)
