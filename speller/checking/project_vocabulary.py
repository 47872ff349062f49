"""A text's frequent terms as candidates, so that `matptlotlib` becomes `matplotlib` without a word list."""

from typing import Final, final

from speller.checking.candidates import CandidateCache
from speller.checking.features.word_features import KNOWN_ROOT_FLAGS
from speller.checking.word_statistics import MIN_TERM_LENGTH, TermStatistics
from speller.index.dictionary_index import DictionaryIndex
from speller.index.loader import create_index
from speller.index.vocabulary import Vocabulary
from speller.kernels.auxiliary_lists import NAME
from speller.kernels.pair_features import count_edits
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.ranking.candidate import VoteOptions
from speller.ranking.factory import create_ranker
from speller.wordlists.wordlist import WordList

# One edit to a word of `MIN_TERM_LENGTH` letters leaves this many first or last letters intact.
_AFFIX_LENGTH: Final = (MIN_TERM_LENGTH - 1) // 2
_MAX_TYPO_EDIT_COUNT: Final = 2


@final
class ProjectVocabulary:
    """`listed_cache` votes with the word lists alone."""

    def __init__(self, terms: dict[str, TermStatistics], listed_cache: CandidateCache) -> None:
        self.terms = terms
        self._listed_cache = listed_cache
        self._caches: dict[tuple[str, ...], CandidateCache] = {}  # by the terms that they add
        self._terms_by_prefix: dict[str, list[str]] = {}
        self._terms_by_suffix: dict[str, list[str]] = {}
        for term in terms:
            self._terms_by_prefix.setdefault(term[:_AFFIX_LENGTH], []).append(term)
            self._terms_by_suffix.setdefault(term[-_AFFIX_LENGTH:], []).append(term)

    def find_cache(self, key: str) -> CandidateCache | None:
        """Return a cache that also votes with the terms one edit from the lowercase `key`, if any."""
        if key in self.terms:
            return None
        neighbors = self._terms_by_prefix.get(key[:_AFFIX_LENGTH], []) + self._terms_by_suffix.get(
            key[-_AFFIX_LENGTH:], []
        )
        near_terms = {
            term for term in neighbors if -1 <= len(term) - len(key) <= 1 and count_edits(key, term) == 1
        }
        terms = tuple(sorted([term for term in near_terms if not self._is_possible_typo(term)]))
        if terms and terms not in self._caches:
            self._caches[terms] = self._create_cache(terms)
        return self._caches.get(terms)

    def _create_cache(self, terms: tuple[str, ...]) -> CandidateCache:
        listed, entries = self._listed_cache.ranker.vocabulary, WordList()
        for term in terms:
            statistics = self.terms[term]
            spelling = term.capitalize() if statistics.is_capitalized else term
            entries.add(spelling, listed.total_count * statistics.frequency)
        return extend_cache(self._listed_cache, create_index(entries))

    def _is_possible_typo(self, term: str) -> bool:
        """Writers repeat `recieve` too, so a term that is near an entry must be in an auxiliary list."""
        if load_auxiliary_lists().get_flags(term) & (KNOWN_ROOT_FLAGS | NAME):
            return False
        features = self._listed_cache.get_candidates(term).features
        max_edit_count = 1 if self.terms[term].is_identifier else _MAX_TYPO_EDIT_COUNT
        return features.edit_count <= max_edit_count and not features.difference.best_is_two_words


def extend_cache(listed_cache: CandidateCache, index: DictionaryIndex) -> CandidateCache:
    """Return an empty cache that votes with the entries of `listed_cache` and of `index`."""
    listed = listed_cache.ranker.vocabulary
    vocabulary = Vocabulary([*listed.indexes, index], listed.language, listed.corpus, listed.forgotten)
    return CandidateCache(create_ranker(vocabulary, VoteOptions()), listed)
