"""The vote on a product title, in which a rare shared code outweighs any difference in wording."""

import math

from mypy_extensions import i64

from speller.index.vocabulary import Vocabulary
from speller.ranking.candidate import Candidate, Neighborhood, Query, sort_by_distance
from speller.ranking.ranker import Ranker
from speller.ranking.records.field import extract_codes, extract_words
from speller.ranking.records.linker import Linker

_MIN_CODE_RATIO = 0.25
_SAMPLE_SIZE = 200
_MAX_DISTANCE = 40.0  # of a candidate whose log odds are 0


class CatalogRanker(Ranker):
    """Scores titles as rows of one column. If neither side has a code, `name_ranker` decides."""

    def __init__(self, name_ranker: Ranker) -> None:
        vocabulary = name_ranker.vocabulary
        super().__init__(vocabulary, name_ranker.options)
        self._name_ranker = name_ranker
        entry_ids = {
            vocabulary.get_spelling(entry_id): entry_id for entry_id in reversed(range(vocabulary.size))
        }
        self._entry_ids = sorted(entry_ids.values())
        self._linker = Linker([(vocabulary.get_spelling(entry_id),) for entry_id in self._entry_ids])

    def find_neighbors(self, query: Query, count: i64) -> Neighborhood:
        candidates = []
        for position, log_odds in self._linker.find_neighbors((query.word,)):
            entry_id = self._entry_ids[position]
            candidates.append(Candidate(self.vocabulary.get_key(entry_id), entry_id))
            candidates[-1].distance = _MAX_DISTANCE - log_odds
        sort_by_distance(candidates)
        if candidates and (_has_code(query.word) or _has_code(self.get_spelling(candidates[0]))):
            return Neighborhood(candidates[: self.options.k], math.exp(-_MAX_DISTANCE))
        return self._name_ranker.find_neighbors(query, count)


def is_catalog(vocabulary: Vocabulary) -> bool:
    """Return whether many entries of `vocabulary` are titles that contain a model or part number."""
    entry_ids = range(0, vocabulary.size, vocabulary.size // _SAMPLE_SIZE + 1)
    spellings = map(vocabulary.get_spelling, entry_ids)
    title_count = sum(" " in spelling and _has_code(spelling) for spelling in spellings)
    return title_count > _MIN_CODE_RATIO * len(entry_ids)


def _has_code(title: str) -> bool:
    return any(not code.isdecimal() for code in extract_codes(extract_words(title)))
