"""The candidate corrections of each distinct unknown word."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from speller.checking.features.candidate_features import CandidateFeatures, get_first_entry_id
from speller.index.vocabulary import Vocabulary
from speller.kernels.normalization import normalize_text
from speller.languages.english.auxiliary_lists import load_auxiliary_lists
from speller.languages.language import Language
from speller.ranking.candidate import Candidate
from speller.ranking.ranker import Ranker

CANDIDATE_COUNT: Final = 8
_MAX_CACHED_WORDS: Final = 10_000  # a full cache is cleared, which bounds the memory
# In technical text, a vote is multiplied by a power of the smoothed ratio of technical to general frequency.
_TECHNICAL_EXPONENT: Final = 0.7
_TECHNICAL_SMOOTHING: Final = 0.1
_TECHNICAL_SHARPNESS: Final = 1.4  # typists stay closer to the intended word than the ranker's poor spellers


@final
class CandidateList:
    """The candidates of `word`, best first. `listed` is the ranker's vocabulary without project terms."""

    def __init__(self, word: str, items: list[Candidate], ranker: Ranker, listed: Vocabulary) -> None:
        self.items = items
        self.ranker = ranker
        self.listed = listed
        self.features = CandidateFeatures(word, items, ranker.vocabulary, listed)
        self.probabilities = vec[float]([candidate.probability for candidate in items])
        self._technical_probabilities = vec[float]()
        self._bigram_ids = vec[i64]()

    def format_candidate(self, index: i64, word: str) -> str:
        """Return the candidate at `index` with the case and the possessive ending of `word`."""
        return self.ranker.format_word(self.items[index].word, word)

    def get_bigram_ids(self) -> vec[i64]:
        """Return two ids for each candidate: those of its first and last word in the bigram model."""
        if len(self._bigram_ids) == 0:
            vocabulary = self.ranker.vocabulary
            model, ids = vocabulary.language.bigram_model, vec[i64](capacity=2 * len(self.items))
            for candidate in self.items:
                first_id = last_id = model.find_word_id(
                    vocabulary.get_key(get_first_entry_id(candidate, vocabulary))
                )
                if candidate.is_split():
                    last_id = model.find_word_id(vocabulary.get_key(candidate.second_entry_id))
                ids = append(append(ids, first_id), last_id)
            self._bigram_ids = ids
        return self._bigram_ids

    def get_technical_probabilities(self) -> vec[float]:
        """Return the probabilities, reweighted by each candidate's frequency in writing about software."""
        if len(self._technical_probabilities) == 0:
            best = self.items[0].probability if self.items else 0.0
            votes = vec[float](
                [
                    best
                    * math.pow(item.probability / best, _TECHNICAL_SHARPNESS)
                    * self._compute_technical_factor(item)
                    for item in self.items
                ]
            )
            total = self.features.no_match_probability
            for vote in votes:
                total += vote
            self._technical_probabilities = vec[float]([vote / total for vote in votes])
        return self._technical_probabilities

    def _compute_technical_factor(self, candidate: Candidate) -> float:
        vocabulary = self.listed
        if candidate.is_split() or not 0 <= candidate.label < vocabulary.main_index.size:
            return 1.0
        key = vocabulary.get_key(candidate.label)
        if "'" in key:  # the technical counts have no contractions or possessives
            return 1.0
        # A technical count ignores case, so `Target` is compared with the count of `target`.
        count = (
            vocabulary.get_count(candidate.label) if candidate.word == key else vocabulary.get_word_count(key)
        )
        general_count = count * 1e9 / vocabulary.total_count
        technical_count = load_auxiliary_lists().get_technical_count(key)
        ratio = (1 - _TECHNICAL_SMOOTHING) * technical_count / general_count + _TECHNICAL_SMOOTHING
        return math.pow(ratio, _TECHNICAL_EXPONENT)


@final
class CandidateCache:
    """Votes on each distinct word once. `listed` is the ranker's vocabulary without project terms."""

    def __init__(self, ranker: Ranker, listed: Vocabulary) -> None:
        self.ranker = ranker
        self._listed = listed
        self._lists: dict[str, CandidateList] = {}

    def get_candidates(self, word: str) -> CandidateList:
        candidates = self._lists.get(word)
        if candidates is None:
            if len(self._lists) == _MAX_CACHED_WORDS:
                self._lists.clear()
            query = normalize_text(word)
            items = self.ranker.rank(query, CANDIDATE_COUNT)
            _merge_dialect_variants(items, self._listed.language)
            self._lists[word] = candidates = CandidateList(query, items, self.ranker, self._listed)
        return candidates


def _merge_dialect_variants(items: list[Candidate], language: Language) -> None:
    """If the best two `items` are one word in two dialects, give both votes to the writer's: the nearer."""
    if len(items) < 2 or items[0].edit_count == items[1].edit_count:
        return
    if language.find_dialect_variant(items[0].word) == items[1].word:
        farther = items.pop(1 if items[0].edit_count < items[1].edit_count else 0)
        items[0].probability += farther.probability
