"""The nearest-neighbor vote on one word. Subclasses supply the search, the metric and the weights."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64, mypyc_attr

from speller.index.dictionary_index import ALTERNATE_KEY, HAS_CAPITALS, POSSESSIVE
from speller.index.vocabulary import Vocabulary
from speller.kernels.pair_features import count_edits
from speller.kernels.voting import Tally
from speller.knn.voting import tally_neighbors
from speller.ranking.candidate import NO_ENTRY, Candidate, Neighborhood, Query, VoteOptions

DEFAULT_SUGGESTION_COUNT: Final = 5  # any count up to this one gets the same neighbors
_SPLIT_LABEL_SHIFT: Final = 25  # above the bits of any entry id


@mypyc_attr(allow_interpreted_subclasses=True)
class Ranker:
    def __init__(self, vocabulary: Vocabulary, options: VoteOptions) -> None:
        self.vocabulary = vocabulary
        self.options = options
        self.weighting = options.weighting
        # The trained weights are on the scale of the trained metric and weighting only.
        self.is_trained = options.metric is None and options.weighting is None

    def find_neighbors(self, query: Query, count: i64) -> Neighborhood:
        """Return enough measured and weighted candidates for `count` suggestions, nearest first."""
        raise NotImplementedError

    def prepare_votes(self, words: Iterable[str], count: int) -> None:
        """Announce calls of `rank` for `words`, to a ranker that searches faster for many at once."""

    def rank(self, word: str, count: i64) -> list[Candidate]:
        """Return the nearest candidate of each of the `count` most probable labels, best first."""
        query, neighborhood = self.collect_voters(word, count)
        tally = self.tally_voters(neighborhood)
        winners: list[Candidate] = []
        for rank in range(min(count, len(tally.rows))):
            candidate = neighborhood.candidates[tally.rows[rank]]
            candidate.probability = tally.probabilities[rank]
            candidate.word = self.get_label_spelling(candidate)
            if candidate.edit_count < 0:
                candidate.edit_count = count_edits(query.key, candidate.key)
            winners.append(candidate)
        return winners

    def collect_voters(self, word: str, count: i64) -> tuple[Query, Neighborhood]:
        """Return the query for the non-empty `word`, and its labeled neighbors."""
        stem, ending = self.vocabulary.split_possessive(word)
        query = Query(stem)
        neighborhood = self.find_neighbors(query, count)
        if self.vocabulary.forgotten:  # a generated word has no entry to hide
            candidates, forgotten = neighborhood.candidates, self.vocabulary.forgotten
            neighborhood.candidates = [
                candidate for candidate in candidates if candidate.word.lower() not in forgotten
            ]
        if ending:  # each suggestion gets the ending, so a listed possessive would repeat its stem
            candidates = neighborhood.candidates
            neighborhood.candidates = [
                candidate for candidate in candidates if not self._is_possessive(candidate)
            ]
        self.assign_labels(query, neighborhood.candidates)
        return query, neighborhood

    def tally_voters(self, neighborhood: Neighborhood) -> Tally:
        return tally_neighbors(neighborhood.candidates, self.weighting, neighborhood.no_match_weight)

    def assign_labels(self, query: Query, candidates: list[Candidate]) -> None:
        """Give the same label to the candidates that lead to the same suggestion."""
        has_lowercase_label = False
        for position, candidate in enumerate(candidates):
            if candidate.entry_id == NO_ENTRY:
                candidate.label = -1 - position
            elif candidate.is_split():
                candidate.label = (candidate.entry_id + 1) << _SPLIT_LABEL_SHIFT | candidate.second_entry_id
            else:
                candidate.label = self.vocabulary.get_label(candidate.entry_id)
                if query.has_capitals and not self.vocabulary.get_flags(candidate.label) & HAS_CAPITALS:
                    has_lowercase_label = True
        if has_lowercase_label:
            for candidate in candidates:
                if candidate.entry_id != NO_ENTRY and not candidate.is_split():
                    candidate.label = self._merge_case_variant(candidate.label, query)

    def get_spelling(self, candidate: Candidate) -> str:
        """Return the spelling that was matched, which for an alias differs from that of its label."""
        if candidate.entry_id == NO_ENTRY:
            return candidate.word
        spelling = self.vocabulary.get_spelling(candidate.entry_id)
        if candidate.is_split():
            return spelling + " " + self.vocabulary.get_spelling(candidate.second_entry_id)
        return spelling

    def get_label_spelling(self, candidate: Candidate) -> str:
        if candidate.entry_id == NO_ENTRY or candidate.is_split():
            return self.get_spelling(candidate)
        return self.vocabulary.get_spelling(candidate.label)

    def format_word(self, entry: str, word: str) -> str:
        """Return `entry` with the capitals and the possessive ending of the queried `word`."""
        if word.islower() and word.isalpha():
            return entry
        language = self.vocabulary.language
        stem, ending = self.vocabulary.split_possessive(word)
        return language.match_case(language.split_possessive(entry)[0] if ending else entry, stem) + ending

    def _is_possessive(self, candidate: Candidate) -> bool:
        last_id = candidate.second_entry_id if candidate.is_split() else candidate.entry_id
        return (
            last_id >= 0 and self.vocabulary.get_flags(last_id) & (POSSESSIVE | ALTERNATE_KEY) == POSSESSIVE
        )

    def _merge_case_variant(self, label: i64, query: Query) -> i64:
        """Return the label of `polish` for `Polish`, if the query's capitals make the two one suggestion."""
        vocabulary = self.vocabulary
        if vocabulary.get_flags(label) & HAS_CAPITALS:
            spelling = vocabulary.get_spelling(label)
            lowercase_id = vocabulary.find_entry(spelling.lower())
            if lowercase_id >= 0 and vocabulary.language.match_case(spelling.lower(), query.word) == spelling:
                return vocabulary.get_label(lowercase_id)
        return label
