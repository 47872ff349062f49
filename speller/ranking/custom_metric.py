"""The vote with a custom metric. No index can serve an arbitrary metric, so it scans all entries."""

from collections.abc import Iterable

from speller.index.dictionary_index import ALTERNATE_KEY
from speller.index.vocabulary import Vocabulary
from speller.knn.brute_force import SearchResult, create_search
from speller.knn.protocols import Metric
from speller.knn.weightings import compute_steep_votes
from speller.ranking.candidate import Candidate, Neighborhood, Query, VoteOptions
from speller.ranking.ranker import Ranker
from speller.wordlists.wordlist import MAX_ENTRY_LENGTH

_DEFAULT_K = 10


class CustomMetricRanker(Ranker):
    def __init__(self, vocabulary: Vocabulary, options: VoteOptions, metric: Metric) -> None:
        super().__init__(vocabulary, options._replace(weighting=options.weighting or compute_steep_votes))
        self._entry_ids = [
            entry_id
            for entry_id in range(vocabulary.size)
            if vocabulary.is_suggestible(entry_id) and not vocabulary.get_flags(entry_id) & ALTERNATE_KEY
        ]
        self._keys = list(map(vocabulary.get_key, self._entry_ids))
        self._search = create_search(self._keys, metric)
        self._prepared_results: dict[tuple[str, int], SearchResult] = {}  # by key and k

    def prepare_votes(self, words: Iterable[str], count: int) -> None:
        """rapidfuzz compares several queries at once with SIMD instructions."""
        keys = list({Query(word).key for word in words if len(word) <= MAX_ENTRY_LENGTH})
        k = self._get_k(count)
        results = self._search.find_nearest(keys, k) if keys else []
        self._prepared_results = {(key, k): result for key, result in zip(keys, results, strict=True)}

    def find_neighbors(self, query: Query, count: int) -> Neighborhood:
        candidates, k = [], self._get_k(count)
        result = self._prepared_results.pop((query.key, k), None)
        for row, distance in self._search.find_nearest([query.key], k)[0] if result is None else result:
            candidate = Candidate(self._keys[row], self._entry_ids[row])
            candidate.distance, candidate.weight = distance, self.vocabulary.get_count(candidate.entry_id)
            candidates.append(candidate)
        return Neighborhood(candidates, 0.0)

    def _get_k(self, count: int) -> int:
        return self.options.k or max(count, _DEFAULT_K)
