"""Software terms as candidates, so that `cofig` becomes `config` although no dictionary has that word."""

from speller.checking.candidates import CandidateCache
from speller.checking.features.word_features import KNOWN_ROOT_FLAGS
from speller.checking.project_vocabulary import extend_cache
from speller.index.loader import load_cached_index
from speller.index.vocabulary import Vocabulary
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.languages.english.software_terms import (
    MIN_SOFTWARE_TERM_LENGTH,
    SOFTWARE_TERM_FILES,
    list_software_terms,
)
from speller.ranking.words.candidate_generator import CandidateGenerator
from speller.storage.fingerprint import compute_installed_file_key
from speller.wordlists.bundled import ENGLISH_DIRECTORY
from speller.wordlists.wordlist import WordList

_TERM_COUNT = 3000.0  # per billion, as the English lists count


class SoftwareVocabulary:
    """`listed_cache` votes with the bundled English lists alone."""

    def __init__(self, listed_cache: CandidateCache) -> None:
        file_keys = [compute_installed_file_key(ENGLISH_DIRECTORY / name) for name in SOFTWARE_TERM_FILES]
        self._index = load_cached_index([b"software terms", *file_keys], _create_word_list)
        self._generator = CandidateGenerator(
            Vocabulary([self._index], listed_cache.ranker.vocabulary.language)
        )
        self._listed_cache = listed_cache
        self._cache: CandidateCache | None = None

    def find_cache(self, key: str) -> CandidateCache | None:
        """Return a cache that also votes with the terms, if the lowercase `key` may be a typo for one."""
        if (
            len(key) < MIN_SOFTWARE_TERM_LENGTH - 1
            or load_auxiliary_lists().get_flags(key) & KNOWN_ROOT_FLAGS
        ):
            return None
        if not self._generator.find_within_one_edit(key):
            return None
        if self._cache is None:
            self._cache = extend_cache(self._listed_cache, self._index)
        return self._cache


def _create_word_list() -> WordList:
    words = WordList()
    for term in list_software_terms():
        words.add(term, _TERM_COUNT)
    return words
