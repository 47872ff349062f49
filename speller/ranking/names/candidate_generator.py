"""Candidate generation for names: by shared terms, and by edit distance."""

import math
from typing import Final, final

from mypy_extensions import i64

from speller.index.dictionary_index import ALIAS, ALTERNATE_KEY
from speller.index.vocabulary import Vocabulary
from speller.kernels.inverted_index import TermVector
from speller.kernels.pair_features import count_edits
from speller.ranking.candidate import Candidate, Query
from speller.ranking.names.name_index import NameIndex
from speller.ranking.names.tokenizer import TokenizedName
from speller.ranking.ranker import DEFAULT_SUGGESTION_COUNT
from speller.ranking.words.candidate_generator import CandidateGenerator

_MIN_NEIGHBOR_COUNT: Final = 16
_MIN_RELATIVE_COSINE: Final = 0.6  # of the highest cosine, for a neighbor beyond the requested count
# A few typos leave a longer name enough terms to be found by, so only short ones need the deletion index.
_MAX_SHORT_LENGTH: Final = 16
_SHORT_CANDIDATE_COUNT: Final = 6
_MAX_SHORT_EDITS: Final = 3


@final
class NameCandidateGenerator:
    """Every candidate that it returns has its `edit_count` set."""

    def __init__(self, vocabulary: Vocabulary, index: NameIndex) -> None:
        self._vocabulary = vocabulary
        self._index = index
        self._word_generator = CandidateGenerator(vocabulary)

    def find_within_one_edit(self, query: Query) -> list[Candidate]:
        candidates = self._word_generator.find_within_one_edit(query.key)
        return self._remove_duplicates(query, self._remove_accent_variants(query, candidates))

    def generate_candidates(
        self,
        query: Query,
        name: TokenizedName,
        vector: TermVector,
        one_edit_candidates: list[Candidate],
        count: i64,
    ) -> list[Candidate]:
        """Return at least the `count` entries with the highest cosine, and those a few edits from `query`."""
        candidates = self._find_by_terms(query, name, vector, max(count, DEFAULT_SUGGESTION_COUNT))
        entry_ids = [candidate.entry_id for candidate in candidates]
        if len(query.key) > _MAX_SHORT_LENGTH:
            similar_ids = [candidate.entry_id for candidate in one_edit_candidates]
        else:  # this search includes the entries within one edit
            similar_ids = list(self._word_generator.find_similar_entries(query.key, _SHORT_CANDIDATE_COUNT))
        for entry_id in similar_ids:
            if entry_id not in entry_ids:
                candidate = Candidate(self._vocabulary.get_key(entry_id), entry_id)
                candidate.edit_count = count_edits(query.key, candidate.key)
                if candidate.edit_count <= _MAX_SHORT_EDITS:
                    candidates.append(candidate)
        return self._remove_duplicates(query, candidates)

    def _find_by_terms(
        self, query: Query, name: TokenizedName, vector: TermVector, count: i64
    ) -> list[Candidate]:
        candidates: list[Candidate] = []
        max_similarity = 0.0  # the cosine, times the query's norm
        for entry_id in self._index.find_nearest(name, vector, max(count, _MIN_NEIGHBOR_COUNT)):
            if self._vocabulary.is_suggestible(entry_id):
                key = self._vocabulary.get_key(entry_id)
                dot_product, squared_norm = self._index.compare_terms(name, vector, entry_id, key)
                similarity = dot_product / math.sqrt(squared_norm)
                max_similarity = max(max_similarity, similarity)
                if len(candidates) < count or similarity >= _MIN_RELATIVE_COSINE * max_similarity:
                    candidates.append(Candidate(key, entry_id))
                    candidates[-1].edit_count = count_edits(query.key, key)
        return candidates

    def _remove_accent_variants(self, query: Query, candidates: list[Candidate]) -> list[Candidate]:
        """Of the `candidates` with the key of `query`, keep only those with its accents, if any has them."""
        if len(candidates) < 2:
            return candidates
        same_key = [candidate for candidate in candidates if candidate.edit_count == 0]
        if len(same_key) < 2:
            return candidates
        letters = _fold_case_and_hyphens(query.word)
        variants = [
            candidate
            for candidate in same_key
            if _fold_case_and_hyphens(self._vocabulary.get_spelling(candidate.entry_id)) != letters
        ]
        if len(variants) == len(same_key):
            return candidates
        return [candidate for candidate in candidates if candidate not in variants]

    def _remove_duplicates(self, query: Query, candidates: list[Candidate]) -> list[Candidate]:
        """Of `Acme Ltd`, `ACME LTD` and `Acme, Ltd.`, which would split the vote, keep the nearest one."""
        count = len(candidates)
        if count < 2 or len({_strip_punctuation(candidate.key) for candidate in candidates}) == count:
            return candidates
        vocabulary = self._vocabulary
        nearest: dict[str | Candidate, tuple[int, Candidate]] = {}
        for candidate in candidates:
            spelling = vocabulary.get_spelling(candidate.entry_id)
            is_indirect = vocabulary.get_flags(candidate.entry_id) & (ALIAS | ALTERNATE_KEY) != 0
            form = candidate if is_indirect else _strip_punctuation(spelling.lower())
            edit_count = count_edits(query.word, spelling)
            if form not in nearest or edit_count < nearest[form][0]:
                nearest[form] = (edit_count, candidate)
        return [candidate for _, candidate in nearest.values()]


def _fold_case_and_hyphens(spelling: str) -> str:
    return spelling.lower().replace("-", " ")


def _strip_punctuation(text: str) -> str:
    if "." not in text and "," not in text:
        return text
    return text.removesuffix(".").replace(". ", " ").replace(", ", " ")
