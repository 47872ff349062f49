"""Candidate generation: the dozen or so entries that are worth measuring against a query."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from speller.index.vocabulary import Vocabulary
from speller.kernels.deletion_hashes import ONE_EDIT, PHONETIC, PREFIX, compute_query_hashes
from speller.kernels.hit_counting import HitCounter
from speller.kernels.pair_features import count_edits
from speller.kernels.phonetic import compute_consonant_key, compute_phonetic_key
from speller.kernels.selection import TopEntries
from speller.kernels.signatures import Signature, encode_log_count
from speller.ranking.candidate import Candidate
from speller.ranking.words.word_splits import find_word_splits

# Prefilter scores are in hundredths of a natural logarithm.
_HIT_COUNT_BONUSES: Final = vec[i64]([round(83 * math.log(max(count, 1))) for count in range(64)])
_ONE_EDIT_BONUS: Final = 200
_MIN_GOOD_SCORE: Final = -800  # if no entry scores higher, the signatures of the whole list are scanned
_MAX_SCORE_GAP: Final = 600  # by which an entry beyond the requested count may trail the best
_MAX_SCAN_RESULTS: Final = 64
_MIN_COUNT: Final = 6
_MIN_COUNT_WITHOUT_PRIORS: Final = 10  # where prefilter scores say less, more entries are measured


@final
class CandidateGenerator:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._prior_weight: i64 = vocabulary.language.prefilter_prior_weight
        self._max_scanned_entries: i64 = vocabulary.language.max_scanned_entries
        self._default_log_count = encode_log_count(vocabulary.default_count)
        has_priors = any(index.summary.has_distinct_counts for index in vocabulary.indexes)
        self._min_count: i64 = _MIN_COUNT if has_priors else _MIN_COUNT_WITHOUT_PRIORS

    def generate_candidates(self, key: str, count: i64) -> list[Candidate]:
        """Return the entries of `find_similar_entries`, and the splits and irregular forms of `key`."""
        vocabulary = self._vocabulary
        entry_ids = self.find_similar_entries(key, count)
        irregular_forms = vocabulary.language.get_irregular_forms(key)
        for form in irregular_forms:
            form_ids = vocabulary.find_entries(form)
            if len(form_ids) > 0 and vocabulary.is_suggestible(form_ids[0]) and form_ids[0] not in entry_ids:
                entry_ids = append(entry_ids, form_ids[0])
        vocabulary.main_index.prefetch_entries(entry_ids)
        candidates = [Candidate(vocabulary.get_key(entry_id), entry_id) for entry_id in entry_ids]
        candidates.extend(find_word_splits(vocabulary, key))
        for candidate in candidates if irregular_forms else []:
            candidate.is_irregular_form = candidate.key in irregular_forms and candidate.key != key
        return candidates

    def find_within_one_edit(self, key: str) -> list[Candidate]:
        """Return exactly the entries that are at most one edit from `key`."""
        vocabulary, hashes = self._vocabulary, compute_query_hashes(ONE_EDIT, key)
        candidates: list[Candidate] = []
        for number, index in enumerate(vocabulary.indexes):
            hits = index.posting_tables[ONE_EDIT].find_entries(hashes)
            if len(hits) == 0:
                continue
            counter = HitCounter(len(hits))
            counter.add_hits(hits)
            for row in counter.get_entry_ids():
                candidate = Candidate(index.keys.get_string(row), vocabulary.first_ids[number] + row)
                candidate.edit_count = count_edits(key, candidate.key)
                if candidate.edit_count <= 1 and not vocabulary.is_forgotten(candidate.entry_id):
                    candidates.append(candidate)
        return candidates

    def find_similar_entries(self, key: str, count: i64) -> vec[i64]:
        """Return the ids of the best `count` entries, up to 3 * `count` close ones, and all one edit away."""
        count = max(count, self._min_count)
        phonetic_key = compute_phonetic_key(key)
        signature, best = Signature(key, phonetic_key), TopEntries(3 * count)
        one_edit_hashes = compute_query_hashes(ONE_EDIT, key)
        prefix_hashes = compute_query_hashes(PREFIX, key)
        phonetic_hashes = compute_query_hashes(PHONETIC, compute_consonant_key(phonetic_key))
        selected_ids = vec[i64]()
        counters: list[HitCounter] = []
        for number, index in enumerate(self._vocabulary.indexes):
            one_edit_hits = index.posting_tables[ONE_EDIT].find_entries(one_edit_hashes)
            prefix_hits = index.posting_tables[PREFIX].find_entries(prefix_hashes)
            phonetic_hits = index.posting_tables[PHONETIC].find_entries(phonetic_hashes)
            counter = HitCounter(
                len(one_edit_hits) + len(prefix_hits) + len(phonetic_hits) + _MAX_SCAN_RESULTS
            )
            counter.add_hits(one_edit_hits)
            one_edit_count = counter.size
            for row in counter.get_entry_ids():
                selected_ids = append(selected_ids, self._vocabulary.first_ids[number] + row)
            counter.add_hits(prefix_hits)
            counter.add_hits(phonetic_hits)
            self._score_hits(number, signature, counter, 0, one_edit_count, best)
            counters.append(counter)
        if len(selected_ids) == 0 and (best.size == 0 or best.get_score(0) <= _MIN_GOOD_SCORE):
            for number, counter in enumerate(counters):
                scored_count, signatures = counter.size, self._vocabulary.indexes[number].signatures
                counter.add_hits(
                    signatures.scan_entries(signature, self._max_scanned_entries, _MAX_SCAN_RESULTS)
                )
                self._score_hits(number, signature, counter, scored_count, 0, best)
        for rank in range(best.size):
            is_close = rank < count or best.get_score(0) - best.get_score(rank) < _MAX_SCORE_GAP
            if is_close and best.get_entry_id(rank) not in selected_ids:
                selected_ids = append(selected_ids, best.get_entry_id(rank))
        return vec[i64](
            [entry_id for entry_id in selected_ids if not self._vocabulary.is_forgotten(entry_id)]
        )

    def _score_hits(
        self,
        number: i64,
        signature: Signature,
        counter: HitCounter,
        start: i64,
        one_edit_count: i64,
        best: TopEntries,
    ) -> None:
        """Offer `best` the hits in index `number` from `start` on. The first `one_edit_count` get a bonus."""
        rows, counts, first_id = (
            counter.get_entry_ids(start),
            counter.counts,
            self._vocabulary.first_ids[number],
        )
        signatures, bonuses = self._vocabulary.indexes[number].signatures, _HIT_COUNT_BONUSES
        scores = signatures.score_entries(signature, rows, self._prior_weight, self._default_log_count)
        for position in range(len(rows)):
            score = scores[position] + bonuses[min(counts[start + position], len(bonuses) - 1)]
            best.add_entry(
                first_id + rows[position], score + (_ONE_EDIT_BONUS if position < one_edit_count else 0)
            )
