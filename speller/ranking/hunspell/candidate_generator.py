"""Candidate generation for a Hunspell language: index entries first, then words that Hunspell must verify.

One Hunspell lookup costs as much as the rest of a vote, so a word is verified only if it could compete.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.index.hunspell_index import load_hunspell_index
from speller.index.vocabulary import Vocabulary
from speller.kernels.normalization import fold_key
from speller.kernels.pair_features import count_edits
from speller.languages.hunspell.dictionary import HunspellDictionary
from speller.ranking.candidate import NO_ENTRY, Candidate, Query
from speller.ranking.hunspell.unlisted_words import UnlistedWordGenerator
from speller.ranking.words.candidate_generator import CandidateGenerator

_COUNT_RATIO_PER_EDIT: Final = 300.0  # how many times as frequent a word must be to make up for one more edit
_MAX_SCORED_EDITS: Final = 9
_MAX_UNVERIFIED_EDITS: Final = 3
_MAX_RARE_LOOKUPS: Final = 6
_MAX_ELISION_LENGTH: Final = 6
_ELISION_FRACTION: Final = 0.1  # of a word's occurrences, those that follow a given elided word
_CORPUS_SIZE: Final = 1e9  # counts are per billion words


@final
class CountedCandidate:
    """Sets the `word` and `edit_count` of `candidate`. `count` is 0 if no list holds the word."""

    def __init__(self, query: Query, candidate: Candidate, word: str, count: float) -> None:
        candidate.word, candidate.edit_count = word, count_edits(query.key, candidate.key)
        self.candidate = candidate
        self.count = count
        # A cheap estimate of the candidate's vote.
        self.score = count / math.pow(
            _COUNT_RATIO_PER_EDIT, float(min(candidate.edit_count, _MAX_SCORED_EDITS))
        )


@final
class HunspellCandidateGenerator:
    def __init__(self, vocabulary: Vocabulary, dictionary: HunspellDictionary) -> None:
        self._vocabulary = vocabulary
        self._dictionary = dictionary
        index = load_hunspell_index(dictionary)
        self._index = index
        self._entry_generator = CandidateGenerator(vocabulary)
        self._deferred_generator = CandidateGenerator(Vocabulary([index.deferred_words], vocabulary.language))
        self._unlisted_generator = UnlistedWordGenerator(dictionary, index)

    def generate_candidates(self, query: Query, count: i64) -> list[CountedCandidate]:
        """Return enough correct words and splits for `count` suggestions, each spelling once."""
        candidates = self.find_entries(query, count)
        candidates += self._find_deferred_words(query, count, _sort_words(candidates))
        frequent_words = _sort_words(candidates)
        rare_words = self._find_rare_words(query, frequent_words[0] if frequent_words else None)
        best_score = max([0.0] + [word.score for word in frequent_words[:1] + rare_words])
        # The odds of the best listed word against an unlisted word that is one edit away.
        odds = best_score * _COUNT_RATIO_PER_EDIT / self._index.min_count
        candidates += self._find_elisions(query) + rare_words
        for spelling in self._unlisted_generator.generate_words(query, odds):
            candidates.append(_create_candidate(query, spelling, 0.0))
        distinct: dict[str, CountedCandidate] = {}
        for counted in candidates:
            distinct.setdefault(counted.candidate.word, counted)
        return [counted for counted in distinct.values() if self._is_suggestible(counted.candidate)]

    def _is_suggestible(self, candidate: Candidate) -> bool:
        is_custom_word = candidate.entry_id >= self._vocabulary.main_index.size
        return is_custom_word or all(
            self._dictionary.is_suggestible(word) for word in candidate.word.split(" ")
        )

    def find_entries(self, query: Query, count: i64) -> list[CountedCandidate]:
        """Return the vocabulary's candidates. Of two with one spelling, the user's or nearer is kept."""
        vocabulary = self._vocabulary
        entries: dict[str, CountedCandidate] = {}
        for candidate in self._entry_generator.generate_candidates(query.key, count):
            word, word_count = (
                vocabulary.get_spelling(candidate.entry_id),
                vocabulary.get_count(candidate.entry_id),
            )
            if candidate.is_split():
                word += " " + vocabulary.get_spelling(candidate.second_entry_id)
                word_count *= vocabulary.get_count(candidate.second_entry_id) / _CORPUS_SIZE
            entry, other = CountedCandidate(query, candidate, word, word_count), entries.get(word)
            if other is None or candidate.entry_id >= vocabulary.main_index.size or entry.score > other.score:
                entries[word] = entry
        return list(entries.values())

    def _find_deferred_words(
        self, query: Query, count: i64, entries: list[CountedCandidate]
    ) -> list[CountedCandidate]:
        """Return the correct deferred words that outscore one of the best `count` of the sorted `entries`."""
        words = self._index.deferred_words
        verified: list[CountedCandidate] = []
        if words.size > 0:
            min_score = entries[count - 1].score if len(entries) >= count else 0.0
            for entry_id in self._deferred_generator.find_similar_entries(query.key, count):
                word = _create_candidate(query, words.get_spelling(entry_id), words.get_count(entry_id))
                if word.score > min_score:
                    verified += self._verify_word(query, word, True)
        return verified

    def _find_rare_words(self, query: Query, best: CountedCandidate | None) -> list[CountedCandidate]:
        """Return the correct rare words that trail the `best` frequent word by less than one edit."""
        words = [
            _create_candidate(query, word, count) for word, count in self._index.find_rare_words(query.key)
        ]
        min_score = 0.0 if best is None else best.score / _COUNT_RATIO_PER_EDIT
        best_edit_count: i64 = _MAX_UNVERIFIED_EDITS if best is None else best.candidate.edit_count
        verified: list[CountedCandidate] = []
        for word in _sort_words([word for word in words if word.score > min_score])[:_MAX_RARE_LOOKUPS]:
            # Hunspell is slowest on capitals, and a word seldom has both a missing capital and another typo.
            allow_capital = not query.word.islower() or word.candidate.edit_count < best_edit_count
            verified += self._verify_word(query, word, allow_capital)
        return verified

    def _verify_word(
        self, query: Query, word: CountedCandidate, allow_capital: bool
    ) -> list[CountedCandidate]:
        """Return a candidate for each correct spelling of the case-folded `word`."""
        if word.candidate.edit_count > _MAX_UNVERIFIED_EDITS:
            return []
        spellings = self._dictionary.find_spellings(word.candidate.word, allow_capital=allow_capital)
        return [_create_candidate(query, spelling, word.count) for spelling in spellings]

    def _find_elisions(self, query: Query) -> list[CountedCandidate]:
        """Return words such as `l'état` for `letat`, whose two parts a frequency list counts separately."""
        key, words, language = query.key, self._index.verified_words, self._vocabulary.language
        elisions: list[CountedCandidate] = []
        for cut in range(
            1, min(len(key), _MAX_ELISION_LENGTH + 1) if self._dictionary.rules.has_elision else 0
        ):
            entry_id = words.keys.find_slice_id(key, cut, len(key))
            if entry_id >= 0:
                spelling = key[:cut] + "'" + words.get_spelling(entry_id)
                if language.get_elision(spelling) and language.accepts_word(spelling):
                    elisions.append(
                        _create_candidate(query, spelling, _ELISION_FRACTION * words.get_count(entry_id))
                    )
        return elisions


def _create_candidate(query: Query, spelling: str, count: float) -> CountedCandidate:
    return CountedCandidate(query, Candidate(fold_key(spelling), NO_ENTRY), spelling, count)


def _sort_words(candidates: list[CountedCandidate]) -> list[CountedCandidate]:
    """Return the `candidates` that are single words, by descending score."""
    return sorted(
        [word for word in candidates if not word.candidate.is_split()], key=lambda word: -word.score
    )
